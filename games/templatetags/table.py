"""Tags and filters for live pages. docs/architecture.md shows how they fit together."""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any

import segno
from django import template
from django.template.base import FilterExpression, Parser, Token
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from games.live.frames import FramePart
from games.web.regions import REGIONS, leave_gap, region, short_hash
from games.web.reuse import Piece, rendering

register = template.Library()

Json = Mapping[str, Any]
BOLD = re.compile(r"\*\*([^*]+)\*\*")
# A break after a long line that ends no sentence, unless a list item or a time follows.
WRAP = re.compile(
    r"\n(?<=[^\n]{24}\n)(?<![。！？：…」』”）.!?:*]\n) *+(?![\s\-·•—①-⑳]|\* |\d+[.、:：])"
)


class Region(template.Node):
    """Not a simple_block_tag, inside which Django finds no blocks and `block.super` is empty."""

    def __init__(self, nodelist: template.NodeList, arguments: list[FilterExpression]) -> None:
        self.nodelist, self.arguments = nodelist, arguments

    def render(self, context: template.Context) -> SafeString:
        return leave_gap(self.arguments[0].resolve(context), context, self._fill)

    def _fill(self, name: str, context: template.Context) -> FramePart:
        revision = "".join(str(argument.resolve(context)) for argument in self.arguments[1:])
        content = self.nodelist.render(context)
        return region(name, content, revision or content)


class Reused(template.Node):
    def __init__(self, nodelist: template.NodeList) -> None:
        self.nodelist, self.piece = nodelist, Piece()

    def render(self, context: template.Context) -> SafeString:
        make = partial(self._make, context, {})
        return self.piece.render(make, context) if _on_a_live_page() else make()

    def _make(self, context: template.Context, variables: Json) -> SafeString:
        # Every loop reads the loop around it, which would tie the markup to its place there.
        with context.push({"forloop": {}, REGIONS: None, **variables}):
            return self.nodelist.render(context)


class Each(Reused):
    def __init__(self, nodelist: template.NodeList, name: str, items: FilterExpression) -> None:
        super().__init__(nodelist)
        self.name, self.items = name, items

    def render(self, context: template.Context) -> SafeString:
        def make(item: object) -> SafeString:
            return self._make(context, {self.name: item})

        items = self.items.resolve(context) or ()
        if _on_a_live_page():
            return SafeString("".join(self.piece.render_each(items, make, context)))
        return SafeString("".join(map(make, items)))


def _on_a_live_page() -> bool:
    return rendering.get(None) is not None


@register.tag
def live(parser: Parser, token: Token) -> Region:
    """A region, replaced when its content changes or, if one is given, when its revision does."""
    arguments = [parser.compile_filter(argument) for argument in token.split_contents()[1:]]
    nodelist = parser.parse(("endlive",))
    parser.delete_first_token()
    return Region(nodelist, arguments)


@register.tag
def reuse(parser: Parser, token: Token) -> Reused:
    """Markup that is rendered once for all who would get the same. It cannot see `forloop`."""
    nodelist = parser.parse(("endreuse",))
    parser.delete_first_token()
    return Reused(nodelist)


@register.tag
def each(parser: Parser, token: Token) -> Each:
    """`{% each item in items %}`: a loop whose body is reused, item by item."""
    match token.split_contents():
        case [_tag, name, "in", items]:
            nodelist = parser.parse(("endeach",))
            parser.delete_first_token()
            return Each(nodelist, name, parser.compile_filter(items))
    raise template.TemplateSyntaxError("Write {% each item in items %}")


@register.simple_block_tag
def moveform(content: str, prompt: Json, name: str = "", css: str = "") -> SafeString:
    """A form that answers a prompt. While its markup stays the same, it keeps what was typed."""
    return format_html(
        '<form id="move-{}" class="move {}" data-slot="{}" hx-post="act/" hx-sync="this:drop"'
        " hx-preserve>"
        '<input type="hidden" name="promptId" value="{}">'
        '<input type="hidden" name="seat" value="{}">{}</form>',
        short_hash(json.dumps([prompt["id"], name, content])),
        css,
        prompt["slot"] or "owed",
        prompt["id"],
        prompt.get("seat", ""),
        content,
    )


