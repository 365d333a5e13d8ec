"""The OpenAPI document, and the page that browses it."""

import threading
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer2

_generating = threading.Lock()


@require_safe
def document(request: HttpRequest) -> HttpResponse:
    with _generating:
        return HttpResponse(_document(), content_type="application/json")


@require_safe
def browser(request: HttpRequest) -> HttpResponse:
    return render(request, "games/api_docs.html")


@cache
def _document() -> bytes:
    """Made once: it takes a second, and anyone may ask for it."""
    with translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        text: bytes = OpenApiJsonRenderer2().render(schema, renderer_context={})
    return text
