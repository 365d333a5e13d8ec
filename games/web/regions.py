"""A live page's regions. Every command loads this with the template tags, so it imports little."""

import hashlib

from django.utils.html import format_html
from django.utils.safestring import mark_safe

from games.live.frames import Part

REGIONS = "live_regions"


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
