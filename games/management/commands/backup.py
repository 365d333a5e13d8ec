from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.ops.backups.archive import BackupError
from games.ops.backups.saving import save
from rules.common.commands import EXIT_UNREADABLE


class Command(BaseCommand):
    help = "Write the whole site to one file, and print its path. Games may go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a new file, or a folder to put one in")
        parser.add_argument("--replace", action="store_true", help="write over the file")

    def handle(self, *args: Any, path: Path, replace: bool, **options: Any) -> None:
        try:
            if path.is_dir():
                path /= f"tableside-{timezone.localtime():%Y%m%d-%H%M%S}.zip"
            if path.exists() and not (replace and path.is_file()):
                raise BackupError(_("That file exists. To write over it, add --replace."))
            save(path)
        except (BackupError, OperationalError, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise CommandError(f"{path}: {cause}", returncode=EXIT_UNREADABLE) from None
        self.stdout.write(str(path))
