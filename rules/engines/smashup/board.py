"""Reads the table: what a selector matches, and what the ongoing abilities make of it."""

from collections.abc import Iterator, Mapping
from typing import Any, assert_never

from rules.engines.core.actors import SeatId
from rules.engines.smashup.effects import Bonus, Effect, Immune, Unplayable
from rules.engines.smashup.factions import FACTION_OF
from rules.engines.smashup.game import Game, scope_of, scope_of_base
from rules.engines.smashup.selectors import (
    Amount,
    Count,
    It,
    Kind,
    Minions,
    Per,
    Player,
    PowerOf,
    Where,
)
from rules.engines.smashup.state import Piece, Scope
from rules.engines.smashup.triggers import Ongoing, Trigger


def in_play(game: Game, trigger: type[Trigger]) -> Iterator[tuple[Any, Effect, Scope]]:
    """Each ability with this kind of trigger on a base or a card in play."""
    abilities = game.book.abilities(trigger)
    for base in game.state.bases:
        for ability in abilities.get(base, ()):
            yield ability.on, ability.do, scope_of_base(base)
    for piece in game.state.pieces:
        if piece.card in abilities and piece.base:
            for ability in abilities[piece.card]:
                yield ability.on, ability.do, scope_of(piece)


def players(game: Game, who: Player, scope: Scope) -> list[SeatId]:
    """Clockwise from the current player."""
    return [seat for seat in game.clockwise() if is_player(game, seat, who, scope)]


def is_player(game: Game, seat: SeatId, who: Player, scope: Scope) -> bool:
    match who:
        case Player.ANY:
            return True
        case Player.YOU:
            return seat == scope.you
        case Player.OTHER:
            return seat not in ("", scope.you)
        case Player.THAT:
            return seat == scope.that_player
        case Player.OWNER:
            return seat == scope.owner
        case Player.WINNER:
            return seat in game.state.base_winners
        case Player.WITH_MINION_HERE:
            return any(minion.controller == seat for minion in game.minions(here(game, scope)))
    assert_never(who)


def here(game: Game, scope: Scope) -> str:
    this = game.piece(scope.this)
    return this.base if this else scope.here


def bases(game: Game, where: Where, scope: Scope) -> list[str]:
    if where is Where.ANYWHERE:
        return game.state.bases
    named = scope.that_base if where is Where.THAT_BASE else here(game, scope)
    if where is Where.ELSEWHERE:
        return [base for base in game.state.bases if base != named]
    return [named] if named in game.state.bases else []


def pieces(
    game: Game, which: It | Minions, scope: Scope, power: Mapping[str, int] | None = None
) -> list[Piece]:
    """The cards in play that match. `power` stands in for the minions' current powers."""
    if isinstance(which, It):
        piece = _pronoun(game, which, scope)
        return [piece] if piece and piece.base else []
    places = bases(game, which.at, scope)
    found = [
        minion
        for minion in game.minions()
        if minion.base in places and is_player(game, minion.controller, which.controller, scope)
    ]
    if which.same_name:
        found = [minion for minion in found if minion.card == scope.card]
    if which.of_named_faction:
        found = [minion for minion in found if _is_named(game, minion.card, scope)]
    if found and (which.power_below is not None or which.power_at_most is not None):
        power = powers(game) if power is None else power
        if which.power_below is not None:
            limit = amount(game, which.power_below, scope, power)
            found = [minion for minion in found if power[minion.uid] < limit]
        if which.power_at_most is not None:
            limit = amount(game, which.power_at_most, scope, power)
            found = [minion for minion in found if power[minion.uid] <= limit]
    return found


def _pronoun(game: Game, which: It, scope: Scope) -> Piece | None:
    if which is It.THAT_MINION:
        that = game.piece(scope.that_minion)
        return that if that and that.base == scope.that_base else None
    this = game.piece(scope.this)
    return game.piece(this.host) if this and which is It.HOST else this


