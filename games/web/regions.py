"""A live page as a tree of regions, each rendered and sent again only when it changes.

A region is a macro with its arguments. A macro can read nothing else, so equal arguments give
equal markup. That lets a region be reused from the viewer's last frame, or from another viewer
who passed the same arguments, and nobody can get markup made from values that they do not have.
"""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from rules.common.translation import Worder

Macro = Callable[..., str]

# Stands for an inner region in its parent's markup. No text can imitate it, as text is escaped.
GAP = re.compile(rb"<!--region (\d+)-->")
# What a person can type in, open or scroll. A reconnecting page skips these if it has them.
HAS_STATE = re.compile(rb"<(?:form|button|details|section)")
FIRST_TAG = re.compile(rb"<[\w-]+")


@dataclass(slots=True, eq=False)
class Region:
    name: str
    # The macro, then its arguments.
    call: tuple[Any, ...]
    # One element, with a gap for each of `inner`.
    html: bytes
    inner: dict[str, "Region"]

    def markup(self) -> bytes:
        if not self.inner:
            return self.html
        inner = list(self.inner.values())
        return GAP.sub(lambda gap: inner[int(gap[1])].markup(), self.html)

    def changes_since(self, sent: "Region | None") -> bytes:
        """Elements for htmx to swap in, by their ids."""
        if sent is self:
            return b""
        if sent is None:
            # A page that reconnects skips each element that it already has, and so keeps its state.
            return b"".join(region.swap() for region in self.walk())
        if sent.html != self.html:
            return self.swap()
        # Equal markup has the same inner regions, in the same order.
        pairs = zip(self.inner.values(), sent.inner.values(), strict=True)
        return b"".join([now.changes_since(then) for now, then in pairs if now is not then])

    def swap(self) -> bytes:
        return self.markup().replace(b" id=", b' hx-swap-oob="true" id=', 1)

    def walk(self) -> Iterator["Region"]:
        yield self
        for region in self.inner.values():
            yield from region.walk()


class FixedRegion(Region):
    """Sent only with its parent, and never by itself."""

    def changes_since(self, sent: Region | None) -> bytes:
        return b""

    def walk(self) -> Iterator[Region]:
        return iter(())


@dataclass(slots=True, eq=False)
class ListRegion(Region):
    """A list that is mended item by item. `html` is only its opening tag."""

    items: list[bytes] = field(default_factory=list)
    # The last changes worked out, and from which items. Most viewers ask for the same.
    _last: tuple[list[bytes], bytes] | None = None

    def markup(self) -> bytes:
        return b"%b%b</ol>" % (self.html, b"".join(self.items))

    def changes_since(self, sent: Region | None) -> bytes:
        if sent is self:
            return b""
        if not isinstance(sent, ListRegion) or sent.html != self.html:
            return self.swap()
        if self._last is None or self._last[0] is not sent.items:
            self._last = sent.items, min(self._edits(sent.items), self.swap(), key=len)
        return self._last[1]

    def _edits(self, old: list[bytes]) -> bytes:
        """From the bottom up, so that no edit moves the items that the next one counts."""
        edits = []
        steps = SequenceMatcher(None, old, self.items, autojunk=False).get_opcodes()
        for kind, start, end, new_start, new_end in reversed(steps):
            if kind in ("delete", "replace"):
                for number in range(end, start, -1):
                    edits.append(_edit(f"delete:{self._item(number)}"))
            if kind in ("insert", "replace"):
                top = f"afterbegin:#live-{self.name}"
                place = f"afterend:{self._item(start)}" if start else top
                edits.append(_edit(place, *self.items[new_start:new_end]))
        return b"".join(edits)

    def _item(self, number: int) -> str:
        return f"#live-{self.name}>:nth-child({number})"


def _edit(swap: str, *items: bytes) -> bytes:
    return b'<ol hx-swap-oob="%b">%b</ol>' % (swap.encode(), b"".join(items))


@dataclass(slots=True)
class Rendering:
    """One viewer's page while it is being rendered."""

    worder: Worder
    # By name, the regions last made for any viewer of this move in this language.
    shared: dict[str, Region]
    # The inner regions of the one being rendered: as they were, and so far.
    before: dict[str, Region]
    inner: dict[str, Region] = field(default_factory=dict)


