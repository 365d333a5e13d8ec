"""A running order for a kit, from the acts of its books and the rounds of its clues."""

import math
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _


def act_id(stage: int) -> str:
    return f"act-{stage}"


def search_id(stage: int) -> str:
    return f"search-{stage}"


def phases(acts: Mapping[int, str], piles: Mapping[int, int], seats: int) -> list[dict[str, Any]]:
    """In each act: reading, a search if it has clues, and talk.

    `acts` has the name that the books give each later act, or "". `piles` has each round that has
    clues, with how many of them lie in places.
    """
    found: list[dict[str, Any]] = []
    for stage in sorted({1, *acts, *piles}):
        if stage == 1:
            rule = _("Each player in turn introduces their character.")
            found.append({"id": "self-intro", "name": _("Introductions"), "rule": rule})
        elif stage in acts:
            name = acts[stage] or _("Act %(number)s") % {"number": stage}
            rule = _("Read the next part of your book, then talk it over.")
            found.append({"id": act_id(stage), "name": name, "rule": rule, "private_talks": True})
        if stage in piles:
            name = _("Search, round %(number)s") % {"number": stage}
            search = {"id": search_id(stage), "name": name if len(piles) > 1 else _("The search")}
            # Enough for the table to find them all.
            points = math.ceil(piles[stage] / seats) or None
            rule = (
                _("Choose a place to search on your phone. Publish what you find, or keep it.")
                if points
                else _("Read the clues and talk over what they mean.")
            )
            found.append(search | {"rule": rule, "action_points": points})
        if stage == 1 or stage in piles:
            talk = {"id": f"inquiry-{stage}", "name": _("Questioning")}
            rule = _("Anyone may ask anyone anything.")
            found.append(talk | {"rule": rule, "private_talks": True})
    rule = _("Each player in turn has a last say.")
    found.append({"id": "final", "name": _("Final statements"), "rule": rule})
    return [*found, {"id": "reveal", "name": _("The reveal")}]