@register.filter
def slot(prompts: Iterable[Json], name: str) -> list[Json]:
    return [prompt for prompt in prompts if prompt["slot"] == name]


@register.filter
def by_id(items: Iterable[Json], wanted: str) -> Json | None:
    for item in items:
        if item["id"] == wanted:
            return item
    return None


@register.filter
def marking_mine(items: Iterable[Json], own_id: str) -> list[Json]:
    """Sets `mine` on one item, so that the markup of the others is the same for every viewer."""
    return [{**item, "mine": True} if item["id"] == own_id else item for item in items]


@register.filter
def all_ai_but(seats: Iterable[Json], own_id: str) -> bool:
    return all(seat["ai"] for seat in seats if seat["id"] != own_id)


@register.filter
def key(mapping: Json, name: str) -> Any:
    return mapping.get(name)


@register.filter
def pluck(items: Iterable[Json], name: str) -> list[Any]:
    return [item[name] for item in items]


@register.filter
def having(items: Iterable[Json], name: str) -> list[Json]:
    return [item for item in items if item[name]]


@register.filter
def public(lines: Iterable[Json]) -> list[Json]:
    return [line for line in lines if not line["private"]]


@register.filter
def since_heading(lines: Sequence[Json]) -> list[Json]:
    """The lines of the present night, day or phase, newest first."""
    return list(takewhile(lambda line: not line["data"].get("heading"), reversed(lines)))


@register.filter
def latest_of_kinds(lines: Iterable[Json], kinds: str) -> Json | None:
    """`lines` come newest first."""
    return next((line for line in lines if line["kind"] in kinds.split()), None)


@register.filter
def newest_first(lines: Iterable[Json]) -> list[Json]:
    """Each heading stays above the lines that belong to it."""
    sections: list[list[Json]] = [[]]
    for line in lines:
        if line["data"].get("heading"):
            sections.append([line])
        else:
            sections[-1].insert(int(len(sections) > 1), line)
    return [line for section in reversed(sections) for line in section]


@register.filter
def prose(text: str) -> SafeString:
    """As `verbatim`, but joining the lines that an author wrapped in mid-sentence."""
    text = str(text)
    return verbatim(WRAP.sub(lambda gap: " " if text[gap.start() - 1].isascii() else "", text))


@register.filter
def verbatim(text: str) -> SafeString:
    """An author's text: its **bold** is shown, and any markup in it is not."""
    return mark_safe(BOLD.sub(r"<strong>\1</strong>", escape(str(text).strip("\n"))))


@register.simple_tag
def ring_position(index: int, count: int) -> str:
    """Seats go clockwise from the top, evenly spaced round a rounded rectangle."""
    x, y = _ring()[round((index + 0.5) / count * len(_ring())) % len(_ring())]
    return f"--x:{x:.3f};--y:{y:.3f}"


@lru_cache(maxsize=1)
def _ring() -> list[tuple[float, float]]:
    """Points at equal steps along a superellipse, which leaves more room than a circle."""
    angles = (math.tau * step / 20_000 for step in range(20_000))
    points = [(0.0, -1.0)]
    for angle in angles:
        x, y = (math.copysign(abs(v) ** 0.5, v) for v in (math.sin(angle), -math.cos(angle)))
        while (gap := math.dist(points[-1], (x, y))) >= 0.01:
            last_x, last_y = points[-1]
            points.append((last_x + (x - last_x) * 0.01 / gap, last_y + (y - last_y) * 0.01 / gap))
    return points


@register.filter
@lru_cache(maxsize=256)
def qr_code(url: str) -> SafeString:
    return mark_safe(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", border=3))
