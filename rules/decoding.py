"""Turn a file's bytes into text."""

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from rules.faults import Unreadable


def text_of(data: bytes) -> str:
    """Raises Unreadable."""
    # Scoring how the text looks refuses tables of symbols, and takes a short text in UTF-8 for
    # GB18030. With a sample of one byte and a high threshold, valid UTF-8 always wins.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "gb18030"],
        preemptive_behaviour=False,
        steps=1,
        chunk_size=1,
        threshold=10,
    ).best()
    if match is None:
        message = _("This is not text in UTF-8, UTF-16 or GB18030. Save the file as UTF-8.")
        raise Unreadable.at(None, message)
    return str(match)
