"""Showing a script author's text."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

BOLD = re.compile(r"\*\*([^*]+)\*\*")
# A break after a long line that ends no sentence, unless a list item or a time follows.
WRAP = re.compile(
    r"\n(?<=[^\n]{24}\n)(?<![。！？：…」』”）.!?:*]\n) *+(?![\s\-·•—①-⑳]|\* |\d+[.、:：])"
)


@register.filter
def prose(text: str) -> SafeString:
    """As `verbatim`, but joining the lines that an author wrapped in mid-sentence."""
    text = str(text)
    return verbatim(WRAP.sub(lambda gap: " " if text[gap.start() - 1].isascii() else "", text))


@register.filter
def verbatim(text: str) -> SafeString:
    """An author's text: its **bold** is shown, and any markup in it is not."""
    return mark_safe(BOLD.sub(r"<strong>\1</strong>", escape(str(text).strip("\n"))))
