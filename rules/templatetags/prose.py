"""Showing a script author's text."""

import re

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from rules.common.markdown import to_html

register = template.Library()

BOLD = re.compile(r"\*\*([^*]+)\*\*")
# A break after a long line that ends no sentence, unless a list item or a time follows.
WRAP = re.compile(
    r"\n(?<=[^\n]{24}\n)(?<![。！？：…」』”）.!?:*]\n) *+(?![\s\-·•—①-⑳]|\* |\d+[.、:：])"
)
# A heading, a list, a table, a quotation or an escape.
MARKDOWN = re.compile(r"^ {0,3}(?:(?:#{1,6}|[-*+>]|\d{1,3}[.)]) |\|.*\|)|\\[-*_#.\[|]", re.M)


@register.filter
def prose(text: str) -> SafeString:
    """As `verbatim`, but joining the lines that an author wrapped in mid-sentence."""
    return verbatim(_unwrapped(str(text)))


def _unwrapped(text: str) -> str:
    return WRAP.sub(lambda gap: " " if text[gap.start() - 1].isascii() else "", text)


@register.filter
def verbatim(text: str) -> SafeString:
    """An author's text: its **bold** is shown, and any markup in it is not."""
    return mark_safe(BOLD.sub(r"<strong>\1</strong>", escape(str(text).strip("\n"))))


def markdown(text: str) -> SafeString:
    """An author's Markdown, with its line breaks. Links, pictures and HTML stay text."""
    return format_html('<div class="jb-markdown">{}</div>', to_html(text, _PARSER))


def rich(text: str) -> SafeString:
    """A paragraph of `prose`, unless the text is plainly Markdown, as a kit's may be."""
    if MARKDOWN.search(text):
        return markdown(text)
    return format_html('<p class="prose">{}</p>', prose(text))


def _bold(state: StateInline, silent: bool) -> bool:
    """CommonMark would leave the stars in **注意：**别说, as Chinese has no space after them."""
    match = BOLD.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, match.span(1)
        state.push("strong_open", "strong", 1)
        state.md.inline.tokenize(state)
        state.push("strong_close", "strong", -1)
        state.posMax = end
    state.pos = match.end()
    return True


def _unwrap(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "inline":
            token.content = _unwrapped(token.content)


# Authors indent paragraphs and rule lines under them, and mean neither code nor a heading.
_PARSER = MarkdownIt("js-default", {"maxNesting": 20, "breaks": True}).disable(
    ["image", "link", "autolink", "reference", "code", "lheading"]
)
_PARSER.inline.ruler.before("emphasis", "bold", _bold)
_PARSER.core.ruler.before("inline", "unwrap", _unwrap)
