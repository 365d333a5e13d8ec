"""Which template shows a projection, and rendering it as a frame of a live page."""

from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString

from games.live.frames import Frame
from games.reads.view import Projection
from games.web.jinja import macro_of
from games.web.regions import Region, Rendering, live, rendering
from rules.common.translation import Worder


@dataclass(frozen=True, slots=True)
class PageFrame:
    body: Region
    # What its wordings depended on: the language, and what each seat is called.
    names: tuple[str, object]

    def changes_since(self, sent: "PageFrame | None") -> bytes:
        return self.body.changes_since(sent.body if sent else None)


@dataclass(frozen=True)
class Page:
    # "dm", "seat", "screen" or "join".
    name: str
    # For QR codes.
    base_url: str
    # On the join page, the member whose phone this is.
    offered_name: str = ""

    def __call__(self, view: Projection, last: Frame | None, shared: dict[str, Any]) -> PageFrame:
        names = view.worder.language, view.worder.names
        reusable = isinstance(last, PageFrame) and last.names == names
        before = {"page": last.body} if reusable else {}  # type: ignore[union-attr]
        now = Rendering(view.worder, shared, before)
        outer = rendering.set(now)
        try:
            live("page", macro_of(self._template(view), "body"), view, self)
        finally:
            rendering.reset(outer)
        body = now.inner["page"]
        # A stream keeps its last frame, and has no more use for the projection.
        body.call = ()
        return PageFrame(body, names)

    def body(self, view: Projection) -> SafeString:
        return SafeString(self(view, None, {}).body.markup().decode())

    def _template(self, view: Projection) -> str:
        # Once the table has moved on, a phone that had no seat here is shown how the game ended.
        if self.name == "join" and not view.evening.next:
            return "lobby/join.jinja"
        # Not by the page's name: with no DM, the tablet shows what the big screen does.
        who = "player" if view.viewer == "seat" else view.viewer
        return f"{'lobby' if view.status == 'lobby' else view.game}/{who}.jinja"


def render_macro(template: str, name: str, worder: Worder, *arguments: Any) -> SafeString:
    """Markup that is not live, such as a dialog's."""
    outer = rendering.set(Rendering(worder, {}, {}))
    try:
        return SafeString(macro_of(template, name)(*arguments))
    finally:
        rendering.reset(outer)
