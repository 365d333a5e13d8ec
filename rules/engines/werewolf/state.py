"""A game between two moves. Every value is immutable, so a copy shares what did not change."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Final, Generic, TypeVar

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.wording import Wording
from rules.engines.werewolf.attacks import Attack

M = TypeVar("M")

# The kinds of `Penalty` that bar a seat from something, or put it out.
NO_SPEECH: Final = "no_speech"
NO_VOTE: Final = "no_vote"
NO_NIGHT_MOVE: Final = "no_night_move"
OUT: Final = "out"


@dataclass(frozen=True)
class Player(Generic[M]):
    id: SeatId
    role: str
    # The role's own record: potions, checks, the charmed.
    memory: M
    # Everything that killed this seat. Empty while it lives.
    causes: tuple[str, ...] = ()
    # A revived seat can die again, and its second shot or last words need new prompt keys.
    times_dead: int = 0
    role_is_public: bool = False

    @property
    def alive(self) -> bool:
        return not self.causes


@dataclass(frozen=True, slots=True)
class NightMove:
    """One move made tonight."""

    seat: SeatId
    action: str
    # As the seat named them.
    targets: tuple[SeatId, ...]
    # Where they landed instead, if the move was redirected. The seat is not told.
    landed: tuple[SeatId, ...] = ()

    @property
    def lands_on(self) -> tuple[SeatId, ...]:
        return self.landed or self.targets


@dataclass(frozen=True, slots=True)
class Fate:
    """Why a seat died or lived, in the words of `settling.STEPS` and causes of death."""

    seat: SeatId
    steps: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Exile:
    day: int
    seat: SeatId


@dataclass(frozen=True, slots=True)
class Correction:
    seat: SeatId
    alive: bool
    # Then the penalty's own line tells the table.
    is_penalty: bool = False


@dataclass(frozen=True)
class Penalty:
    seat: SeatId
    # A key of `records.PENALTIES`.
    kind: str
    # Bars one speech, vote or night, and not all that are left.
    once: bool = False
    # The seat loses even if its side wins.
    forfeits: bool = False
    # "held" until told, then "standing". A single bar goes on to "serving" and "over".
    status: str = "held"

    @property
    def is_in_force(self) -> bool:
        return self.status in ("standing", "serving")


@dataclass(frozen=True)
class Night:
    """The latest night. It is kept through the day that follows."""

    picks: tuple[NightMove, ...] = ()
    # The wolves' choice, once their step is over.
    victim: SeatId | None = None
    # Held back until dawn, so that no seat sees them at night.
    corrections: tuple[Correction, ...] = ()
    deaths: tuple[SeatId, ...] = ()
    # Seats whose moves fail tonight.
    blocked: tuple[SeatId, ...] = ()
    # The rest is filled in when the night is settled.
    stopped: tuple[Attack, ...] = ()
    # Each seat with a gun, and whether it would fire.
    shot_signals: tuple[tuple[SeatId, bool], ...] = ()
    fates: tuple[Fate, ...] = ()


@dataclass(frozen=True, slots=True)
class Ballot:
    voter: SeatId
    # None is an abstention.
    target: SeatId | None


@dataclass(frozen=True, slots=True)
class Count:
    """The ballots of one vote that went the same way."""

    # None for the abstentions.
    target: SeatId | None
    voters: tuple[SeatId, ...]
    score: float


@dataclass(frozen=True, slots=True)
class Poll:
    """A finished vote."""

    round: int
    # "election", "election_runoff", "exile" or "exile_runoff".
    kind: str
    # The highest first, and the abstentions last.
    counts: tuple[Count, ...]


@dataclass(frozen=True, slots=True)
class Adjourned:
    """An election that a self-reveal has put off to the next day."""

    candidates: tuple[SeatId, ...]
    stood: tuple[SeatId, ...]
    yet_to_speak: tuple[SeatId, ...] = ()
    is_runoff: bool = False


@dataclass(frozen=True, slots=True)
class News:
    """A public event that the DM has yet to read out."""

    kind: str
    data: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Win:
    winner: str
    reason: str
    seats: tuple[SeatId, ...]


@dataclass(frozen=True)
class AgendaItem:
    """A stage's data. `stages.base.Stage` adds the behaviour."""

    # Names the stage in saved games.
    name: ClassVar[str]
    at_night: ClassVar[bool] = False
    # The label of the DM's button when this stage comes after a pause.
    invitation: ClassVar[Wording] = ""

    begun: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class State:
    draws: Draws
    players: tuple[Player[Any], ...]
    # What is happening, then what follows. Empty once the game is won.
    agenda: tuple[AgendaItem, ...]
    round: int = 0
    night: Night = Night()
    # May be dead, until the handover.
    captain: SeatId | None = None
    # The open vote, or the latest one today.
    ballots: tuple[Ballot, ...] = ()
    last_words_given: int = 0
    news: tuple[News, ...] = ()
    win: Win | None = None
    # Cards that no seat was dealt.
    spares: tuple[str, ...] = ()
    polls: tuple[Poll, ...] = ()
    adjourned: Adjourned | None = None
    # The latest.
    exile: Exile | None = None
    # Every one given, oldest first.
    penalties: tuple[Penalty, ...] = ()
    # Wolves that conceded without being the last, and have yet to self-reveal.
    conceding: tuple[SeatId, ...] = ()
    best_winners: tuple[SeatId, ...] = ()
    best_losers: tuple[SeatId, ...] = ()

    def bars(self, seat: SeatId, kind: str) -> bool:
        """Whether a penalty of this kind binds the seat now."""
        for penalty in self.penalties:
            if penalty.seat == seat and penalty.kind == kind and penalty.is_in_force:
                return True
        return False

    @property
    def forfeiting(self) -> tuple[SeatId, ...]:
        return tuple(penalty.seat for penalty in self.penalties if penalty.forfeits)

    @property
    def winners(self) -> tuple[SeatId, ...]:
        """The seats of the win, without those that were given a personal loss."""
        lost = self.forfeiting
        return tuple(seat for seat in self.win.seats if seat not in lost) if self.win else ()
