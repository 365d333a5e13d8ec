"""The scripts that need an editor's attention, in a number of queries that does not grow."""

import json
from collections.abc import Iterator
from functools import lru_cache

from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.common.admin import DashboardItem
from scripts_app import lint
from scripts_app.admin.frame import script_url, state_of
from scripts_app.drafts import documents_of
from scripts_app.format.values import Document
from scripts_app.models import Script

# Checking a long script takes a good part of a second.
MOST_CHECKED = 10


def unfinished_scripts() -> Iterator[DashboardItem]:
    """Only a draft that has been saved since it was last published is looked at."""
    drafts = Script.objects.filter(Q(live=None) | Q(updated_at__gt=F("live__published_at")))
    latest = drafts.select_related("live").order_by("-updated_at", "-pk")[:MOST_CHECKED]
    scripts = list(latest.prefetch_related("waivers"))
    for script, document in zip(scripts, documents_of(scripts), strict=True):
        if matter := _matter_with(script, document):
            yield matter
    if (unchecked := drafts.count() - MOST_CHECKED) > 0:
        detail = _("Not checked here: %(count)s.") % {"count": unchecked}
        url = reverse("admin:scripts_app_script_changelist")
        yield DashboardItem("note", _("Draft only"), _("Drafts saved longer ago"), detail, url)


def _matter_with(script: Script, document: Document) -> DashboardItem | None:
    state, title, url = state_of(script, document), str(script), script_url(script)
    if state == "published":
        return None
    waived = {(each.rule, each.anchor) for each in script.waivers.all()}
    errors = _errors(json.dumps(document), frozenset(script.pictures))
    if count := sum(not (e.waivable and (e.rule, e.anchor) in waived) for e in errors):
        detail = ngettext(
            "%(count)s error stops it from being published.",
            "%(count)s errors stop it from being published.",
            count,
        )
        return DashboardItem("error", _("Has errors"), title, detail % {"count": count}, url)
    if state == "changed":
        detail = _("Tables still play the earlier revision.")
        return DashboardItem("warning", _("Unpublished changes"), title, detail, url)
    return DashboardItem(
        "note", _("Draft only"), title, _("It has no errors, and can be published."), url
    )


@lru_cache(maxsize=2 * MOST_CHECKED)
def _errors(document: str, pictures: frozenset[str]) -> list[lint.Finding]:
    """Their messages are in the language of whoever asked first, so show none."""
    findings = lint.check(json.loads(document), pictures)
    return [finding for finding in findings if finding.severity == "error"]
