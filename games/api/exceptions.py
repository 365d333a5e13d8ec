"""The API's one exception handler: it answers every error as a problem."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.db.models import ProtectedError
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import views
from rest_framework.exceptions import (
    APIException,
    AuthenticationFailed,
    ErrorDetail,
    NotAuthenticated,
    NotFound,
    ValidationError,
)

from games.reads.access import Access, NoAccess
from games.reads.rooms import ROOM_CLOSED, RoomClosed
from rules.common.api.exceptions import problem_response
from rules.common.errors import Faulty
from rules.common.translation import word
from rules.engines.core.wording import Refused

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
ROOM_CODE_FOR_ID = re.compile(r"/sessions/\w{4,8}/")
REFUSAL_STATUS = {"not-your-move": 409, "stale-prompt": 409, "not-your-seat": 403}


def exception_handler(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    if isinstance(error, Refused):
        return problem_response(REFUSAL_STATUS.get(error.code, 422), error.code, word(error.text))
    if isinstance(error, Faulty):
        return problem_response(422, error.code, str(error))
    if isinstance(error, ProtectedError):
        return problem_response(409, "in-use", _("Other content still refers to this."))
    if isinstance(error, RequestDataTooBig):
        limit = {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE}
        return problem_response(413, "too-large", _("The body is over %(limit)s bytes") % limit)
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("The database cannot be used: %s", error)
        response = problem_response(
            503, "unavailable", _("The site cannot store anything now. Try again.")
        )
        response["Retry-After"] = RETRY_SECONDS
        return response
    if isinstance(error, RoomClosed):
        return problem_response(404, "room-closed", word(ROOM_CLOSED))
    if isinstance(error, NoAccess) and not isinstance(context["request"].auth, Access):
        error = NotFound(_("There is no such table"))
    elif isinstance(error, NoAccess):
        error = AuthenticationFailed(_("That token is not valid, or has been revoked"))
    if isinstance(error, NotAuthenticated):
        error.detail = ErrorDetail(_("Send a token, in the header Authorization: Bearer TOKEN"))
    if isinstance(error, Http404):
        error = NotFound()
    standard = views.exception_handler(error, context)
    if standard is None:
        return None
    code = error.default_code if isinstance(error, APIException) else "error"
    detail = standard.data if isinstance(error, ValidationError) else standard.data["detail"]
    response = problem_response(standard.status_code, code, " ".join(_sentences(detail)))
    for header in ("WWW-Authenticate", "Retry-After"):
        if header in standard:
            response[header] = standard[header]
    return response


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    if not request.path.endswith("/"):
        return problem_response(
            404, "not-found", _("There is no such route. Routes end with a slash.")
        )
    if ROOM_CODE_FOR_ID.search(request.path):
        detail = _("A table's id is a UUID. /api/v1/rooms/CODE/ finds it from a room code.")
        return problem_response(404, "not-found", detail)
    return problem_response(
        404, "not-found", _("There is no such route. /api/v1/docs/ lists them all.")
    )


def _sentences(detail: object, path: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for key, value in detail.items():
            yield from _sentences(value, path if key == "non_field_errors" else f"{path}{key}: ")
    elif isinstance(detail, list):
        for item in detail:
            yield from _sentences(item, path)
    else:
        yield f"{path}{detail}"
