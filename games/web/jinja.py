"""The Jinja2 environment of the table pages: wording, white space, and what macros may call."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.template import engines
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from jinja2 import Environment, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from games.reads import log
from games.web import regions, ring
from games.web.jinja_code import DirectCode, active_worder, word
from rules.common.markdown import excerpt
from rules.common.translation import translated
from rules.engines.core.wording import Text, Wording
from rules.templatetags.prose import markdown, prose, rich, verbatim

LINE_BREAK = re.compile(r"\s*\n\s*")
MARKS = Path(__file__).parents[1] / "static" / "games" / "marks.json"


class FoldLines(Extension):
    """A template's line break, with its indentation, is sent as one space. Users' text is not."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        after_a_tag = False
        for token in stream:
            before_a_tag = stream.current.type == "block_begin"
            if token.type != "data":
                yield token
            elif not (after_a_tag and before_a_tag and LINE_BREAK.fullmatch(token.value)):
                yield Token(token.lineno, "data", LINE_BREAK.sub(" ", token.value))
            after_a_tag = token.type == "block_end"


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    env = Environment(extensions=[FoldLines], **options)
    env.code_generator_class = DirectCode
    env.globals |= {
        "_": gettext,
        "pgettext": pgettext,
        "ngettext": ngettext,
        "url": lambda name, *arguments: reverse(name, args=arguments),
        "static": static,
        "live": regions.live,
        "live_element": regions.live_element,
        "live_once": regions.live_once,
        "live_list": regions.live_list,
        "ring": ring,
    }
    env.filters |= {
        "word": word,
        "join": join,
        "prose": lambda text: Markup(prose(word(text))),
        "verbatim": lambda text: Markup(verbatim(word(text))),
        "markdown": lambda text: Markup(markdown(text)),
        "rich": lambda text: Markup(rich(text)),
        "excerpt": excerpt,
        "newest_first": log.newest_first,
        "since_heading": log.since_heading,
        "drawing": drawing,
        "qr_code": qr_code,
        "short_hash": lambda text: regions.short_hash(text.encode()),
    }
    return env


def macro_of(template: str, name: str) -> regions.Macro:
    return _load(template, name) if settings.DEBUG else _loaded(template, name)


def _load(template: str, name: str) -> regions.Macro:
    module = engines["jinja2"].env.get_template(template).module  # type: ignore[attr-defined]
    macro: regions.Macro = getattr(module, name)
    return macro


_loaded = cache(_load)


def join(values: Iterable[Wording], separator: str) -> str:
    return separator.join(str(word(value)) for value in values)


def gettext(message: str, **values: Any) -> str:
    worder = active_worder()
    return worder.word(Text(message, values)) if values else translated(worder.language, message)


def pgettext(context: str, message: str) -> str:
    return _in_context(active_worder().language, context, message)


def ngettext(one: str, many: str, count: int, **values: Any) -> str:
    worded = {name: word(value) for name, value in values.items()}
    return translation.ngettext(one, many, count) % worded


def drawing(role_id: str) -> str:
    """A role's mark as an SVG path, if it has one. Inlined, since a fetch would tell the role."""
    return _marks().get(role_id, "")


@lru_cache(maxsize=256)
def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", border=3))


@cache
def _in_context(active_language: str, context: str, message: str) -> str:
    return translation.pgettext(context, message)


@cache
def _marks() -> dict[str, str]:
    marks: dict[str, str] = json.loads(MARKS.read_bytes())
    return marks
