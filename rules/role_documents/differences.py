"""Where a document says one thing and the role plays another."""

import json
from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from rules.engines.werewolf.options import WerewolfOptions
from rules.engines.werewolf.teams import TEAM_LABELS
from rules.findings import FileFinding
from rules.models import RoleConfig
from rules.role_documents.reading import RoleDocument
from rules.wording import word


def differences(
    document: RoleDocument, config: RoleConfig, option_defaults: Mapping[str, object]
) -> Iterator[FileFinding]:
    """`option_defaults` are those of every role: a document may state another role's."""
    team = document.team
    if team and team.value and team.value != config.team:
        message = _("The document's team is %(stated)s, but in play it is %(played)s.")
        teams = {"stated": _team(team.value), "played": _team(config.team)}
        yield FileFinding("team-differs", "warning", team.line, message % teams)
    for claim in document.priorities:
        if claim.value != config.night_priority:
            message = _(
                "The document's night priority is %(stated)s, but in play it is %(played)s."
            )
            values = {"stated": _priority(claim.value), "played": _priority(config.night_priority)}
            yield FileFinding("priority-differs", "warning", claim.line, message % values)
    yield from _options(document, defaults_in_play(option_defaults))


def defaults_in_play(option_defaults: Mapping[str, object]) -> dict[str, object]:
    return WerewolfOptions().model_dump(mode="json") | dict(option_defaults)


def _options(document: RoleDocument, played: Mapping[str, object]) -> Iterator[FileFinding]:
    names = {name.lower(): name for name in played}
    unknown = set()
    for claim in document.options:
        name = names.get(claim.name.replace("_", "").lower())
        if name is None and claim.name not in unknown:
            unknown.add(claim.name)
            message = _("The game has no option named %(name)s, so this has no effect in play.")
            yield FileFinding("unknown-option", "note", claim.line, message % {"name": claim.name})
        elif name and not _same(claim.value, played[name]):
            message = _(
                "The document's default for %(name)s is %(stated)s, but in play it is %(played)s."
            )
            values = {"name": name, "stated": _json(claim.value), "played": _json(played[name])}
            yield FileFinding("option-differs", "warning", claim.line, message % values)


def _same(stated: object, played: object) -> bool:
    return stated == played or str(stated).lower() == str(played).lower()


def _team(team: str) -> str:
    return f"{word(TEAM_LABELS[team])} ({team})"


def _priority(priority: int | None) -> str:
    return _("none (never woken)") if priority is None else str(priority)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
