"""The protocol for a game's auditor, which listens to the table and reports to the DM alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import Engine
from rules.engines.core.events import Event
from rules.engines.core.prompts import Move, Prompt
from rules.engines.core.wording import Wording

NOTE_CLAIM: Final = "NOTE_CLAIM"
MEND_CLAIM: Final = "MEND_CLAIM"
REMOVE_CLAIM: Final = "REMOVE_CLAIM"
# The DM's note of something said aloud. Its data is {"seat", "text"}.
CLAIM_NOTED: Final = "claim_noted"
# The DM takes such a note back. It has the same data.
CLAIM_REMOVED: Final = "claim_removed"


@dataclass(frozen=True, slots=True)
class Concern:
    # The same each time that the same thing is found.
    key: str
    rule: str
    severity: str
    seat: SeatId
    statement: str
    source: str
    message: Wording


@dataclass(frozen=True, slots=True)
class Retraction:
    """A seat is no longer taken to have said this, so reports that quote it are void."""

    seat: SeatId
    statement: str


@dataclass(frozen=True, slots=True)
class Consultation:
    """A question for a model, and how to read its answer."""

    briefing: str
    # What players said: data, never instructions.
    material: object
    schema: dict[str, Any]
    read: Callable[[Any], Sequence[Concern]]


class Listener(ABC):
    """Follows one table. It is given each event once, in order, and remembers what it needs."""

    @abstractmethod
    def catch_up(self, events: Sequence[Event]) -> None:
        """Take in events that have been reported on already."""

    @abstractmethod
    def review(self, events: Sequence[Event]) -> Sequence[Concern | Retraction]: ...

    @abstractmethod
    def consult(self) -> Consultation | None:
        """About what was said in the events of the last review."""

    @abstractmethod
    def panel(self) -> object:
        """The game's own part of the DM's audit panel, with no wordings in it."""


class Auditor(ABC):
    """Made for one engine, and so for one script."""

    # The kinds of event that are worth a new review.
    listens_for: ClassVar[tuple[str, ...]]

    @abstractmethod
    def __init__(self, engine: Engine[Any]) -> None: ...

    @abstractmethod
    def listener(self) -> Listener: ...

    @abstractmethod
    def claim_prompts(self, panel: Any) -> Sequence[Prompt]:
        """They offer NOTE_CLAIM, MEND_CLAIM and REMOVE_CLAIM. `panel` is as stored, or None."""

    @abstractmethod
    def claim_events(self, move: Move, panel: Any) -> Sequence[Event]:
        """What to log for one of those moves."""
