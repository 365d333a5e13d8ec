"""Tries a card's choices on the real rules, in an imagined game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import inf
from typing import Final, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.smashup import stack
from rules.engines.smashup.bot.worth import worth, worth_holding
from rules.engines.smashup.choosing import card_in
from rules.engines.smashup.content import Rulebook
from rules.engines.smashup.game import Game
from rules.engines.smashup.questions import ACCEPT
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import PendingQuestion

Answer: TypeAlias = tuple[str, ...]

# For one card. Past this, each further question gets its plain answer, so that no table waits.
MOST_TRIES: Final = 300
# Of "any number of minions". Each one more multiplies the ways to move them.
MOST_AT_ONCE: Final = 2


class Lookahead:
    def __init__(self, me: SeatId, plays_left: Mapping[Kind, int]) -> None:
        self.me, self.plays_left, self._tries = me, plays_left, 0
        self._found: defaultdict[object, dict[Answer, float]] = defaultdict(dict)

    def best_worth(self, game: Game) -> float:
        """Runs the game's stack out, answering my questions as well as can be."""
        stack.run_on(game)
        question = game.state.question
        assert question is not None
        if question.topic == "turn":
            return worth(game, self.me, self.plays_left)
        if question.seat != self.me or needs_no_thought(question) or self._tries > MOST_TRIES:
            stack.answer(game, plain_answer(game.book, question))
            return self.best_worth(game)
        tried = {answer: self._try(game, answer) for answer in _short_answers(question)}
        ranked = sorted(filter(None, tried), key=tried.__getitem__, reverse=True)
        for size in range(max(question.least, 2), min(question.most, MOST_AT_ONCE) + 1):
            several = tuple(option for answer in ranked[:size] for option in answer)
            tried[several] = self._try(game, several)
        found = self._found[_identity(question)]
        for answer, value in tried.items():
            found[answer] = max(value, found.get(answer, -inf))
        return max(tried.values())

    def best_answer(self, question: PendingQuestion) -> Answer | None:
        """The best answer that `best_worth` found, or None if this question never came up.

        Earlier answers for this card need no memory: they were the best too, so they lead here.
        """
        found = self._found[_identity(question)]
        return max(found, key=found.__getitem__, default=None)

    def _try(self, game: Game, answer: Answer) -> float:
        self._tries += 1
        branch = fork(game)
        stack.answer(branch, answer)
        return self.best_worth(branch)


def fork(game: Game) -> Game:
    return Game(game.book, game.state.clone())


def needs_no_thought(question: PendingQuestion) -> bool:
    """Whether `worth` could not tell the answers apart: it only counts the cards in a hand."""
    return (
        question.about in ("card", "trigger", "play")
        or question.topic in ("take", "score")
        or question.least > 1
    )


def plain_answer(book: Rulebook, question: PendingQuestion) -> Answer:
    """Keep the good cards, and otherwise do the least."""
    if question.about == "card" or question.topic == "take":
        losing = question.topic in ("discard", "hand_limit")
        ranked = sorted(
            question.options,
            key=lambda option: worth_holding(book.cards[card_in(option)]),
            reverse=not losing,
        )
        return tuple(ranked[: question.most])
    return () if question.optional else question.options[: question.least]


def _short_answers(question: PendingQuestion) -> Iterable[Answer]:
    """Doing nothing comes first, and so wins a tie."""
    if question.optional or not question.least:
        yield ()
    yield from ((option,) for option in question.options or (ACCEPT,))


def _identity(question: PendingQuestion) -> object:
    """The same for a real question and for the imagined one that stands for it."""
    return question.topic, question.card, question.subject, frozenset(question.options)
