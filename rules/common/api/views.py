"""What all content routes share: refusals, pages, ETags and reading a body."""

from typing import Any

from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.exceptions import APIException
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.serializers import IntegerField, Serializer

from rules.common.api.validation import check_keys

# The site's exception handler words every refusal, and its routes declare this component.
PROBLEMS: dict[Any, Any] = {
    ("4XX", "application/problem+json"): OpenApiResponse(
        {"$ref": "#/components/schemas/Problem"}, "The refusal."
    )
}
ETAG = OpenApiParameter(
    "ETag", str, "header", description="Names this state of the draft.", response=[200, 201]
)


def if_match(required: bool = False) -> OpenApiParameter:
    description = "The draft's ETag, or `*`. Any other is refused with 412."
    return OpenApiParameter("If-Match", str, "header", required, description)


class Problem(APIException):
    def __init__(self, status: int, code: str, detail: str) -> None:
        self.status_code, self.default_code = status, code
        super().__init__(detail)


class PageQuery(Serializer[Any]):
    limit = IntegerField(required=False, min_value=0)
    offset = IntegerField(required=False, min_value=0)


class Pages(LimitOffsetPagination):
    default_limit = 50
    max_limit = 200

    def get_limit(self, request: Request) -> int | None:
        # DRF would pass over a malformed value, and answer with the wrong page.
        valid(PageQuery, request.query_params)
        return super().get_limit(request)

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        parameters = super().get_schema_operation_parameters(view)
        return [each | {"schema": {"type": "integer", "minimum": 0}} for each in parameters]


def body_of(request: Request, limit: int) -> bytes:
    """The bytes as sent, whatever their Content-Type claims."""
    data: bytes = request.stream.read(limit + 1) if request.stream else b""
    if len(data) > limit:
        raise Problem(413, "too-large", _("The body is over %(limit)s bytes") % {"limit": limit})
    return data


def valid(shape: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    check_keys(serializer, data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def check_etag(request: Request, current: str, *, required: bool = False) -> None:
    """Refuse a write unless the content is still as the caller last saw it."""
    header = request.headers.get("If-Match")
    if header is None and required:
        message = _("Send the draft's ETag in If-Match, so that nobody's edit is overwritten.")
        raise Problem(428, "etag-required", message)
    # A proxy that compresses a reply marks its ETag as weak.
    etags = {etag.removeprefix("W/") for etag in parse_etags("*" if header is None else header)}
    if not etags:
        raise Problem(412, "outdated", _("Send the ETag in If-Match as it came, with its quotes."))
    if "*" not in etags and current not in etags:
        raise Problem(412, "outdated", _("The draft has changed since you read it. Read it again."))
