"""Files that people send: taking one from an import page, and turning its bytes into text."""

import base64

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable


def text_of(data: bytes) -> str:
    """Raises Unreadable."""
    from charset_normalizer import from_bytes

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


def file_of(request: HttpRequest, max_bytes: int) -> bytes:
    """One byte over the limit at most, so that its reader can refuse it."""
    for chosen in request.FILES.getlist("file"):
        return bytes(chosen.read(max_bytes + 1))
    if "carried" not in request.POST:
        raise Unreadable.at(None, _("Choose a file to import."))
    try:
        return base64.b64decode(str(request.POST["carried"]))
    except ValueError as error:
        raise BadRequest("carried must be Base64.") from error
