"""Warnings on clues that nobody could get, and on rules for places that are not there."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.text.normalising import plain
from scripts_app.lint.draft import Draft
from scripts_app.lint.findings import Finding, excerpt, warning


def unreachable_clues(draft: Draft) -> Iterator[Finding]:
    """Those that need a clue that is not there, or that need each other."""
    waiting = {clue: set(clue["needs"].texts()) for clue in draft.clues if clue["needs"]}
    reached = {clue["id"].text for clue in draft.clues if clue not in waiting}
    while ready := [clue for clue, needs in waiting.items() if needs <= reached]:
        for clue in ready:
            reached.add(clue["id"].text)
            del waiting[clue]
    message = _("This clue needs “%(id)s”, which nobody can find first. Give another clue's id.")
    for clue, needs in waiting.items():
        yield warning("clue-unreachable", clue["needs"], message, id=excerpt(min(needs - reached)))


def unknown_places(draft: Draft) -> Iterator[Finding]:
    searched = {plain(clue["place"].text) for clue in draft.clues}
    message = _("No clue lies at “%(place)s”, so this rule does nothing. Spell it as the clues do.")
    for place in draft.top["places"]:
        has_rule = place["barred"] or place["open_to_all"].value
        if has_rule and plain(place["name"].text) not in searched:
            name = excerpt(place["name"].text)
            yield warning("unknown-place", place["name"], message, place=name)


RULES = (unreachable_clues, unknown_places)
