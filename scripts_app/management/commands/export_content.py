from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from rules.commands import EXIT_UNREADABLE, migrate_if_needed
from scripts_app.drafts import document_of, find_script
from scripts_app.files.writing import write_script
from scripts_app.management.base import ContentCommand


class Command(ContentCommand):
    help = "Print the current draft of a script as YAML."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", choices=["script"], metavar="KIND", help="script")
        parser.add_argument("id", metavar="ID", help="the id that import_content printed")

    def handle(self, *args: str, **options: Any) -> None:
        migrate_if_needed()
        script = find_script(options["id"])
        if script is None:
            message = _("There is no script with the id “%(id)s”.") % {"id": options["id"]}
            raise CommandError(message, returncode=EXIT_UNREADABLE)
        self.stdout.write(write_script(document_of(script)), ending="")
