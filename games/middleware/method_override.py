"""`X-HTTP-Method-Override`, for REST clients that cannot send every method."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from games.middleware.headers import Handler
from games.middleware.responses import refusal

# Never a safe method, which would be spared the checks that a write gets.
METHODS = ("PATCH", "PUT", "DELETE")


def override_method(get_response: Handler) -> Handler:
    """Runs ahead of everything that looks at the method, so that all of them see the same one."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        wanted = request.META.get("HTTP_X_HTTP_METHOD_OVERRIDE")
        if wanted is None or request.method != "POST" or not request.path_info.startswith("/api/"):
            return get_response(request)
        method = wanted.strip().upper()
        if method not in METHODS:
            return refusal(request, 400, _("X-HTTP-Method-Override must be PATCH, PUT or DELETE."))
        request.method = request.META["REQUEST_METHOD"] = method
        return get_response(request)

    return middleware
