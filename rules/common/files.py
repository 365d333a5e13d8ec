"""Files that people send: taking one from an import page, and turning its bytes into text."""

import base64
from contextlib import suppress

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable

# What Windows saves in China, in Taiwan and Hong Kong, and in the West.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "gb18030", "big5hkscs", "cp1252")


def text_of(data: bytes | str) -> str:
    """Raises Unreadable. Pass the site's own files as text, since chardet takes 36 MB to load."""
    if isinstance(data, str):
        return data
    import chardet

    encoding = chardet.detect(
        data,
        include_encodings=ENCODINGS,
        max_bytes=len(data) + 1,
        no_match_encoding="gb18030",
        compat_names=False,
    )["encoding"]
    if encoding:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).removeprefix("\ufeff")
    message = _(
        "This is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252. Save the file as UTF-8."
    )
    raise Unreadable.at(None, message)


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
