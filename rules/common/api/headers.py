"""The request headers that the API reads: `Authorization`, `If-Match` and `If-None-Match`."""

from typing import cast

from django.http import HttpRequest
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.authentication import get_authorization_header
from rest_framework.request import Request

from rules.common.api.exceptions import Problem

ETAG = OpenApiParameter(
    "ETag", str, "header", description="Names this state of the draft.", response=[200, 201]
)


def if_match(required: bool = False) -> OpenApiParameter:
    description = "The draft's ETag, or `*`. Any other is refused with 412."
    return OpenApiParameter("If-Match", str, "header", required, description)


def check_etag(request: Request, current: str, *, required: bool = False) -> None:
    """Refuse a write unless the content is still as the caller last saw it."""
    header = request.headers.get("If-Match")
    if header is None and required:
        message = _("Send the draft's ETag in If-Match, so that nobody's edit is overwritten.")
        raise Problem(428, "etag-required", message)
    etags = _etags_in("*" if header is None else header)
    if not etags:
        raise Problem(412, "outdated", _("Send the ETag in If-Match as it came, with its quotes."))
    if "*" not in etags and current not in etags:
        raise Problem(412, "outdated", _("This has changed since you read it. Read it again."))


def is_unchanged(request: Request, current: str) -> bool:
    """Whether `If-None-Match` says that the caller has this state already."""
    header = request.headers.get("If-None-Match", "")
    # One that has lost its quotes counts, or that client's long poll would spin.
    return not (_etags_in(header) or {f'"{header}"'}).isdisjoint(("*", current))


def _etags_in(header: str) -> set[str]:
    # A proxy that compresses a reply marks its ETag as weak.
    return {etag.removeprefix("W/") for etag in parse_etags(header)}


def bearer_token(request: HttpRequest) -> str | None:
    """What follows `Bearer`, valid or not. None if the request does not use that scheme."""
    scheme, *rest = get_authorization_header(cast(Request, request)).split(maxsplit=1) or [b""]
    return b"".join(rest).rstrip().decode("latin-1") if scheme.lower() == b"bearer" else None