def _is_named(game: Game, card: str, scope: Scope) -> bool:
    this = game.piece(scope.this)
    return this is not None and FACTION_OF[card] == this.named_faction


def amount(game: Game, value: Amount, scope: Scope, power: Mapping[str, int] | None = None) -> int:
    match value:
        case int():
            return value
        case Count(of):
            return len(pieces(game, of, scope, power))
        case PowerOf(of):
            power = powers(game) if power is None else power
            return sum(power.get(piece.uid, 0) for piece in pieces(game, of, scope, power))
        case Per(each, of, every):
            return each * (amount(game, of, scope, power) // every)
    assert_never(value)


def _ongoing(game: Game) -> list[tuple[Effect, Scope]]:
    return [
        (effect, scope)
        for trigger, effect, scope in in_play(game, Ongoing)
        if is_player(game, game.state.current, trigger.on_turns_of, scope)
    ]


def powers(game: Game) -> dict[str, int]:
    """Each minion's current power. An ongoing ability that reads power reads it without bonuses."""
    plain = {m.uid: (game.book.cards[m.card].power or 0) + m.added_power for m in game.minions()}
    power, ongoing = dict(plain), _ongoing(game)
    for effect, scope in ongoing:
        if isinstance(effect, Bonus):
            bonus = amount(game, effect.amount, scope, plain)
            for minion in pieces(game, effect.minions, scope, plain):
                if not _is_immune(game, minion, scope, ongoing, plain):
                    power[minion.uid] += bonus
    return {uid: max(value, 0) for uid, value in power.items()}


def is_immune(game: Game, minion: Piece, source: Scope) -> bool:
    return _is_immune(game, minion, source, _ongoing(game), None)


def _is_immune(
    game: Game,
    minion: Piece,
    source: Scope,
    ongoing: list[tuple[Effect, Scope]],
    power: Mapping[str, int] | None,
) -> bool:
    return any(
        isinstance(effect, Immune)
        and comes_from(game, source, effect.by, effect.source, scope)
        and minion in pieces(game, effect.minions, scope, power)
        for effect, scope in ongoing
    )


def comes_from(game: Game, source: Scope, by: Player, kind: Kind | None, scope: Scope) -> bool:
    """Whether `source` is a card of that kind, played by one whom `scope` calls `by`."""
    card = game.book.cards.get(source.card)
    return bool(card and kind in (None, card.kind) and is_player(game, source.you, by, scope))


def open_bases(game: Game, seat: SeatId, minion: str) -> list[str]:
    """Where this player is not barred from playing this minion."""
    closed = [
        base
        for effect, scope in _ongoing(game)
        if isinstance(effect, Unplayable)
        and is_player(game, seat, effect.by, scope)
        and (not effect.of_named_faction or _is_named(game, minion, scope))
        for base in bases(game, effect.at, scope)
    ]
    return [base for base in game.state.bases if base not in closed]


def breakpoint_of(game: Game, base: str) -> int:
    return max(game.book.bases[base].breakpoint - game.state.lowered.get(base, 0), 0)


def totals(game: Game, base: str, power: Mapping[str, int]) -> dict[SeatId, int]:
    """The power of each player who has a minion there, in seat order."""
    total: dict[SeatId, int] = {}
    for minion in game.minions(base):
        total[minion.controller] = total.get(minion.controller, 0) + power[minion.uid]
    return {seat: total[seat] for seat in game.book.seats if seat in total}


def is_ready_to_score(game: Game, base: str, power: Mapping[str, int]) -> bool:
    return sum(totals(game, base, power).values()) >= breakpoint_of(game, base)


def ranking(power_of: Mapping[SeatId, float]) -> dict[SeatId, int]:
    """Each player's place, from 1. Tied players share the higher one, and use up those below."""
    return {
        seat: 1 + sum(other > own for other in power_of.values()) for seat, own in power_of.items()
    }
