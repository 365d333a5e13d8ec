"""Turns a target into the things that it names, asking where the text leaves a choice."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Final, assert_never

from rules.engines.core.actors import SeatId
from rules.engines.smashup import board
from rules.engines.smashup.game import Game
from rules.engines.smashup.selectors import (
    Actions,
    AtEachBase,
    Bases,
    ChooseAny,
    ChooseOne,
    ChooseUpTo,
    It,
    Minions,
    Players,
    Revealed,
    Target,
    Weakest,
)
from rules.engines.smashup.state import About, PendingQuestion, Scope

_ABOUT: Final[dict[type, About]] = {Bases: "base", Players: "player", Revealed: "revealed"}


def numbered(cards: Iterable[str]) -> tuple[str, ...]:
    """Options for cards that are not in play. Further copies are `card#2`, `card#3`..."""
    return tuple(
        card if copy == 1 else f"{card}#{copy}"
        for card, copies in sorted(Counter(cards).items())
        for copy in range(1, copies + 1)
    )


def card_in(option: str) -> str:
    """The card that an option names. A revealed card's option is `seat/card`."""
    return option.rpartition("/")[2].partition("#")[0]


def seat_in(option: str) -> SeatId:
    return option.partition("/")[0]


def candidates(game: Game, target: Target, scope: Scope) -> list[str]:
    match target:
        case It() | Minions():
            return [piece.uid for piece in board.pieces(game, target, scope)]
        case Weakest(among):
            power, found = board.powers(game), candidates(game, among, scope)
            weakest = [uid for uid in found if all(power[uid] <= power[other] for other in found)]
            return weakest if len(weakest) < len(found) else []
        case Actions(controller):
            seats = board.players(game, controller, scope)
            return [action.uid for action in game.attached() if action.controller in seats]
        case Bases(with_minion_of):
            if with_minion_of is None:
                return list(game.state.bases)
            minions = board.pieces(game, Minions(controller=with_minion_of), scope)
            return [base for base in game.state.bases if any(m.base == base for m in minions)]
        case Players(who):
            # You come last, as the likeliest slip of a thumb.
            return sorted(board.players(game, who, scope), key=lambda seat: seat == scope.you)
        case Revealed(kind):
            return [
                f"{seat.id}/{option}"
                for seat in game.state.seats
                for option in numbered(seat.deck[: seat.revealed])
                if game.book.cards[card_in(option)].kind is kind
            ]
        case ChooseOne() | ChooseUpTo() | ChooseAny():
            return candidates(game, target.among, scope)
        case AtEachBase(each):
            scopes = (replace(scope, that_base=base) for base in game.state.bases)
            return [found for there in scopes for found in candidates(game, each, there)]
    assert_never(target)


def choose(
    game: Game,
    target: Target,
    scope: Scope,
    topic: str,
    allowed: Callable[[str], bool] | None = None,
) -> list[str]:
    """The candidates are public, so a choice with one outcome is made without asking."""
    if isinstance(target, AtEachBase):
        scopes = (replace(scope, that_base=base) for base in game.state.bases)
        return [found for there in scopes for found in choose(game, target.target, there, topic)]
    found = list(filter(allowed, candidates(game, target, scope)))
    if not found or not isinstance(target, ChooseOne | ChooseUpTo | ChooseAny):
        return found
    if isinstance(target, ChooseOne):
        if len(found) == 1 and not game.may_decline:
            return found
        least, most = 1, 1
    else:
        least, most = 0, len(found)
        if isinstance(target, ChooseUpTo):
            most = min(most, target.count)
    about = _ABOUT.get(type(target.among), "piece")
    question = PendingQuestion(
        game.chooser(scope), topic, about, tuple(found), least, most, scope.card
    )
    return list(game.ask(question, scope.that_base))
