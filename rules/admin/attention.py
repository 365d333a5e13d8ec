"""What needs an editor's attention among boards, roles and audits. Each takes a few queries."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.contrib.admin.utils import quote
from django.db.models import Case, Count, Min, Value, When
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.admin.audits.base import page_url
from rules.audits.overview import stale_chains, unfixed_findings
from rules.audits.vocabulary import PRIORITIES
from rules.content import cards_of, option_defaults, playable_configs, role_cards
from rules.engines.core.text import Refused
from rules.engines.werewolf.content import build_content, check_board
from rules.findings import Severity
from rules.models import Board, RoleConfig
from rules.models.audits import Audit
from rules.role_documents.checking import findings_of
from rules.role_documents.reading import RoleDocument, read_role_document
from rules.wording import word

SEVERITY_BY_PRIORITY: dict[str, Severity] = {"P0": "error", "P1": "warning", "": "note"}


@dataclass(frozen=True)
class Matter:
    """A line of the front page. `url` is the place to act on it."""

    severity: Severity
    state: str
    subject: str
    detail: str
    url: str


def unplayable_boards() -> Iterator[Matter]:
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
            yield Matter("error", _("Cannot be played"), str(board), word(refusal.text), url)


def faulty_role_documents() -> Iterator[Matter]:
    """A role needs no document, so one that has none is left alone."""
    playable = playable_configs()
    for config in RoleConfig.objects.exclude(document=""):
        findings = findings_of(_read(config.document), playable)
        url = reverse("admin:rules_roleconfig_document", args=[config.id])
        if errors := [each for each in findings if each.severity == "error"]:
            yield Matter("warning", _("Incomplete document"), str(config), errors[0].message, url)
        if differences := [each for each in findings if each.rule.endswith("-differs")]:
            detail = differences[0].message
            yield Matter("warning", _("Differs from play"), str(config), detail, url)
        if not config.is_playable:
            detail = _("It is only a document. Give it abilities, and boards can hold it.")
            url = reverse("admin:rules_roleconfig_change", args=[quote(config.id)])
            yield Matter("note", _("Not playable"), str(config), detail, url)


def urgent_findings() -> Iterator[Matter]:
    """One with no known priority may be urgent too, until someone has triaged it."""
    rank = Case(When(priority__in=PRIORITIES, then="priority"), default=Value(""))
    tallies = (
        unfixed_findings()
        .annotate(rank=rank)
        .filter(rank__in=list(SEVERITY_BY_PRIORITY))
        .values_list("rank", "audit_id", "audit__title")
        .annotate(count=Count("pk"), first=Min("pk"))
        .order_by("rank", "audit__title", "audit_id")
    )
    for priority, audit_id, title, count, first in tallies:
        detail = ngettext(
            "%(count)s finding is not fixed yet.", "%(count)s findings are not fixed yet.", count
        )
        yield Matter(
            SEVERITY_BY_PRIORITY[priority],
            priority or _("No priority"),
            title or _("Untitled audit"),
            detail % {"count": count},
            f"{page_url(audit_id)}#finding-{first}",
        )


def stale_audits() -> Iterator[Matter]:
    audits = Audit.objects.only("title").in_bulk()
    counts: dict[int, int] = defaultdict(int)
    for chain in stale_chains(audits):
        counts[chain.audit_id] += 1
    for audit_id, count in counts.items():
        detail = ngettext(
            "The card of %(count)s chain has changed since it was checked.",
            "The cards of %(count)s chains have changed since they were checked.",
            count,
        )
        subject, url = str(audits[audit_id]), f"{page_url(audit_id)}#audit-stale"
        yield Matter("warning", _("Check again"), subject, detail % {"count": count}, url)


@lru_cache(maxsize=64)
def _read(text: str) -> RoleDocument:
    return read_role_document(text.encode())
