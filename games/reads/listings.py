"""What a host can play, narrowed as the picker and the API both ask."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Max

from games.models import Session
from rules.common.providers import Listing
from rules.common.translation import in_both_languages, word
from rules.text.normalising import caseless

LONGEST_SEARCH = 200


def matching(
    listings: Iterable[Listing], search: str = "", seats: int | None = None, style: str = ""
) -> list[Listing]:
    """Each word of `search` must be in the title, summary or tags, in either language."""
    found = [each for each in listings if seats in (None, each.seats) and style in ("", each.style)]
    if not (words := set(caseless(search).split())):
        return found
    return [each for each in found for text in [_text(each)] if all(w in text for w in words)]


def last_hosted(host_id: int, game: str) -> dict[str, datetime]:
    """When this host last opened a table with each listing, the latest first."""
    own = Session.objects.filter(host_id=host_id, game=game).exclude(source="")
    return dict(own.values_list("source").annotate(last=Max("created_at")).order_by("-last"))


def recent_first(listings: Iterable[Listing], recent: Iterable[str]) -> list[Listing]:
    """The rest keep their order."""
    ranks = {listing_id: rank for rank, listing_id in enumerate(recent)}
    return sorted(listings, key=lambda listing: ranks.get(listing.id, len(ranks)))


def _text(listing: Listing) -> str:
    parts = listing.title, listing.summary, *listing.tags
    text = in_both_languages(lambda: " ".join(map(word, parts)))
    return caseless(f"{text.zh} {text.en}")
