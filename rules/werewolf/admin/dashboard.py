"""The boards and roles that the admin's front page lists as needing attention."""

from collections.abc import Iterator
from functools import lru_cache

from django.contrib.admin.utils import quote
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.common.admin import DashboardItem
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.werewolf.content import build_content, check_board
from rules.werewolf.documents.checks import findings_of
from rules.werewolf.documents.reading import RoleDocument, read_role_document
from rules.werewolf.models import Board, RoleConfig
from rules.werewolf.provider import cards_of, option_defaults, playable_configs, role_cards


def unplayable_boards() -> Iterator[DashboardItem]:
    """Saving refuses such a board, but an upgrade can leave one."""
    configs = playable_configs()
    roles, defaults = role_cards(configs), option_defaults(configs)
    for board in Board.objects.all():
        try:
            cards = cards_of(board.role_counts)
            check_board(cards, roles)
            build_content(cards, roles, defaults | board.options)
        except Refused as refusal:
            url = reverse("admin:rules_board_change", args=[quote(board.id)])
            yield DashboardItem("error", _("Cannot be played"), str(board), word(refusal.text), url)


def faulty_role_documents() -> Iterator[DashboardItem]:
    """A role needs no document, so one that has none is left alone."""
    playable = playable_configs()
    for config in RoleConfig.objects.exclude(document=""):
        findings = findings_of(_read(config.document), playable)
        url = reverse("admin:rules_roleconfig_document", args=[config.id])
        if errors := [each for each in findings if each.severity == "error"]:
            yield DashboardItem(
                "warning", _("Incomplete document"), str(config), errors[0].message, url
            )
        if differences := [each for each in findings if each.rule.endswith("-differs")]:
            detail = differences[0].message
            yield DashboardItem("warning", _("Differs from play"), str(config), detail, url)
        if not config.is_playable:
            detail = _("It is only a document. Give it abilities, and boards can hold it.")
            url = reverse("admin:rules_roleconfig_change", args=[quote(config.id)])
            yield DashboardItem("note", _("Not playable"), str(config), detail, url)


@lru_cache(maxsize=64)
def _read(text: str) -> RoleDocument:
    return read_role_document(text.encode())
