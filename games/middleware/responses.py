"""A middleware's refusal, in the form that its caller understands."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.web.permissions import refused
from rules.common.api.exceptions import problem_response

CODES = {
    400: "invalid",
    408: "too-slow",
    411: "length-required",
    413: "too-large",
    429: "throttled",
}


def refusal(request: HttpRequest, status: int, message: str, retry_after: int = 0) -> HttpResponse:
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = problem_response(status, CODES[status], message)
    elif request.headers.get("HX-Request"):
        # On any other status a table's page reloads, and what was typed is lost.
        response = refused(message)
    else:
        response = render(request, "refused.html", {"reason": message}, status=status)
    if retry_after:
        response["Retry-After"] = retry_after
    return response
