"""Static files, compressed as they are sent, since there is no collectstatic step to do it in."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware

TEXT = (".css", ".js", ".json", ".svg")


class CompressedStatic(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        # Compressing makes the ETag weak, and WhiteNoise knows only the strong one.
        if held := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = held.removeprefix("W/")
        response: HttpResponseBase = super().serve(static_file, request)
        if response.status_code != 200 or not request.path_info.endswith(TEXT):
            return response
        return GZipMiddleware(self.get_response).process_response(request, response)
