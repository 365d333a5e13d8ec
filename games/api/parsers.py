import math
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from rules.engines.core.fields import is_storable

MAX_DEPTH = 32


class BoundedJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            value = super().parse(stream, media_type, {"encoding": "utf-8-sig"})
        except RecursionError:
            raise _too_deep() from None
        except ParseError as error:
            # DRF words this in English only.
            cause = {"cause": error.__context__}
            raise ParseError(_("The body is not valid JSON: %(cause)s") % cause) from None
        _check(value, MAX_DEPTH)
        return value


class AlwaysJSON(DefaultContentNegotiation):
    """Answer whatever `Accept` says: a stream's client asks for events, yet is owed its errors."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _check(value: object, depth_left: int) -> None:
    if isinstance(value, str) and not is_storable(value):
        raise ParseError(_("That is not plain text"))
    if isinstance(value, float) and math.isinf(value):
        raise ParseError(_("That number is too large"))
    if isinstance(value, dict | list):
        if not depth_left:
            raise _too_deep()
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, depth_left - 1)


def _too_deep() -> ParseError:
    return ParseError(_("The body is nested over %(limit)s deep") % {"limit": MAX_DEPTH})
