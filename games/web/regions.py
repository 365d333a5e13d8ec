"""A live page's regions. Every command loads this with the template tags, so it imports little."""

import hashlib
import re
import sys
from collections.abc import Callable, Mapping
from copy import deepcopy
from html import escape

from django.template import Context, Template, TemplateSyntaxError
from django.template.loader_tags import BLOCK_CONTEXT_KEY, BlockContext, BlockNode
from django.utils.safestring import SafeString

from games.live.frames import Frame, FramePart
from games.web.reuse import Piece

REGIONS = "live_regions"
WHOLE_PAGE = "page"
# No text can imitate it, since text is escaped.
GAP = re.compile(r"<!--region (\d+)-->")
GAP_BYTES = 2000


class Gap:
    """A region's place in a skeleton, with what it needs in order to be rendered by itself."""

    def __init__(
        self, name: str, context: Context, fill: Callable[[str, Context], FramePart]
    ) -> None:
        self.name, self._fill, self._piece = name, fill, Piece()
        self._context = _detached(context)

    def render(self) -> FramePart:
        return self._piece.render(lambda: self._fill(self.name, _detached(self._context)))


class Skeleton:
    """A page without its regions."""

    def __init__(self, template: Template, variables: Mapping[str, object]) -> None:
        self._gaps: list[Gap] = []
        html = template.render(Context({**variables, REGIONS: self._gaps}))
        self._stretches = GAP.split(html)
        self._revision = short_hash(repr([html, *(gap.name for gap in self._gaps)]))

    def __sizeof__(self) -> int:
        return sum(map(sys.getsizeof, self._stretches)) + GAP_BYTES * len(self._gaps)

    def frame(self) -> Frame:
        """The whole page is sent again only if something outside its regions changed."""
        parts, html = [gap.render() for gap in self._gaps], self._stretches.copy()
        html[1::2] = [parts[int(number)].text for number in html[1::2]]
        frame = {WHOLE_PAGE: _wrapped(WHOLE_PAGE, "".join(html), self._revision)}
        return frame | {gap.name: part for gap, part in zip(self._gaps, parts, strict=True)}


def leave_gap(name: str, context: Context, fill: Callable[[str, Context], FramePart]) -> SafeString:
    gaps = context[REGIONS]
    if gaps is None:
        raise TemplateSyntaxError(f"The region {name!r} is inside a region or a reused piece")
    gaps.append(Gap(name, context, fill))
    return SafeString(f"<!--region {len(gaps) - 1}-->")


def region(name: str, html: str, revised_by: str) -> FramePart:
    return _wrapped(name, html, short_hash(revised_by))


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _wrapped(name: str, html: str, revision: str) -> FramePart:
    attributes = f'id="live-{escape(name)}" class="live" data-revision="{revision}"'
    return FramePart(revision, f'<div {attributes} hx-swap-oob="true">{html}</div>')


def _detached(context: Context) -> Context:
    """A copy that shares nothing which Django changes as it renders."""
    variables = context.flatten() | {REGIONS: None}
    own = Context(variables, context.autoescape, context.use_l10n, context.use_tz)
    own.template = context.template
    own.render_context.template = context.render_context.template
    if blocks := context.render_context.get(BLOCK_CONTEXT_KEY):
        own.render_context[BLOCK_CONTEXT_KEY] = own_blocks = BlockContext()
        own_blocks.blocks.update({name: [*queue] for name, queue in blocks.blocks.items()})
    if isinstance(block := variables.get("block"), BlockNode):
        variables["block"] = block = BlockNode(block.name, block.nodelist)
        block.context = own
    if "forloop" in variables:
        variables["forloop"] = deepcopy(variables["forloop"])
    return own
