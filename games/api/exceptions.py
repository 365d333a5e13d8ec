"""Errors as RFC 9457 problems."""

import logging
import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException, AuthenticationFailed, NotFound, ValidationError
from rest_framework.views import exception_handler

from games.reads.access import Access, NoAccess
from games.reads.rooms import ROOM_CLOSED, RoomClosed
from rules.common.translation import word
from rules.engines.core.wording import Refused

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
ROOM_CODE_FOR_ID = re.compile(r"/sessions/\w{4,8}/")
MEDIA_TYPE = "application/problem+json"
REFUSAL_STATUS = {"not-your-move": 409, "stale-prompt": 409, "not-your-seat": 403}


def problem(status: int, code: str, detail: str) -> JsonResponse:
    body = {
        "type": f"urn:tableside:problem:{code.replace('_', '-')}",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
    }
    return JsonResponse(
        body, status=status, content_type=MEDIA_TYPE, json_dumps_params={"ensure_ascii": False}
    )


def problem_for(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    if isinstance(error, Refused):
        return problem(REFUSAL_STATUS.get(error.code, 422), error.code, word(error.text))
    if isinstance(error, RequestDataTooBig):
        limit = {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE}
        return problem(413, "too-large", _("The body is over %(limit)s bytes") % limit)
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("The database cannot be used: %s", error)
        response = problem(503, "unavailable", _("The site cannot store anything now. Try again."))
        response["Retry-After"] = RETRY_SECONDS
        return response
    if isinstance(error, RoomClosed):
        return problem(404, "room-closed", word(ROOM_CLOSED))
    if isinstance(error, NoAccess) and not isinstance(context["request"].auth, Access):
        error = NotFound(_("There is no such table"))
    elif isinstance(error, NoAccess):
        error = AuthenticationFailed(_("That token is not valid, or has been revoked"))
    if isinstance(error, Http404):
        error = NotFound()
    standard = exception_handler(error, context)
    if standard is None:
        return None
    code = error.default_code if isinstance(error, APIException) else "error"
    detail = standard.data if isinstance(error, ValidationError) else standard.data["detail"]
    response = problem(standard.status_code, code, " ".join(_sentences(detail)))
    for header in ("WWW-Authenticate", "Retry-After"):
        if header in standard:
            response[header] = standard[header]
    return response


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    if not request.path.endswith("/"):
        return problem(404, "not-found", _("There is no such route. Routes end with a slash."))
    if ROOM_CODE_FOR_ID.search(request.path):
        detail = _("A table's id is a UUID. /api/v1/rooms/CODE/ finds it from a room code.")
        return problem(404, "not-found", detail)
    return problem(404, "not-found", _("There is no such route. /api/v1/docs/ lists them all."))


def _sentences(detail: object, path: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for key, value in detail.items():
            yield from _sentences(value, path if key == "non_field_errors" else f"{path}{key}: ")
    elif isinstance(detail, list):
        for item in detail:
            yield from _sentences(item, path)
    else:
        yield f"{path}{detail}"
