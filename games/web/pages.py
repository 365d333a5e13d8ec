"""A live page's body, made from a projection and cut into regions that are sent separately."""

import hashlib
from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.live.watch import Frame, Part
from games.reads.projection import Projection

REGIONS = "live_regions"
WHOLE_PAGE = "page"


@dataclass(frozen=True)
class Page:
    name: str
    # For QR codes.
    base_url: str

    def __call__(self, view: Projection) -> Frame:
        regions: Frame = {}
        context = {"view": view, "page": self.name, "base_url": self.base_url, REGIONS: regions}
        html = render_to_string(self._template(view), context)
        skeleton: str = html
        for part in regions.values():
            skeleton = skeleton.replace(part.text, "")
        # So the whole page is sent again only if something outside its regions changed.
        return {WHOLE_PAGE: region(WHOLE_PAGE, html, skeleton), **regions}

    def body(self, view: Projection) -> SafeString:
        return mark_safe(self(view)[WHOLE_PAGE].text)

    def _template(self, view: Projection) -> str:
        if self.name == "join":
            return "games/player/join.html"
        # Not by the page's name: with no DM, the tablet shows what the big screen does.
        who = "player" if view["viewer"] == "seat" else view["viewer"]
        if view["status"] == "lobby":
            return f"games/{who}/lobby.html"
        return f"games/{view['game']}/{who}.html"


def region(name: str, html: str, revised_by: str) -> Part:
    revision = short_hash(revised_by)
    wrapped = format_html(
        '<div id="live-{}" class="live" data-revision="{}" hx-swap-oob="true">{}</div>',
        name,
        revision,
        mark_safe(html),
    )
    return Part(revision, wrapped)


def short_hash(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
