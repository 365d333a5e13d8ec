"""Errors in who is who: ids, the head count and the culprit."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.engines.jubensha.state import WHOLE_TABLE
from scripts_app.lint.draft import Draft, called
from scripts_app.lint.findings import Finding, error, excerpt, unplayable, warning


def no_roles(draft: Draft) -> Iterator[Finding]:
    if not draft.roles:
        message = _("The script has no roles. Add at least one.")
        yield unplayable("no-roles", draft.top["roles"], message)


def blank_ids(draft: Draft) -> Iterator[Finding]:
    for rows, message in (
        (draft.roles, _("Role %(number)s has no id. Give it a short one, such as p1.")),
        (draft.clues, _("Clue %(number)s has no id. Give it a short one, such as c1.")),
    ):
        for number, row in enumerate(rows, 1):
            if not row["id"]:
                yield unplayable("id-missing", row["id"], message, number=number)


def duplicate_ids(draft: Draft) -> Iterator[Finding]:
    for key, message in (
        ("roles", _("Role %(number)s repeats the id “%(id)s”. Give each role its own.")),
        ("clues", _("Clue %(number)s repeats the id “%(id)s”. Give each clue its own.")),
        ("phases", _("Phase %(number)s repeats the id “%(id)s”. Give each phase its own.")),
    ):
        seen = set()
        for number, row in enumerate(draft.top[key], 1):
            row_id = row["id"].text
            if row_id and row_id in seen:
                yield unplayable(
                    "duplicate-id", row["id"], message, number=number, id=excerpt(row_id)
                )
            seen.add(row_id)


def reserved_ids(draft: Draft) -> Iterator[Finding]:
    message = _(
        "The role id “%(id)s” is reserved: an id must not start with @ or be “everyone”. "
        "Choose another."
    )
    for role_id in (role["id"] for role in draft.roles):
        if role_id.text.startswith("@") or role_id.text == WHOLE_TABLE:
            yield unplayable("id-reserved", role_id, message, id=excerpt(role_id.text))


def player_count(draft: Draft) -> Iterator[Finding]:
    players, humans = draft.top["meta"]["players"], draft.top["meta"]["human_slots"]
    roles = len(draft.roles)
    if players and players.value != roles:
        message = _(
            "The number of players is %(stated)s, but the number of roles is %(roles)s. "
            "Change the number, or add or remove roles."
        )
        spot = players.about([players.value, roles])
        yield error("player-count", spot, message, stated=players.value, roles=roles)
    elif humans and humans.value > roles > 0:
        message = _(
            "The seats for people (%(stated)s) outnumber the roles (%(roles)s). "
            "Lower the number, or add roles."
        )
        yield error("player-count", humans, message, stated=humans.value, roles=roles)


def culprit_missing(draft: Draft) -> Iterator[Finding]:
    spot = draft.truth["culprit"]
    is_settled = draft.culprit_ids or draft.cases or draft.truth["dm_judges"].value
    if draft.genre == "deduction" and not is_settled:
        message = _("A deduction script must name a culprit. Choose one, or change the genre.")
        yield unplayable("culprit-missing", spot, message)
    message = _("The culprit “%(id)s” is not the id of any role. Use one of: %(ids)s.")
    for culprit in draft.culprit_ids:
        if culprit not in draft.role_by_id:
            yield unplayable(
                "culprit-missing", spot.about(culprit), message, id=excerpt(culprit), ids=draft.ids
            )


def culprit_conflict(draft: Draft) -> Iterator[Finding]:
    for role in draft.roles:
        flag, is_named = role["culprit"], draft.is_culprit(role)
        if flag.value is True and not is_named:
            message = _(
                "The book of %(name)s is marked as a culprit's, but the truth does not name this "
                "role. Play follows the truth's culprit: correct it, or remove the mark."
            )
            yield error("culprit-conflict", flag, message, name=called(role))
        elif flag.value is False and is_named:
            message = _(
                "The book of %(name)s is marked as no culprit's, but the truth names this role. "
                "Play follows the truth's culprit: correct it, or remove the mark."
            )
            yield error("culprit-conflict", flag, message, name=called(role))


def drama_has_culprit(draft: Draft) -> Iterator[Finding]:
    if draft.genre == "drama" and draft.culprits:
        message = _(
            "This drama names %(name)s as a culprit, so the table will end in a vote. "
            "Clear the culprit, or change the genre."
        )
        name = called(draft.culprits[0])
        yield warning("drama-has-culprit", draft.truth["culprit"], message, name=name)


def unknown_roles(draft: Draft) -> Iterator[Finding]:
    message = _("The timeline names “%(who)s”, who is no role. Use one of: %(ids)s.")
    for moment in draft.truth["timeline"]:
        if strangers := draft.doers(moment["who"].text)[1]:
            who = excerpt(", ".join(strangers))
            yield error("unknown-role", moment["who"], message, who=who, ids=draft.ids)


RULES = (
    no_roles,
    blank_ids,
    duplicate_ids,
    reserved_ids,
    player_count,
    culprit_missing,
    culprit_conflict,
    drama_has_culprit,
    unknown_roles,
)
