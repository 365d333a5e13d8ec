"""Who can act and look. A seat is its id; the others have ids that no seat may take."""

from typing import Final, TypeAlias

SeatId: TypeAlias = str
Actor: TypeAlias = str
Viewer: TypeAlias = str

RESERVED_PREFIX: Final = "@"
DM: Final = "@dm"
SYSTEM: Final = "@system"
SCREEN: Final = "@screen"


def is_seat(actor: Actor) -> bool:
    return not actor.startswith(RESERVED_PREFIX)
