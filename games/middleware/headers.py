"""Response headers: `no-store`, and the content security policy."""

from collections.abc import Callable

from csp.constants import SELF
from csp.decorators import csp_replace
from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def never_store(get_response: Handler) -> Handler:
    """Keep every page out of caches and the back button: most of them hold a secret."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Cache-Control"] = "no-store"
        return response

    return middleware


# In the studio, but not drawn by unfold.
PLAIN_PAGES = ("studio-frame", "studio-print")

framed_by_the_site = csp_replace({"frame-ancestors": [SELF]})


class PagePolicy(CSPMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A move's reply and a poll's are no documents, and are spared the cost.
        if response.status_code in (204, 304) or response.get("Content-Type") == "application/json":
            return response
        return super().process_response(request, response)

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        parts.update = _allowances(request) | (parts.update or {})
        return parts


def _allowances(request: HttpRequest) -> dict[str, list[str]]:
    name = (request.resolver_match and request.resolver_match.url_name) or ""
    allowed: dict[str, list[str]] = {}
    for start, more in settings.CONTENT_SECURITY_ALLOWANCES.items():
        if request.path_info.startswith(start) and name not in PLAIN_PAGES:
            allowed |= more
    return allowed
