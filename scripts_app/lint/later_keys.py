"""Warnings on the keys of format 1.1: each must lead to something that the table can reach."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.common.translation import word
from rules.engines.jubensha.names import Roster
from rules.text.normalising import plain
from scripts_app.lint.draft import Draft, offered
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.spots import Spot

_ROW_KEYS = {
    "roles": ("nicknames", "cover_story", "acts", "picture"),
    "clues": ("picture", "place", "phase", "holder"),
    "phases": ("action_points", "minutes", "private_talks"),
}


def uses_later_keys(draft: Draft) -> bool:
    spots = (
        row[key] for rows, keys in _ROW_KEYS.items() for row in draft.top[rows] for key in keys
    )
    return any(spots) or bool(draft.victim["nicknames"]) or len(draft.culprit_ids) > 1


def unknown_phases(draft: Draft) -> Iterator[Finding]:
    acts = [act for role in draft.roles for act in role["acts"] if act]
    spots = [*(act["phase"] for act in acts), *filter(None, (c["phase"] for c in draft.clues))]
    spots += filter(None, (case[key] for case in draft.cases for key in ("opens", "phase")))
    if not spots:
        return
    ids = offered((round_.id, word(round_.name)) for round_ in draft.order.rounds)
    # The table takes a phase's name for its id too.
    names = (name for round_ in draft.order.rounds for name in (round_.id, round_.name))
    known = {plain(name) for name in names if isinstance(name, str)}
    for spot in spots:
        if not spot:
            message = _("This act names no phase to open at. Use one of: %(ids)s.")
            yield warning("unknown-phase", spot, message, ids=ids)
        elif plain(spot.text) not in known:
            message = _("No phase has the id “%(id)s”. Use one of: %(ids)s.")
            yield warning("unknown-phase", spot, message, id=excerpt(spot.text), ids=ids)


def unknown_holders(draft: Draft) -> Iterator[Finding]:
    message = _("This clue is dealt to “%(id)s”, which is no role's id. Use one of: %(ids)s.")
    roster = Roster(draft.playable.roles)
    for holder in (clue["holder"] for clue in draft.clues):
        if holder and roster.seat_named(holder.text) is None:
            yield warning("unknown-holder", holder, message, id=excerpt(holder.text), ids=draft.ids)


def places_without_search(draft: Draft) -> Iterator[Finding]:
    placed = [clue for clue in draft.clues if clue["place"] and not _has_other_way(clue)]
    phases = list(draft.top["phases"])
    rounds = [number for number, phase in enumerate(phases) if phase["action_points"].value]
    if placed and not rounds:
        message = _(
            "Clues lie in places such as “%(place)s”, but no phase is a search round. "
            "Give a phase action points."
        )
        spot = placed[0]["place"]
        yield warning("place-without-search", spot, message, place=excerpt(spot.text))
        return
    later = phases[rounds[-1] + 1 :] if rounds else []
    too_late = {phase["id"].text: phase["name"].text or phase["id"].text for phase in later}
    message = _(
        "This clue can be found only from the phase “%(id)s”, after the last search round. "
        "Choose an earlier phase, or give that one action points."
    )
    for spot in (clue["phase"] for clue in placed):
        if spot and spot.text in too_late:
            yield warning("place-without-search", spot, message, id=excerpt(too_late[spot.text]))


def _has_other_way(clue: Spot) -> bool:
    return bool(clue["holder"] or clue["needs"] or clue["code"])


def searches_without_places(draft: Draft) -> Iterator[Finding]:
    rounds = (phase["action_points"] for phase in draft.top["phases"])
    first = next((points for points in rounds if points.value), None)
    if first and not any(clue["place"] for clue in draft.clues):
        message = _(
            "This phase gives action points, but no clue has a place to search. "
            "Give some clues a place, or clear the points."
        )
        yield warning("search-without-places", first, message)


RULES = (
    unknown_phases,
    unknown_holders,
    places_without_search,
    searches_without_places,
)
