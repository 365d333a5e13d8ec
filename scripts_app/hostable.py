"""The least that a script needs for a table to play it."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from scripts_app.faults import Fault
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document


def hosting_faults(document: Document) -> Iterator[Fault]:
    script = SCRIPT.tidy(document)
    roles, culprit = script["roles"], script["truth"]["culprit"]
    if not roles:
        yield Fault(_("The script has no roles. Add at least one."), path=("roles",))
    yield from _id_faults(
        script,
        "roles",
        blank=_("Role %(number)s has no id."),
        repeated=_("Role %(number)s repeats the id “%(id)s”."),
    )
    yield from _id_faults(
        script,
        "clues",
        blank=_("Clue %(number)s has no id."),
        repeated=_("Clue %(number)s repeats the id “%(id)s”."),
    )
    for index, role in enumerate(roles):
        if role["id"].startswith("@"):  # The host's own actors, such as the DM, are named so.
            message = _("The role id “%(id)s” must not start with @.")
            yield Fault(message % {"id": role["id"]}, path=("roles", index, "id"))
    for unknown in sorted(set(culprit) - {role["id"] for role in roles}):
        message = _("The culprit “%(id)s” is not the id of any role.")
        yield Fault(message % {"id": unknown}, path=("truth", "culprit"))
    if not culprit and script["meta"]["genre"] == "deduction":
        yield Fault(_("A deduction script must name a culprit."), path=("truth", "culprit"))


def _id_faults(script: dict[str, Any], key: str, blank: str, repeated: str) -> Iterator[Fault]:
    seen = set()
    for index, row in enumerate(script[key]):
        if not row["id"] or row["id"] in seen:
            message = repeated if row["id"] else blank
            yield Fault(message % {"number": index + 1, "id": row["id"]}, path=(key, index, "id"))
        seen.add(row["id"])
