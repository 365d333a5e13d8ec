"""What a viewer is sent, in parts, and how much of it needs sending again."""

import sys
from typing import NamedTuple


class FramePart(NamedTuple):
    """A piece of a frame, sent again only when its revision changes."""

    revision: str
    text: str

    def __sizeof__(self) -> int:
        return sys.getsizeof(self.text)


Frame = dict[str, FramePart]


def changes(sent: Frame, frame: Frame) -> bytes:
    """A `view` event holding the parts that differ, or nothing when the viewer sees no change."""
    fresh = [
        part.text
        for name, part in frame.items()
        if name not in sent or sent[name].revision != part.revision
    ]
    if not fresh:
        return b""
    # On bytes, splitlines breaks exactly where an event stream does.
    lines = "\n".join(fresh).encode().splitlines()
    return b"event: view\ndata: %b\n\n" % b"\ndata: ".join(lines)


def revisions(frame: Frame) -> Frame:
    """As much of a frame as needs keeping once it has been sent."""
    return {name: FramePart(part.revision, "") for name, part in frame.items()}
