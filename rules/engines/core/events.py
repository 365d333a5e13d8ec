"""What happened, and who may know it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from rules.engines.core.actors import DM, SeatId, Viewer


@dataclass(frozen=True, slots=True)
class Audience:
    """The DM is in every audience."""

    public: bool
    seats: tuple[SeatId, ...]

    def includes(self, viewer: Viewer) -> bool:
        return self.public or viewer == DM or viewer in self.seats


EVERYONE: Final = Audience(public=True, seats=())
DM_ONLY: Final = Audience(public=False, seats=())


def only(*seats: SeatId) -> Audience:
    return Audience(public=False, seats=seats)


@dataclass(frozen=True, slots=True)
class Event:
    """All of `data`, which is plain JSON, goes to all of the audience."""

    kind: str
    data: Mapping[str, Any]
    audience: Audience
    # Private talk stays with its audience even in the recap.
    off_record: bool = False
