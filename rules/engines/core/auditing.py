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
class Consultation:
    """A question for a model, and how to read its answer."""

    briefing: str
    # What players said: data, never instructions.
    material: object
    schema: dict[str, Any]
    read: Callable[[Any], Sequence[Concern]]


class Auditor(ABC):
    """Made for one engine, and so for one script."""

    # The kinds of event that are worth a new review.
    listens_for: ClassVar[tuple[str, ...]]

    @abstractmethod
    def __init__(self, engine: Engine[Any]) -> None: ...

    @abstractmethod
    def review(self, events: Sequence[Event]) -> Sequence[Concern]: ...

    @abstractmethod
    def consult(self, events: Sequence[Event], newest: int) -> Consultation | None:
        """About what was said in the last `newest` events."""

    @abstractmethod
    def panel(self, events: Sequence[Event]) -> object:
        """The game's own part of the DM's audit panel, with no wordings in it."""

    @abstractmethod
    def claim_prompt(self) -> Prompt:
        """Offers NOTE_CLAIM."""

    @abstractmethod
    def claim(self, move: Move) -> tuple[SeatId, str]:
        """Who said it, and the sentence that they might have typed."""
