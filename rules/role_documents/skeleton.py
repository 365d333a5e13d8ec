"""The document that a role starts with: its config, and a heading for each section."""

import json

from django.utils.translation import gettext as _

from rules.content import role_cards
from rules.engines.werewolf.options import WerewolfOptions, options_held_by
from rules.models import RoleConfig
from rules.role_documents.differences import defaults_in_play
from rules.role_documents.topics import TOPICS
from rules.wording import word


def skeleton_of(config: RoleConfig) -> str:
    never_woken = _("This role is never woken.")
    priority = _("Night priority: %(priority)s") % {"priority": config.night_priority}
    rules = word(role_cards([config])[config.id].rules)
    bodies = {
        "overview": _overview(config),
        # Quoted, so that nothing in an editor's text can start a section.
        "abilities": "\n".join(f"> {line}" for line in rules.splitlines()),
        "timing": never_woken if config.night_priority is None else priority,
        "options": _options(config),
    }
    parts = [
        f"# {_inline(config.name_zh)}" + f" ({_inline(config.name_en)})" * bool(config.name_en)
    ]
    for number, (topic, label) in enumerate(TOPICS.items(), 1):
        parts += [f"## {number}. {label}", bodies.get(topic, "")]
    return "\n\n".join(filter(None, parts)) + "\n"


def _overview(config: RoleConfig) -> str:
    return _table(
        (_("Property"), _("Its value")),
        (_("Role ID"), f"`{config.id}`"),
        (_("Chinese name"), config.name_zh),
        (_("English name"), config.name_en),
        (_("team"), f"`{config.team}`"),
    )


def _options(config: RoleConfig) -> str:
    defaults, rows = defaults_in_play(config.option_defaults), []
    for name in options_held_by(config.id):
        alias = WerewolfOptions.model_fields[name].alias or name
        label = word(WerewolfOptions.about(name).label)
        rows.append((f"`{alias}`", f"`{json.dumps(defaults[alias])}`", label))
    return _table((_("Option name"), _("Default value"), _("What it does")), *rows) if rows else ""


def _table(header: tuple[str, ...], *rows: tuple[str, ...]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "\n".join("| " + " | ".join(map(_inline, cells)) + " |" for cells in lines)


def _inline(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")
