"""Role documents in and out of their configs."""

from django.db import transaction
from django.utils.translation import gettext as _

from rules.content import bundled_config
from rules.engines.werewolf.teams import VILLAGE
from rules.faults import Unreadable
from rules.markdown import decode
from rules.models import RoleConfig
from rules.role_documents.reading import RoleDocument, read_role_document
from rules.role_documents.skeleton import skeleton_of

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
