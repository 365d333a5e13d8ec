import json
import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple, TypeAlias

from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.utils.translation import gettext as _

from rules.common.commands import (
    EXIT_FAULT_FOUND,
    EXIT_UNREADABLE,
    ContentCommand,
    migrate_if_needed,
)
from rules.common.errors import Faulty, Unreadable
from scripts_app.drafts import find_script
from scripts_app.files import archives
from scripts_app.files.nodes import MAX_BYTES
from scripts_app.files.picture_files import read_beside
from scripts_app.files.reading import ScriptFile
from scripts_app.importing import Imported, Target, import_script
from scripts_app.kits.importing import Guessed, guessed_from, store_assets
from scripts_app.kits.reading import DOCUMENTS, PICTURES, SOUNDS, TEXTS
from scripts_app.kits.unpacking import Unpacked, unpack
from scripts_app.markdown_content import MarkdownFile, is_content, read_content
from scripts_app.pictures import CleanPicture, named_in

Pictures: TypeAlias = Mapping[str, CleanPicture | str]


class ImportedFile(NamedTuple):
    kind: str
    id: str
    title: str
    is_new: bool
    remark: str


class Command(ContentCommand):
    help = "Import scripts, kits, card audits and role documents: all or, if one is refused, none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="a file, or a kit's folder or zip"
        )
        parser.add_argument("--publish", action="store_true", help="make each script playable")
        parser.add_argument("--dry-run", action="store_true", help="show what would change")
        parser.add_argument("--json", action="store_true", help='print [{"kind", "id"}]')
        parser.add_argument(
            "--into",
            metavar="ID",
            help="the script to revise, or “new”, whatever the file's number and title",
        )

    def handle(self, *args: str, **options: Any) -> None:
        groups = _grouped(options["files"])
        if options["into"] not in (None, "new") and len(groups) > 1:
            _stop_for([_("--into takes one file, unless it is “new”.")], EXIT_UNREADABLE)
        with TemporaryDirectory(prefix="tableside-kit-") as work:
            every, kits, exports = _read_all(groups, Path(work))
            files = [(path, file) for path, file in every if isinstance(file, ScriptFile)]
            if options["into"] is not None and len(files) < len(every):
                _stop_for([_("--into is for scripts only.")], EXIT_UNREADABLE)
            migrate_if_needed()
            into = _target(options["into"])
            pictures = _read_pictures(files, kits, exports, options["dry_run"])
        for path, kit in kits.items():
            for fault in kit.faults:
                self.stderr.write(f"{path}: {fault}")
        with transaction.atomic():
            scripts = iter(_import_all(files, pictures, options["publish"], into))
            results = [
                next(scripts) if isinstance(file, ScriptFile) else _store(path, file)
                for path, file in every
            ]
            outcomes = [_outcome(result, options["publish"]) for result in results]
            transaction.set_rollback(options["dry_run"])
        # A dry run leaves no new row for an id to name.
        unsaved = {(each.kind, each.id) for each in outcomes if each.is_new and options["dry_run"]}
        ids = ["" if (each.kind, each.id) in unsaved else each.id for each in outcomes]
        for (path, file), result, each, row_id in zip(every, results, outcomes, ids, strict=True):
            if isinstance(file, ScriptFile) and isinstance(result, Imported):
                self.warn_of_missing_pictures(path, file, result)
            if options["json"]:
                continue
            name = f"{each.kind} {row_id}".strip()
            self.stdout.write(f"{path}: {name} “{each.title}” ({each.remark})")
            for line in kits[path].summary() if path in kits else ():
                self.stdout.write(f"  {line}")
            if options["dry_run"] and isinstance(result, Imported) and not result.is_new:
                self.show_changes(result)
        if options["json"]:
            rows = zip(outcomes, ids, strict=True)
            self.stdout.write(json.dumps([{"kind": each.kind, "id": pk} for each, pk in rows]))
            return
        if options["dry_run"]:
            self.stdout.write(_("This was a dry run: nothing has changed."))

    def warn_of_missing_pictures(self, path: Path, file: ScriptFile, result: Imported) -> None:
        names = dict.fromkeys(name for _place, name in named_in(file.document))
        if missing := [name for name in names if name not in result.script.pictures]:
            message = _("These pictures are not files beside the script: %(names)s")
            self.stderr.write(f"{path}: " + message % {"names": ", ".join(missing)})

    def show_changes(self, result: Imported) -> None:
        for change in result.changes:
            self.stdout.write(f"  {change.label}")
            for sign, text in (("-", change.old), ("+", change.new)):
                if text.strip():
                    self.stdout.write(textwrap.indent(text.rstrip("\n"), f"    {sign} "))
        if not result.changes:
            self.stdout.write("  " + _("The draft already says the same as this file."))


