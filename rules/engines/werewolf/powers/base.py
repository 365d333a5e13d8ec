"""A power is the code of one ability. A built-in role extends one; a composed role has several."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Final, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.fields import PickSeats
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf.facts import Fact, Learned, Marked
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.state import NightMove, Player

TARGETS: Final = "targetIds"
NOT_YOURSELF: Final = _("You cannot choose yourself")


@dataclass(frozen=True, slots=True)
class SeerResult:
    night: int
    seat: SeatId
    team: str


@dataclass(frozen=True, slots=True)
class Use:
    action: str
    night: int
    targets: tuple[SeatId, ...]
    # The seat had been blocked by then, which it is not told.
    blocked: bool = False
    # As in `NightMove`.
    landed: tuple[SeatId, ...] = ()

    @property
    def lands_on(self) -> tuple[SeatId, ...]:
        return self.landed or self.targets


@dataclass(frozen=True, slots=True)
class Discovery:
    action: str
    night: int
    about: tuple[SeatId, ...]
    # None where the seat was blocked.
    answer: tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class PowerMemory:
    """One memory serves every power, so that any of them can be combined."""

    made: tuple[SeerResult, ...] = ()
    used: tuple[Use, ...] = ()
    found: tuple[Discovery, ...] = ()
    # As in `pack.Leaning`, for a role that also hunts.
    target: SeatId | None = None
    night: int = 0
    # The card that it has learnt, the night that it has sealed, and whether its power is gone.
    copied: str = ""
    sealed_night: int = 0
    is_lost: bool = False


Me: TypeAlias = Player[PowerMemory]


class Repeats(Enum):
    """Whether a power may name a seat again."""

    FREELY = auto()
    NOT_RUNNING = auto()
    NEVER = auto()


class Power(Role[PowerMemory]):
    blank_memory = PowerMemory()
    # The type of its move on one seat. On several, `_MANY` is added and the data is a list.
    action: str
    verb: ClassVar[Text]
    # Otherwise, with too few seats left, it names those that there are.
    needs_all_targets: ClassVar[bool] = False

    def __init__(self, targets: int = 1, uses: int | None = None) -> None:
        self.targets, self.uses = targets, uses
        if targets > 1:
            self.action += "_MANY"

    def shape(self, role: Role[Any], nightly: Sequence["NightPower"]) -> None:
        """Called as a role is put together from this and other parts."""

    def uses_of(self, me: Player[PowerMemory]) -> list[Use]:
        return [use for use in me.memory.used if use.action == self.action]

    def is_spent(self, me: Player[PowerMemory]) -> bool:
        return self.uses is not None and len(self.uses_of(me)) >= self.uses

    def spend(
        self, game: Game, me: Me, targets: tuple[SeatId, ...], landed: tuple[SeatId, ...] = ()
    ) -> None:
        use = Use(self.action, game.round, targets, game.is_blocked(me.id), landed)
        game.remember(me, used=(*me.memory.used, use))

    def last_landed(self, me: Me) -> tuple[SeatId, ...]:
        return next((use.lands_on for use in reversed(self.uses_of(me)) if not use.blocked), ())

    def offer(self, game: Game, barred: Mapping[SeatId, Wording]) -> tuple[Action, ...]:
        """The full number of seats must be named, or all that are left."""
        if self.targets == 1:
            return game.aim(self.action, self.verb, barred)
        seats, reasons = game.targets(barred)
        if self.needs_all_targets and len(seats) < self.targets:
            return ()
        blank = PickSeats(TARGETS, seats, reasons, count=min(self.targets, len(seats)))
        return (Action(self.action, self.verb, (blank,)),) if seats else ()

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
        if self.uses is not None:
            left = self.uses - len(self.uses_of(me))
            label = _("%(move)s: %(count)s left", move=self.verb, count=left)
            yield Marked(me.id, "uses_left", label, only(me.id))


class NightPower(Power):
    """Used at most once a night."""

    # The kind of event that records a use, and the mark that its targets wear tonight.
    event: ClassVar[str] = ""
    mark: ClassVar[Text | None] = None
    # Whether its work is done in its own step, beyond the reach of a later block.
    is_instant: ClassVar[bool] = False
    may_name_self: ClassVar[bool] = False
    first_night = 1
    repeats = Repeats.FREELY

    def __init__(self, targets: int = 1, uses: int | None = None) -> None:
        super().__init__(targets, uses)
        self.pick_marks = {self.action: self.mark} if self.mark else {}

    def is_called(self, night: int) -> bool:
        return night >= self.first_night

    def barred(self, game: Game, me: Player[PowerMemory]) -> dict[SeatId, Wording]:
        return {} if self.may_name_self else {me.id: NOT_YOURSELF}

    def named_last_night(self, game: Game, me: Player[PowerMemory]) -> tuple[SeatId, ...]:
        return next((use.targets for use in self.uses_of(me) if use.night == game.round - 1), ())

    def night_actions(self, game: Game, me: Player[PowerMemory]) -> tuple[Action, ...]:
        if self.is_spent(me) or game.picked(me.id, self.action) is not None:
            return ()
        if not self.is_called(game.round):
            return ()
        return self.offer(game, self._named_before(game, me) | self.barred(game, me))

    def _named_before(self, game: Game, me: Me) -> dict[SeatId, Wording]:
        if self.repeats is Repeats.NEVER:
            named = (seat for use in self.uses_of(me) for seat in use.targets)
            return dict.fromkeys(named, _("You have chosen that seat before"))
        last = self.named_last_night(game, me) if self.repeats is Repeats.NOT_RUNNING else ()
        return dict.fromkeys(last, _("You cannot choose the same seat two nights running"))

    def act(self, game: Game, me: Player[PowerMemory], pick: NightMove) -> None:
        self.spend(game, me, pick.targets, pick.landed)
        if self.event:
            targets = list(pick.targets)
            game.emit(self.event, only(me.id), seat=me.id, role=me.role, targets=targets)

    def gets_past_block(self, game: Game, me: Player[PowerMemory], pick: NightMove) -> bool:
        return self.is_instant and pick.action == self.action and not self.uses_of(me)[-1].blocked

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
        yield from super().facts(game, me)
        if self.mark:
            for use in self.uses_of(me):
                line = _(
                    "Night %(night)s, %(move)s: %(seats)s",
                    night=use.night,
                    move=self.verb,
                    seats=who(use.targets),
                )
                yield Learned(line, only(me.id))


def who(seats: tuple[SeatId, ...]) -> tuple[Wording, ...]:
    return tuple(map(Who, seats))
