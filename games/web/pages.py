"""A live page's body, made from a projection and cut into regions that are sent separately."""

from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.live.frames import Frame
from games.reads.projection import Projection
from games.web.regions import REGIONS, region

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
