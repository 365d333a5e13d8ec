import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from rules.commands import EXIT_UNREADABLE
from rules.engines.jubensha.auditor import Report, audit
from rules.wording import word
from scripts_app.faults import Unreadable
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import read_script
from scripts_app.files.transcript import read_transcript
from scripts_app.management.base import ContentCommand
from scripts_app.playable import playable

Content = TypeVar("Content")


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
        script = playable(_read(options["script"], read_script).document)
        statements = _read(path, lambda data: read_transcript(data, script))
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


def _read(path: Path, reader: Callable[[bytes], Content]) -> Content:
    try:
        with path.open("rb") as stream:
            return reader(stream.read(MAX_BYTES + 1))
    except OSError as error:
        causes = [str(error.strerror)]
    except Unreadable as refusal:
        causes = [str(fault) for fault in refusal.faults]
    raise CommandError("\n".join(f"{path}: {each}" for each in causes), returncode=EXIT_UNREADABLE)
