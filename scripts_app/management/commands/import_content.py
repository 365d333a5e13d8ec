import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.utils.translation import gettext as _

from rules.commands import EXIT_FAULT_FOUND, EXIT_UNREADABLE, migrate_if_needed
from scripts_app.faults import Unhostable, Unreadable
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.reading import ScriptFile, read_script
from scripts_app.importing import Imported, import_script
from scripts_app.management.base import ContentCommand


class Command(ContentCommand):
    help = "Import script files: all of them or, if one is refused, none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--publish", action="store_true", help="make each one playable")
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")
        parser.add_argument("--json", action="store_true", help='print [{"kind", "id"}]')

    def handle(self, *args: str, **options: Any) -> None:
        files = _read_all(options["files"])
        migrate_if_needed()
        with transaction.atomic():
            results = _import_all(files, publish=options["publish"])
            transaction.set_rollback(options["dry_run"])
        # A dry run leaves no new script for an id to name.
        unsaved = {each.script.pk for each in results if each.is_new and options["dry_run"]}
        ids = ["" if each.script.pk in unsaved else str(each.script.pk) for each in results]
        if options["json"]:
            self.stdout.write(json.dumps([{"kind": "script", "id": each} for each in ids]))
            return
        for (path, _file), result, script_id in zip(files, results, ids, strict=True):
            outcome = _("new script") if result.is_new else _("draft replaced")
            state = _("published") if options["publish"] else _("not published")
            name = f"script {script_id}".strip()
            self.stdout.write(f"{path}: {name} “{result.script}” ({outcome}, {state})")
        if options["dry_run"]:
            self.stdout.write(_("This was a dry run: nothing has changed."))


def _read_all(paths: Iterable[Path]) -> list[tuple[Path, ScriptFile]]:
    files, problems = [], []
    for path in paths:
        try:
            with path.open("rb") as stream:
                files.append((path, read_script(stream.read(MAX_BYTES + 1))))
        except OSError as error:
            problems.append(f"{path}: {error.strerror}")
        except Unreadable as refusal:
            problems += [f"{path}: {fault}" for fault in refusal.faults]
    _stop_for(problems, EXIT_UNREADABLE)
    return files


def _import_all(files: Iterable[tuple[Path, ScriptFile]], publish: bool) -> list[Imported]:
    results, problems = [], []
    for path, file in files:
        try:
            results.append(import_script(file, publish=publish))
        except Unhostable as refusal:
            problems += [f"{path}: {fault}" for fault in refusal.faults]
    _stop_for(problems, EXIT_FAULT_FOUND)
    return results


def _stop_for(problems: list[str], status: int) -> None:
    if problems:
        raise CommandError("\n".join([_("Nothing was imported."), *problems]), returncode=status)
