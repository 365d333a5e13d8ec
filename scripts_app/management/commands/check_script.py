import json
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from rules.commands import EXIT_FAULT_FOUND, EXIT_UNREADABLE
from scripts_app import lint
from scripts_app.faults import Unreadable
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import ScriptFile, read_script
from scripts_app.format.schema import META
from scripts_app.management.base import ContentCommand
from scripts_app.pictures import is_plain_name, named_in


class Command(ContentCommand):
    help = "List the faults in a script file, without importing it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help='print {"title", "findings"}')

    def handle(self, *args: str, **options: Any) -> None:
        path = options["file"]
        file = _read(path)
        findings: list[dict[str, Any]] = [
            {
                "rule": finding.rule,
                "severity": finding.severity,
                "line": file.line_of(finding.path),
                "message": finding.message,
            }
            for finding in lint.check(file.document, _pictures_beside(file, path.parent))
        ]
        findings.sort(key=lambda finding: finding["line"] or 0)
        errors = sum(finding["severity"] == "error" for finding in findings)
        counts = {"errors": errors, "warnings": len(findings) - errors}
        summary = _("Errors: %(errors)s. Warnings: %(warnings)s.") % counts
        if options["json"]:
            title = META.tidy(file.document.get(META.key))["title"]
            self.stdout.write(
                json.dumps({"title": title, "findings": findings}, ensure_ascii=False)
            )
        else:
            for each in findings:
                place = f"{path}:{each['line']}" if each["line"] else path
                self.stdout.write(f"{place}: {each['severity']} [{each['rule']}] {each['message']}")
        if errors:
            raise CommandError(summary, returncode=EXIT_FAULT_FOUND)
        if not options["json"]:
            self.stdout.write(summary)


def _pictures_beside(file: ScriptFile, folder: Path) -> set[str]:
    """The names that an import would find. Opening the pictures would need the database."""
    paths = {name: folder / name for _place, name in named_in(file.document) if is_plain_name(name)}
    return {name for name, path in paths.items() if path.is_file() and not path.is_symlink()}


def _read(path: Path) -> ScriptFile:
    try:
        with path.open("rb") as stream:
            return read_script(stream.read(MAX_BYTES + 1))
    except OSError as error:
        causes = [str(error.strerror)]
    except Unreadable as refusal:
        causes = [str(fault) for fault in refusal.faults]
    raise CommandError("\n".join(f"{path}: {each}" for each in causes), returncode=EXIT_UNREADABLE)
