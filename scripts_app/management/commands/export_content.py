from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from rules.common.commands import EXIT_UNREADABLE, ContentCommand, migrate_if_needed
from rules.engines.core.fields import is_storable
from scripts_app.drafts import document_of, export_script, find_script
from scripts_app.files import archives
from scripts_app.files.picture_files import write_to
from scripts_app.markdown_content import MARKDOWN_KINDS
from scripts_app.models import Script


class Command(ContentCommand):
    help = "Print the current draft of a script as YAML, or an audit or a role as Markdown."

    def add_arguments(self, parser: CommandParser) -> None:
        kinds = ["script", *MARKDOWN_KINDS]
        parser.add_argument("kind", choices=kinds, metavar="KIND", help=", ".join(kinds))
        parser.add_argument("id", metavar="ID", help="the id that import_content printed")
        parser.add_argument(
            "--pictures",
            type=Path,
            metavar="FOLDER",
            help="also write the pictures and sounds there",
        )
        parser.add_argument(
            "--zip", type=Path, metavar="FILE", help="write a script and its files there instead"
        )

    def handle(self, *args: str, **options: Any) -> None:
        if options["zip"] and options["kind"] != "script":
            raise CommandError(_("--zip is for scripts only."), returncode=EXIT_UNREADABLE)
        migrate_if_needed()
        if kind := MARKDOWN_KINDS.get(options["kind"]):
            text = kind.export(options["id"]) if is_storable(options["id"]) else None
            if text is None:
                message = _("There is no %(kind)s with the id “%(id)s”.") % options
                raise CommandError(message, returncode=EXIT_UNREADABLE)
            self.stdout.write(text, ending="")
            return
        script = find_script(options["id"])
        if script is None:
            message = _("There is no script with the id “%(id)s”.") % {"id": options["id"]}
            raise CommandError(message, returncode=EXIT_UNREADABLE)
        try:
            if options["pictures"]:
                write_to(options["pictures"], document_of(script), script.pictures)
            if options["zip"]:
                _write_zip(script, options["zip"])
                return
        except OSError as error:
            message = f"{error.filename or options['zip']}: {error.strerror}"
            raise CommandError(message, returncode=EXIT_UNREADABLE) from None
        self.stdout.write(export_script(script), ending="")


def _write_zip(script: Script, path: Path) -> None:
    """An earlier file of that name stays until the new one is whole."""
    with TemporaryDirectory(dir=path.parent, prefix=".unfinished-export-") as folder:
        draft = Path(folder, "script.zip")
        with draft.open("wb") as stream:
            archives.write(script, stream)
        draft.replace(path)
