"""A file sent to an import page: chosen just now, or carried over from its preview."""

import base64

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.faults import Unreadable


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
