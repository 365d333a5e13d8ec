"""The auditor's panel and prompts. Both are the DM's alone."""

from collections.abc import Iterator

from games.reads.table import Table
from rules.engines.core.actors import DM
from rules.engines.core.fields import Choice, Choose
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.wording import Bilingual, _

KEEP_REPORT = "KEEP_REPORT"
DISMISS_REPORT = "DISMISS_REPORT"
VERDICTS = {KEEP_REPORT: "kept", DISMISS_REPORT: "dismissed"}
RULE_NAMES = {
    "out-of-bounds": _("Knows too much"),
    "contradiction": _("Contradicts itself"),
    "timeline": _("Against the timeline"),
}


def panel(table: Table) -> dict[str, object] | None:
    if table.auditor_record is None:
        return None
    reports = [
        report
        | {"id": key, "rule_label": RULE_NAMES[report["rule"]]}
        | {"message": Bilingual(**report["message"])}
        for key, report in reversed(table.auditor_record.reports.items())
        if report["verdict"] != "dismissed"
    ]
    unread = sum(not report["verdict"] and report["severity"] == "warning" for report in reports)
    return {"reports": reports, "unread": unread, "table": table.auditor_record.panel}


def controls(table: Table) -> Iterator[Prompt]:
    if table.auditor_record is None or table.auditor is None:
        return
    yield from table.auditor.claim_prompts(table.auditor_record.panel)
    shown = {
        key: r for key, r in table.auditor_record.reports.items() if r["verdict"] != "dismissed"
    }
    if shown:
        which = (
            Choose("reportId", tuple(Choice(key, r["statement"]) for key, r in shown.items())),
        )
        actions = (
            Action(KEEP_REPORT, _("Keep this report"), which),
            Action(DISMISS_REPORT, _("Dismiss it"), which, minor=True),
        )
        yield Prompt(DM, "reports", _("Auditor"), actions, slot="reports")
