"""What happened, and who may know it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final

from rules.engines.core.actors import DM, SeatId, Viewer
from rules.engines.core.values import record


@record
class Audience:
    """The DM is in every audience."""

    public: bool
    seats: tuple[SeatId, ...]

    def includes(self, viewer: Viewer) -> bool:
        return self.public or viewer == DM or viewer in self.seats


EVERYONE: Final = Audience(public=True, seats=())
DM_ONLY: Final = Audience(public=False, seats=())


@lru_cache(maxsize=4096)
def only(*seats: SeatId) -> Audience:
    return Audience(False, seats)


@record
class Event:
    """All of `data`, which is plain JSON, goes to all of the audience."""

    kind: str
    data: Mapping[str, Any]
    audience: Audience
    # Private talk stays with its audience even in the recap.
    off_record: bool = False
