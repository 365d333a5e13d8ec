from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from rules.commands import EXIT_UNREADABLE, migrate_if_needed
from scripts_app.drafts import document_of, find_script
from scripts_app.files.picture_files import write_to
from scripts_app.files.writing import write_script
from scripts_app.management.base import ContentCommand


class Command(ContentCommand):
    help = "Print the current draft of a script as YAML."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=["script"], metavar="KIND", help="script")
        parser.add_argument("id", metavar="ID", help="the id that import_content printed")
        parser.add_argument(
            "--pictures", type=Path, metavar="FOLDER", help="also write the pictures there"
        )

    def handle(self, *args: str, **options: Any) -> None:
        migrate_if_needed()
        script = find_script(options["id"])
        if script is None:
            message = _("There is no script with the id “%(id)s”.") % {"id": options["id"]}
            raise CommandError(message, returncode=EXIT_UNREADABLE)
        document = document_of(script)
        if options["pictures"]:
            try:
                write_to(options["pictures"], document, script.pictures)
            except OSError as error:
                message = f"{error.filename}: {error.strerror}"
                raise CommandError(message, returncode=EXIT_UNREADABLE) from None
        self.stdout.write(write_script(document), ending="")
