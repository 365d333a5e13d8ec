"""What the script routes share: who may call them, how they read a body, and how they refuse."""

from typing import Any, cast

from django.contrib.auth.models import User
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.exceptions import APIException, NotFound
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from scripts_app.drafts import find_script, fingerprint
from scripts_app.faults import Unhostable, Unreadable
from scripts_app.models import Script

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


class IsEditor(BasePermission):
    """The admin's own permissions. A table's tokens belong to no account, and have none."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method in ("GET", "HEAD", "OPTIONS"):
            return may(request, "view") or may(request, "change")
        return all(may(request, action) for action in view.needs.get(request.method, ("change",)))


class Pages(LimitOffsetPagination):
    default_limit = 50
    max_limit = 200


class EditorView(APIView):
    permission_classes = [IsEditor]
    # By method, where a write needs something other than `change_script`.
    needs: dict[str, tuple[str, ...]] = {}

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, Unreadable):
            exc = Problem(422, "unreadable", str(exc))
        elif isinstance(exc, Unhostable):
            exc = Problem(422, "not-publishable", str(exc))
        return super().handle_exception(exc)


def may(request: Request, action: str) -> bool:
    return request.user.has_perm(f"scripts_app.{action}_script")


def editor(request: Request) -> User:
    return cast(User, request.user)


def script_or_404(script_id: str) -> Script:
    script = find_script(script_id)
    if script is None:
        raise NotFound(_("There is no script with the id “%(id)s”.") % {"id": script_id[:40]})
    return script


def etag_of(script: Script) -> str:
    return f'"{fingerprint(script)}"'


def draft_to_change(request: Request, script_id: str, *, needs_etag: bool = False) -> Script:
    """Lock a draft for this transaction, provided that it is still as the caller last saw it."""
    script = Script.objects.select_for_update().get(pk=script_or_404(script_id).pk)
    header = request.headers.get("If-Match")
    if header is None and needs_etag:
        message = _("Send the draft's ETag in If-Match, so that nobody's edit is overwritten.")
        raise Problem(428, "etag-required", message)
    # A proxy that compresses a reply marks its ETag as weak.
    etags = {etag.removeprefix("W/") for etag in parse_etags("*" if header is None else header)}
    if "*" not in etags and etag_of(script) not in etags:
        raise Problem(412, "outdated", _("The draft has changed since you read it. Read it again."))
    return script


def body_of(request: Request, limit: int) -> bytes:
    """The bytes as sent, whatever their Content-Type claims."""
    data: bytes = request.stream.read(limit + 1) if request.stream else b""
    if len(data) > limit:
        raise Problem(413, "too-large", _("The body is over %(limit)s bytes") % {"limit": limit})
    return data


def valid(shape: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
