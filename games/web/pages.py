"""A live page's body, made from a projection and cut into regions that are sent separately."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.template import Template
from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.live.frames import Frame
from games.reads.projection import Projection
from games.web.regions import WHOLE_PAGE as WHOLE_PAGE
from games.web.regions import Skeleton
from games.web.reuse import Piece, Rendering, Watched, rendering


@dataclass(frozen=True)
class Page:
    name: str
    # For QR codes.
    base_url: str

    def __call__(self, view: Projection) -> Frame:
        found: Any = get_template(self._template(view))
        template = found.template
        variables = {"view": Watched(), "page": self.name, "base_url": self.base_url}
        setting = template, get_language(), self.name, self.base_url
        # Named here, and not filtered in a template, so that seats can share what is made from it.
        public_log = [line for line in view["log"] if not line["private"]]
        before = rendering.set(Rendering(view | {"public_log": public_log}, setting))
        try:
            return _outside_regions(template).render(lambda: Skeleton(template, variables)).frame()
        finally:
            rendering.reset(before)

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


@lru_cache(maxsize=64)
def _outside_regions(template: Template) -> Piece:
    return Piece()
