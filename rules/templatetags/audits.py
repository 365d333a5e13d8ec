"""Showing an audit's marks and Markdown."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules.audits import labels
from rules.audits.document import Mark
from rules.audits.summary import PASS_RATE, Summary
from rules.common.markdown import PARSER, to_html

register = template.Library()

# Shapes that every font has, so that a mark never rests on its colour or on an emoji font.
SHAPES = {
    Mark.PASS: "✓",
    Mark.WARN: "!",
    Mark.MISSING: "✕",
    Mark.TEST_GAP: "✎",
    Mark.NOT_APPLICABLE: "–",
    Mark.UNREVIEWED: "?",
}


@register.filter
def mark_badge(value: str) -> SafeString:
    mark = Mark(value)
    badge = '<span class="mark mark-{}"><b aria-hidden="true">{}</b><span>{}</span></span>'
    return format_html(badge, mark, SHAPES[mark], labels.MARKS[mark])


@register.filter
def pass_rate(summary: Summary) -> str:
    return summary.shown(PASS_RATE)


@register.filter
def markdown_line(text: str) -> SafeString:
    return SafeString(PARSER.renderInline(text))


register.filter("markdown_text", to_html)
