import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from rules.common.commands import ContentCommand, read_or_exit
from rules.common.translation import word
from rules.engines.jubensha.auditor import Report, audit
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import read_script
from scripts_app.files.transcript import read_transcript
from scripts_app.playable import playable


class Command(ContentCommand):
    help = "Check what the seats said against a script, as it stands before any clue is out."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("script", type=Path, metavar="SCRIPT")
        parser.add_argument(
            "transcript",
            type=Path,
            metavar="TRANSCRIPT",
            help='JSON Lines of {"seat", "text"}, up to 1 MB',
        )
        parser.add_argument("--json", action="store_true", help='print {"findings"}')

    def handle(self, *args: str, **options: Any) -> None:
        path = options["transcript"]
        script = playable(read_or_exit(options["script"], read_script, MAX_BYTES).document)
        statements = read_or_exit(path, lambda data: read_transcript(data, script), MAX_BYTES)
        lines = list(statements)
        reports = audit(script, list(statements.values()))
        findings = [_finding(report, lines[report.index]) for report in reports]
        if options["json"]:
            self.stdout.write(json.dumps({"findings": findings}, ensure_ascii=False))
            return
        for each in findings:
            place = f"{path}:{each['line']}"
            self.stdout.write(f"{place}: {each['severity']} [{each['rule']}] {each['message']}")
        warnings = sum(report.severity == "warning" for report in reports)
        counts = {"warnings": warnings, "notes": len(reports) - warnings}
        self.stdout.write(_("Warnings: %(warnings)s. Notes: %(notes)s.") % counts)


def _finding(report: Report, line: int) -> dict[str, Any]:
    message = _("%(report)s Said: “%(statement)s” Compare: “%(source)s”") % {
        "report": word(report.message),
        "statement": " ".join(report.statement.split()),
        "source": " ".join(report.source.split()),
    }
    return {
        "rule": report.rule,
        "severity": report.severity,
        "line": line,
        "message": message,
        "seat": report.seat,
        "statement": report.statement,
        "source": report.source,
    }
