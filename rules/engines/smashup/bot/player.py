"""The computer's seat at Smash Up. It looks one card ahead."""

from collections import Counter
from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Bot, Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.fields import ChooseSome
from rules.engines.core.prompts import Move, Prompt
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Wording
from rules.engines.smashup import playing
from rules.engines.smashup.bot import briefing, guard
from rules.engines.smashup.bot.imagining import imagine, order_played, table_of
from rules.engines.smashup.bot.lookahead import (
    Answer,
    Lookahead,
    fork,
    needs_no_thought,
    plain_answer,
)
from rules.engines.smashup.bot.worth import worth
from rules.engines.smashup.effects import Instead, PlayFromHand
from rules.engines.smashup.game import Game, scope_of, scope_of_base
from rules.engines.smashup.questions import ACCEPT, CHOOSE, DECLINE, PLAY
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import PendingQuestion
from rules.engines.smashup.tree import walk
from rules.engines.smashup.triggers import Ongoing
from rules.engines.smashup.view import Waiting


class SmashUpBot(Bot):
    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        table, prompt = table_of(sight), turn.prompt
        assert table.waiting is not None
        if table.waiting.topic == "faction":
            return random_move(prompt, draws)[0]
        if table.waiting.topic == "mulligan":
            # The redraw comes last, and is offered only to a hand with no minion.
            return Move(prompt.actions[-1].type)
        game = imagine(sight, draws)
        left = Counter({Kind.MINION: table.limits.minions, Kind.ACTION: table.limits.actions})
        if table.waiting.about == "play":
            return _best_play(game, prompt, left)
        return _move_for(prompt, _best_answer(game, _question(prompt, table.waiting), left))

    def briefing(self, sight: Sight, turn: Turn) -> str:
        return briefing.briefing(sight, turn.prompt)

    def objection(self, sight: Sight, line: str) -> Wording:
        return guard.objection(sight, line)


def _best_play(game: Game, prompt: Prompt, left: Counter[Kind]) -> Move:
    *plays, stop = prompt.actions
    me = prompt.actor
    best, to_beat = Move(stop.type), worth(game, me, left)
    for action in plays:
        card = game.book.cards[action.type.removeprefix(PLAY)]
        lookahead = Lookahead(me, left - Counter([card.kind]))
        without = fork(game)
        without.seat(me).hand.remove(card.id)
        targets = [{f.name: choice.value} for f in action.fields for choice in f.choices]
        for data in targets or [{}]:
            value = lookahead.best_worth(_played(without, me, card.id, "".join(data.values())))
            if value > to_beat:
                best, to_beat = Move(action.type, data), value
    return best


def _played(game: Game, me: SeatId, card: str, target: str) -> Game:
    branch = fork(game)
    playing.play(branch, me, card, target)
    return branch


def _best_answer(game: Game, question: PendingQuestion, left: Counter[Kind]) -> Answer:
    me, lookahead = question.seat, Lookahead(question.seat, left)
    if needs_no_thought(question):
        return plain_answer(game.book, question)
    if question.topic == "place":
        tries = {at: _played(game, me, question.card, at) for at in question.options}
        return (max(tries, key=lambda at: lookahead.best_worth(tries[at])),)
    for begun in _begun_again(game, question):
        lookahead.best_worth(begun)
    answer = lookahead.best_answer(question)
    return plain_answer(game.book, question) if answer is None else answer


def _begun_again(game: Game, question: PendingQuestion) -> Iterator[Game]:
    """A seat cannot see the stack, so each ability of the asking card is run from its start."""
    card = question.card
    copies = [p for p in game.state.pieces if (p.card, p.controller) == (card, question.seat)]
    scope = scope_of_base(card)
    if copies:
        scope = scope_of(max(copies, key=lambda p: (p.uid == question.subject, order_played(p))))
    for ability in game.book.printed[card].abilities:
        if not isinstance(ability.on, Ongoing) and PlayFromHand() not in walk(ability.do):
            branch = fork(game)
            effect = ability.do.effect if isinstance(ability.do, Instead) else ability.do
            branch.push(branch.new_run(scope), effect)
            yield branch


def _question(prompt: Prompt, waiting: Waiting) -> PendingQuestion:
    options: Answer = ()
    least = most = 1
    for blank in prompt.actions[0].fields:
        options = tuple(choice.value for choice in blank.choices)
        if isinstance(blank, ChooseSome):
            least, most = blank.least, blank.most
    assert waiting.about
    return PendingQuestion(
        prompt.actor,
        waiting.topic,
        waiting.about,
        options,
        least,
        most,
        waiting.card,
        waiting.subject,
        optional=prompt.actions[-1].type == DECLINE,
    )


def _move_for(prompt: Prompt, answer: Answer) -> Move:
    if not answer and prompt.actions[-1].type == DECLINE:
        return Move(DECLINE)
    if prompt.actions[0].type == ACCEPT:
        return Move(ACCEPT)
    (blank,) = prompt.actions[0].fields
    return Move(CHOOSE, {blank.name: list(answer) if isinstance(blank, ChooseSome) else answer[0]})
