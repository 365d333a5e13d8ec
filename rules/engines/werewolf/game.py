"""A state with its rulebook: what stages and roles read, and write during one move."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final, TypeVar, cast

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.events import EVERYONE, Audience, Event
from rules.engines.core.fields import PickSeat
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action
from rules.engines.core.values import changed, latest
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.stage import Stage
from rules.engines.werewolf.state import News, Pick, Player, State, Win

if TYPE_CHECKING:
    from rules.engines.werewolf.role import Role
    from rules.engines.werewolf.rulebook import Rulebook

AnyOptions = TypeVar("AnyOptions", bound=Options)

TARGET: Final = "targetId"
DEAD_TARGET: Final = _("The target player is dead")
NO_BARS: Final[Mapping[SeatId, Wording]] = {}


@latest
def _living(players: tuple[Player[Any], ...]) -> tuple[SeatId, ...]:
    return tuple([player.id for player in players if not player.causes])


class Game:
    """Writes replace `state` with a new value, so the state handed in is never changed."""

    __slots__ = ("book", "events", "options", "state")

    def __init__(self, book: Rulebook, state: State) -> None:
        self.book = book
        self.options = book.options
        self.state = state
        self.events: list[Event] = []

    # Reading

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def stage(self) -> Stage:
        return self.state.agenda[0]

    @property
    def at_night(self) -> bool:
        return self.state.win is None and self.stage.at_night

    @property
    def living(self) -> tuple[SeatId, ...]:
        return _living(self.state.players)

    def options_of(self, part: type[AnyOptions]) -> AnyOptions:
        """The game's options extend the class that each role declares."""
        return cast(AnyOptions, self.options)

    def player(self, seat: SeatId) -> Player[Any]:
        return self.state.players[self.book.seat_index[seat]]

    def is_alive(self, seat: SeatId) -> bool:
        return not self.state.players[self.book.seat_index[seat]].causes

    def role(self, seat: SeatId) -> Role[Any]:
        return self.book.roles[self.state.players[self.book.seat_index[seat]].role]

    def team(self, seat: SeatId) -> str:
        return self.book.configs[self.player(seat).role].team

    def seen_team(self, seat: SeatId) -> str:
        """What checks of every kind take the seat for."""
        card = self.book.configs[self.player(seat).role]
        return card.seen_as or card.team

    def cast(self) -> list[tuple[Role[Any], Player[Any]]]:
        return [(self.book.roles[player.role], player) for player in self.state.players]

    def holders(self, role: Role[Any]) -> list[Player[Any]]:
        return [player for player in self.state.players if player.role == role.id]

    def in_seat_order(self, seats: Iterable[SeatId]) -> tuple[SeatId, ...]:
        return tuple(sorted(dict.fromkeys(seats), key=self.book.seat_index.__getitem__))

    def clockwise_from(self, index: int) -> tuple[SeatId, ...]:
        return self.book.seats[index:] + self.book.seats[:index]

    def picked(self, seat: SeatId, action: str) -> tuple[SeatId, ...] | None:
        """The targets of this seat's move tonight, or None if it has not made that move."""
        for pick in self.state.night.picks:
            if pick.seat == seat and pick.action == action:
                return pick.targets
        return None

    def is_blocked(self, seat: SeatId) -> bool:
        return seat in self.state.night.blocked

    def standing_picks(self) -> tuple[Pick, ...]:
        """Tonight's moves, without those that a block has stopped."""
        night = self.state.night
        if not night.blocked:
            return night.picks
        return tuple(
            pick
            for pick in night.picks
            if pick.seat not in night.blocked
            or self.role(pick.seat).gets_past_block(self, self.player(pick.seat), pick)
        )

    def carried_out(self, seat: SeatId, action: str) -> tuple[SeatId, ...]:
        """The targets of this seat's move tonight, if it was made and not stopped."""
        for pick in self.standing_picks():
            if pick.seat == seat and pick.action == action:
                return pick.targets
        return ()

    def aside(self, purpose: str) -> Draws:
        """Chance apart from the game's counter, by which later public draws would betray it."""
        return Draws(f"{self.state.draws.seed}:{purpose}")

    def targets(
        self, barred: Mapping[SeatId, Wording] = NO_BARS
    ) -> tuple[tuple[SeatId, ...], dict[SeatId, Wording]]:
        """The living who are not barred, and why not each other seat. Death is the first reason."""
        living = self.living
        reasons = {**barred, **{s: DEAD_TARGET for s in self.book.seats if s not in living}}
        return tuple([seat for seat in living if seat not in barred]), reasons

    def aim(
        self, action: str, label: Wording, barred: Mapping[SeatId, Wording] = NO_BARS
    ) -> tuple[Action, ...]:
        """An action on one living seat, or nothing when no seat can be named."""
        known = self.book.recent_aims.get(action)
        asked = (self.living, label, dict(barred))
        if known is None or known[0] != asked:
            seats, reasons = self.targets(barred)
            blank = PickSeat(TARGET, seats, reasons)
            known = asked, (Action(action, label, (blank,)),) if seats else ()
            self.book.recent_aims[action] = known
        return known[1]

    # Writing

    def update(self, **changes: Any) -> None:
        # A void game has no win for survivors to share.
        if changes.get("win") and changes["win"].seats:
            changes["win"] = self._with_survivors(changes["win"])
        self.state = changed(self.state, **changes)

    def _with_survivors(self, win: Win) -> Win:
        cast = self.cast()
        gone = [seat for role, me in cast for seat in role.defectors(self, me)]
        left = (me.id for role, me in cast if role.wins_by_surviving and me.alive)
        if survivors := [seat for seat in left if seat not in gone]:
            return replace(win, seats=self.in_seat_order((*win.seats, *survivors)))
        return win

    def update_night(self, **changes: Any) -> None:
        self.state = changed(self.state, night=changed(self.state.night, **changes))

    def update_player(self, seat: SeatId, **changes: Any) -> None:
        players = list(self.state.players)
        index = self.book.seat_index[seat]
        players[index] = changed(players[index], **changes)
        self.state = changed(self.state, players=tuple(players))

    def remember(self, me: Player[Any], **changes: Any) -> None:
        self.update_player(me.id, memory=replace(self.player(me.id).memory, **changes))

    def do_next(self, *stages: Stage) -> None:
        self.state = changed(self.state, agenda=stages + self.state.agenda)

    def draw(self, seats: tuple[SeatId, ...]) -> SeatId:
        seat, draws = self.state.draws.pick(seats)
        self.update(draws=draws)
        return seat

    def emit(self, kind: str, audience: Audience, **data: Any) -> None:
        self.events.append(Event(kind, data, audience))

    def emit_off_record(self, kind: str, audience: Audience, **data: Any) -> None:
        self.events.append(Event(kind, data, audience, off_record=True))

    def announce(self, kind: str, **data: Any) -> None:
        """A public event, which also goes into the DM's cue."""
        self.events.append(Event(kind, data, EVERYONE))
        self.state = changed(self.state, news=(*self.state.news, News(kind, data)))
