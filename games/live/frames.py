"""What a viewer is sent, in parts, and how much of it needs sending again."""

from typing import NamedTuple


class Part(NamedTuple):
    """A piece of a frame, sent again only when its revision changes."""

    revision: str
    text: str


Frame = dict[str, Part]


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
    return b"event: view\n" + b"".join(b"data: " + line + b"\n" for line in lines) + b"\n"
