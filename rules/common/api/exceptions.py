"""The API's errors are RFC 9457 problems. `games.api.exceptions` turns exceptions into them."""

from http import HTTPStatus

from django.http import JsonResponse
from rest_framework.exceptions import APIException

MEDIA_TYPE = "application/problem+json"


class Problem(APIException):
    def __init__(self, status: int, code: str, detail: str) -> None:
        self.status_code, self.default_code = status, code
        super().__init__(detail)


def problem_response(status: int, code: str, detail: str) -> JsonResponse:
    body = {
        "type": f"urn:tableside:problem:{code.replace('_', '-')}",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
    }
    return JsonResponse(
        body, status=status, content_type=MEDIA_TYPE, json_dumps_params={"ensure_ascii": False}
    )
