"""What a viewer is sent, and how much of it needs sending again."""

import hashlib
from dataclasses import dataclass
from typing import Any, Protocol


class Frame(Protocol):
    """All that one viewer is shown at one moment."""

    def changes_since(self, sent: Any) -> bytes:
        """What turns the frame last sent, or None, into this one. Empty if they look the same."""


@dataclass(frozen=True, slots=True)
class WholeFrame:
    """A frame that is sent whole whenever any of it changes."""

    data: bytes

    def changes_since(self, sent: "WholeFrame | None") -> bytes:
        return b"" if self == sent else self.data

    @property
    def etag(self) -> str:
        """Made from the viewer's own bytes alone, so it tells them nothing more."""
        return f'"{hashlib.sha256(self.data).hexdigest()[:32]}"'


def view_event(sent: Frame | None, frame: Frame) -> bytes:
    """A server-sent event holding the changes, or nothing when the viewer would see none."""
    changes = frame.changes_since(sent)
    # On bytes, splitlines breaks exactly where an event stream does.
    return changes and b"event: view\ndata: %b\n\n" % b"\ndata: ".join(changes.splitlines())
