from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from rules.common.commands import ContentCommand, read_or_exit
from rules.common.errors import FileFinding
from scripts_app import lint
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import ScriptFile, read_script
from scripts_app.format.schema import META
from scripts_app.pictures import is_plain_name, named_in


class Command(ContentCommand):
    help = "List the faults in a script file, without importing it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help='print {"title", "findings"}')

    def handle(self, *args: str, **options: Any) -> None:
        path = options["file"]
        file = read_or_exit(path, read_script, MAX_BYTES)
        findings = [
            FileFinding(finding.rule, finding.severity, file.line_of(finding.path), finding.message)
            for finding in lint.check(file.document, _pictures_beside(file, path.parent))
        ]
        title = META.tidy(file.document.get(META.key))["title"]
        self.report(path, {"title": title}, findings, options["json"])


def _pictures_beside(file: ScriptFile, folder: Path) -> set[str]:
    """The names that an import would find. Opening the pictures would need the database."""
    paths = {name: folder / name for _place, name in named_in(file.document) if is_plain_name(name)}
    return {name for name, path in paths.items() if path.is_file() and not path.is_symlink()}