def _store(path: Path, file: MarkdownFile) -> ImportedFile:
    try:
        row, is_new = file.kind.store(file.document)
    except Faulty as refusal:
        _stop_for([f"{path}: {fault}" for fault in refusal.faults], EXIT_UNREADABLE)
    remark = _("newly added") if is_new else _("brought up to date")
    return ImportedFile(file.kind.name, str(row.pk), str(row), is_new, remark)


def _outcome(result: Imported | ImportedFile, published: bool) -> ImportedFile:
    if isinstance(result, ImportedFile):
        return result
    change = _("new script") if result.is_new else _("draft replaced")
    state = _("published") if published else _("not published")
    script = result.script
    return ImportedFile("script", str(script.pk), str(script), result.is_new, f"{change}, {state}")


def _target(into: str | None) -> Target:
    if into is None:
        return None
    if into == "new":
        return "new"
    script = find_script(into)
    if script is None:
        _stop_for([_("There is no script with the id “%(id)s”.") % {"id": into}], EXIT_UNREADABLE)
    return script


def _grouped(paths: list[Path]) -> list[Path | list[Path]]:
    """Each file to read alone, and each kit: a folder, a zip, or all the loose documents."""
    loose = [path for path in paths if not path.is_dir() and path.suffix.lower() != ".zip"]
    is_kit = _are_a_kit(loose)
    groups: list[Path | list[Path]] = [loose] if is_kit else []
    return groups + [p if p in loose else [p] for p in paths if not (is_kit and p in loose)]


def _are_a_kit(paths: list[Path]) -> bool:
    suffixes = [path.suffix.lower() for path in paths]
    if DOCUMENTS.isdisjoint(suffixes) and sum(each in TEXTS | PICTURES for each in suffixes) < 2:
        return False
    for path, suffix in zip(paths, suffixes, strict=True):
        if suffix not in DOCUMENTS | PICTURES | SOUNDS:
            try:
                with path.open("rb") as stream:
                    if is_content(path, stream.read(MAX_BYTES + 1)):
                        return False
            except OSError:
                return False
    return True


def _read_all(
    groups: Iterable[Path | list[Path]], work: Path
) -> tuple[list[tuple[Path, ScriptFile | MarkdownFile]], dict[Path, Guessed], dict[Path, Unpacked]]:
    files: list[tuple[Path, ScriptFile | MarkdownFile]] = []
    kits, exports, problems = {}, {}, []
    for group in groups:
        path = group if isinstance(group, Path) else group[0]
        try:
            if isinstance(group, Path):
                with path.open("rb") as stream:
                    files.append((path, read_content(path, stream.read(MAX_BYTES + 1))))
            elif (unpacked := unpack(group, folder := Path(mkdtemp(dir=work)))).script:
                exports[path] = unpacked
                files.append((path, archives.script_in(unpacked.files)))
            else:
                kits[path] = guessed_from(unpacked, folder)
                files.append((path, ScriptFile(kits[path].built.document, {})))
        except OSError as error:
            problems.append(f"{path}: {error.strerror}")
        except Unreadable as refusal:
            problems += [f"{path}: {fault}" for fault in refusal.faults]
    _stop_for(problems, EXIT_UNREADABLE)
    return files, kits, exports


def _read_pictures(
    files: Iterable[tuple[Path, ScriptFile]],
    kits: dict[Path, Guessed],
    exports: dict[Path, Unpacked],
    dry_run: bool,
) -> dict[Path, Pictures]:
    """Before the transaction: encoding is slow, and on SQLite every table would wait for it."""
    pictures: dict[Path, Pictures] = {}
    problems = []
    for path, file in files:
        try:
            if path in kits:
                pictures[path] = kits[path].built.files
            elif path in exports:
                pictures[path] = archives.store_files(file, exports[path].files, dry_run)
            else:
                pictures[path] = read_beside(file, path.parent, dry_run)
        except Unreadable as refusal:
            problems += [f"{path}: {fault}" for fault in refusal.faults]
    _stop_for(problems, EXIT_UNREADABLE)
    for each in () if dry_run else kits.values():
        store_assets(each.kit, each.assets, set(each.built.files.values()))
    return pictures


def _import_all(
    files: Iterable[tuple[Path, ScriptFile]],
    pictures: dict[Path, Pictures],
    publish: bool,
    into: Target,
) -> list[Imported]:
    results, problems, status = [], [], EXIT_FAULT_FOUND
    for path, file in files:
        try:
            results.append(import_script(file, publish=publish, into=into, pictures=pictures[path]))
        except Faulty as refusal:
            problems += [f"{path}: {fault}" for fault in refusal.faults]
            status = EXIT_UNREADABLE if isinstance(refusal, Unreadable) else status
    _stop_for(problems, status)
    return results


def _stop_for(problems: list[str], status: int) -> None:
    if problems:
        raise CommandError("\n".join([_("Nothing was imported."), *problems]), returncode=status)