rendering: ContextVar[Rendering] = ContextVar("rendering")


def live(name: str, *call: Any) -> Markup:
    """`live("timer", timer, view.timer)` puts `timer(view.timer)` in a region of that name."""
    return _place(_in_a_div, name, call)


def live_element(name: str, *call: Any) -> Markup:
    """As `live` with no wrapper, for a macro that makes one element, such as a list's item."""
    return _place(_as_it_is, name, call)


def live_once(name: str, *call: Any) -> Markup:
    """As `live` for a text that saves as it is typed, whose echo must not replace the typing."""
    return _place(_fixed, name, call)


def live_list(name: str, css: str, macro: Macro, items: Sequence[Any], *arguments: Any) -> Markup:
    """An `<ol>` of `macro(item, *arguments)`. Only the items that come or go are sent."""
    return _place(_listed, name, (macro, arguments, css, items))


def _place(make: Callable[..., Region], name: str, call: tuple[Any, ...]) -> Markup:
    now = rendering.get()
    region = now.shared.get(name)
    if region is None or region.call != call:
        region = before = now.before.get(name)
        if region is None or region.call != call:
            region = make(now, name, call, before)
        else:
            # Equal, but the next viewer's are these very objects, which compare at once.
            region.call = call
        now.shared[name] = region
    inner = now.inner
    inner[name] = region
    return _GAPS[len(inner) - 1]


def _in_a_div(now: Rendering, name: str, call: tuple[Any, ...], before: Region | None) -> Region:
    html, inner = _render(now, call, before)
    return _region(name, call, b'<div class="live">%b</div>' % html, inner, before)


def _as_it_is(now: Rendering, name: str, call: tuple[Any, ...], before: Region | None) -> Region:
    return _region(name, call, *_render(now, call, before), before)


def _fixed(now: Rendering, name: str, call: tuple[Any, ...], before: Region | None) -> Region:
    return FixedRegion(name, call, _in_a_div(now, name, call, before).html, {})


def _listed(now: Rendering, name: str, call: tuple[Any, ...], before: Region | None) -> Region:
    macro, arguments, css, items = call
    known = {}
    if isinstance(before, ListRegion) and before.call[:2] == call[:2]:
        known = dict(zip(map(id, before.call[3]), before.items, strict=True))
    made = [known.get(id(item)) or macro(item, *arguments).strip().encode() for item in items]
    # It has no revision, which its edits would leave out of date.
    return ListRegion(name, call, f'<ol id="live-{name}" class="{css}">'.encode(), {}, made)


def _render(
    now: Rendering, call: tuple[Any, ...], before: Region | None
) -> tuple[bytes, dict[str, Region]]:
    outer = now.before, now.inner
    now.before, now.inner = before.inner if before else {}, {}
    html, inner = str.strip(call[0](*call[1:])).encode(), now.inner
    now.before, now.inner = outer
    return html, inner


def _region(
    name: str, call: tuple[Any, ...], html: bytes, inner: dict[str, Region], before: Region | None
) -> Region:
    html = _cached_with_id(name, html, tuple(inner)) if inner else _with_id(name, html, ())
    # Equal markup is held once, and then compares at once.
    return Region(name, call, before.html if before and before.html == html else html, inner)


def _with_id(name: str, html: bytes, inner: tuple[str, ...]) -> bytes:
    attributes = f' id="live-{escape(name)}"'.encode()
    if inner or HAS_STATE.search(html):
        attributes += b' data-revision="%b"' % short_hash(html + str(inner).encode()).encode()
    tag = FIRST_TAG.match(html)
    assert tag, f"The region {name} must be one element"
    return tag[0] + attributes + html[tag.end() :]


# What stands around other regions is mostly the same for every viewer, move after move.
_cached_with_id = lru_cache(maxsize=256)(_with_id)


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class _Gaps(dict[int, Markup]):
    def __missing__(self, number: int) -> Markup:
        gap = self[number] = Markup(f"<!--region {number}-->")
        return gap


_GAPS = _Gaps()
