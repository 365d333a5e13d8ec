"""Runs the effects that contain other effects, such as `May`, `OneOf` and `Each`."""

from dataclasses import replace

from rules.engines.core.events import EVERYONE
from rules.engines.smashup import board, decks
from rules.engines.smashup.choosing import candidates, choose
from rules.engines.smashup.effects import (
    AddPower,
    Destination,
    Destroy,
    Each,
    If,
    May,
    Move,
    NameFaction,
    OneOf,
    Pick,
    PlayAsExtra,
    ReturnToHand,
    Steps,
    TakeIntoHand,
)
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.game import Declined, Game, Handlers
from rules.engines.smashup.selectors import Bases, ChooseOne, It, Players
from rules.engines.smashup.state import Frame, PendingQuestion, Scope
from rules.engines.smashup.tree import Node

_TARGETED = Destroy | Move | ReturnToHand | AddPower | TakeIntoHand | PlayAsExtra


def has_work(game: Game, effect: Node, scope: Scope) -> bool:
    """Whether the effect might do something, judging only by what is public."""
    match effect:
        case May():
            return has_work(game, effect.effect, scope)
        case Steps() | OneOf():
            return any(has_work(game, part, scope) for part in effect.effects)
        case If():
            return _holds(game, effect, scope) and has_work(game, effect.then, scope)
        case Each():
            return any(
                has_work(game, effect.effect, each) for each in _their_scopes(game, effect, scope)
            )
        case Pick():
            return bool(candidates(game, effect.among, scope))
        case PlayAsExtra():
            found = candidates(game, effect.target, scope)
            return any(decks.as_extra(game, option, scope) for option in found)
    return not isinstance(effect, _TARGETED) or bool(candidates(game, effect.target, scope))


def _opens_with_a_choice(effect: Node) -> bool:
    if isinstance(effect, Move) and effect.target is It.THIS:
        return effect.to is not Destination.SCORING_BASE
    if isinstance(effect, _TARGETED):
        return isinstance(effect.target, ChooseOne)
    return isinstance(effect, OneOf | Pick)


def _may(game: Game, may: May, scope: Scope) -> None:
    if not has_work(game, may.effect, scope):
        return
    if _opens_with_a_choice(may.effect):
        # One prompt, not two: the choices, and a way to decline.
        game.state.stack.append(Frame(may.effect, scope, optional=True))
        return
    seat = game.chooser(scope)
    if not game.ask(PendingQuestion(seat, "consent", "consent", card=scope.card, optional=True)):
        raise Declined
    game.push(scope, may.effect)


def _steps(game: Game, steps: Steps, scope: Scope) -> None:
    game.push(scope, *steps.effects)


def _one_of(game: Game, one_of: OneOf, scope: Scope) -> None:
    usable = {type(part).__name__: part for part in one_of.effects if has_work(game, part, scope)}
    if usable:
        question = PendingQuestion(
            game.chooser(scope), "effect", "effect", tuple(usable), card=scope.card
        )
        game.push(scope, usable[game.ask(question)[0]])


def _holds(game: Game, test: If, scope: Scope) -> bool:
    matching = candidates(game, test.is_among, scope)
    return any(uid in matching for uid in candidates(game, test.minion, scope))


def _if(game: Game, test: If, scope: Scope) -> None:
    if _holds(game, test, scope):
        game.push(scope, test.then)


def _pick(game: Game, pick: Pick, scope: Scope) -> None:
    for chosen in choose(game, ChooseOne(pick.among), scope, "pick"):
        if isinstance(pick.among, Players):
            scope = replace(scope, that_player=chosen)
        elif isinstance(pick.among, Bases):
            scope = replace(scope, that_base=chosen)
        elif minion := game.piece(chosen):
            scope = replace(scope, that_minion=chosen, that_card=minion.card, that_base=minion.base)
        game.push(scope, pick.then)


def _their_scopes(game: Game, each: Each, scope: Scope) -> list[Scope]:
    seats = board.players(game, each.who, scope)
    return [replace(scope, that_player=seat, chooser=seat) for seat in seats]


def _for_each(game: Game, each: Each, scope: Scope) -> None:
    for theirs in reversed(_their_scopes(game, each, scope)):
        game.push(theirs, each.effect)


def _name_faction(game: Game, effect: NameFaction, scope: Scope) -> None:
    seat = game.chooser(scope)
    (faction,) = game.ask(
        PendingQuestion(seat, "name", "faction", tuple(FACTIONS), card=scope.card)
    )
    game.change(scope.this, named_faction=faction)
    game.emit("FACTION_NAMED", EVERYONE, seat=seat, faction=faction, by=scope.card)


HANDLERS: Handlers = {
    Steps: _steps,
    May: _may,
    OneOf: _one_of,
    If: _if,
    Pick: _pick,
    Each: _for_each,
    NameFaction: _name_faction,
}
