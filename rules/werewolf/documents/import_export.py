"""Role documents in and out of their configs, and the document that a role starts with."""

import json

from django.db import transaction
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.common.markdown import decode
from rules.common.translation import word
from rules.engines.werewolf.cards import VILLAGE
from rules.engines.werewolf.content import WerewolfOptions, options_held_by
from rules.werewolf.documents.checks import defaults_in_play
from rules.werewolf.documents.outline import TOPICS
from rules.werewolf.documents.reading import RoleDocument, read_role_document
from rules.werewolf.initial_data import bundled_config
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import role_cards

NAME_LENGTH = 60
PRIORITIES = range(1, 100)


@transaction.atomic
def import_role(document: RoleDocument) -> tuple[RoleConfig, bool]:
    """The config, and whether it is new. A playable role takes the text, and plays as before.

    Raises Unreadable for a text that is over the limit as UTF-8, in which it will be exported.
    """
    decode(document.text.encode())
    stored = RoleConfig.objects.select_for_update().filter(id=document.id).first()
    config = stored or bundled_config(document.id) or _blank(document)
    before = config.fingerprint
    config.document = document.text
    if not config.is_playable:
        _follow(config, document)
    if stored is None or config.fingerprint != before:
        config.save()
    return config, stored is None


def export_role(role_id: str) -> str | None:
    """None if there is no such role."""
    config = RoleConfig.objects.filter(id=role_id).first() or bundled_config(role_id)
    return text_of(config) if config else None


def text_of(config: RoleConfig) -> str:
    return config.document or skeleton_of(config)


def read_for(role_id: str, data: bytes) -> RoleDocument:
    """Raises Unreadable, also for the document of another role."""
    document = read_role_document(data)
    if document.id != role_id:
        message = _("This is the document of “%(stated)s”, not of “%(wanted)s”.")
        raise Unreadable.at(document.id_line, message % {"stated": document.id, "wanted": role_id})
    return document


def _blank(document: RoleDocument) -> RoleConfig:
    name = (document.name_en or document.id)[:NAME_LENGTH]
    return RoleConfig(id=document.id, name_zh=name, team=VILLAGE)


def _follow(config: RoleConfig, document: RoleDocument) -> None:
    """Until a role has behaviour, its document is all that there is of it."""
    config.name_zh = document.name_zh[:NAME_LENGTH] or config.name_zh
    config.name_en = document.name_en[:NAME_LENGTH] or config.name_en
    if document.team and document.team.value:
        config.team = document.team.value
    for claim in document.priorities[:1]:
        config.night_priority = claim.value if claim.value in PRIORITIES else None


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
    first, *second = (_inline(name) for name in (config.name_zh, config.name_en) if name)
    parts = [f"# {first}" + "".join(f" ({name})" for name in second)]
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
