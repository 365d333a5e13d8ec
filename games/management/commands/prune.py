import json
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone
from django.utils.translation import gettext as _

from games.ops import pruning
from rules.common.commands import EXIT_UNREADABLE, migrate_if_needed

MAX_DAYS = 36_500


class Command(BaseCommand):
    help = (
        "Delete old finished sessions, content and files that nothing uses, and expired sign-ins."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, required=True, help="since a session's last move")
        parser.add_argument(
            "--unfinished", action="store_true", help="also lobbies and games left half played"
        )
        parser.add_argument("--dry-run", action="store_true", help="only count")
        parser.add_argument("--json", action="store_true")

    def handle(
        self, *args: Any, days: int, unfinished: bool, dry_run: bool, **options: Any
    ) -> None:
        if not 1 <= days <= MAX_DAYS:
            message = _("--days must be from 1 to %(most)s.") % {"most": MAX_DAYS}
            raise CommandError(message, returncode=EXIT_UNREADABLE)
        migrate_if_needed()
        idle = pruning.idle_sessions(timezone.now() - timedelta(days=days), unfinished)
        if dry_run:
            pruned = pruning.count(idle)
            summary = _(
                "Would delete sessions: %(sessions)s; frozen content: %(contents)s; "
                "files: %(files)s."
            )
        else:
            pruned = pruning.prune(idle)
            call_command("clearsessions")
            summary = _(
                "Deleted sessions: %(sessions)s; frozen content: %(contents)s; files: %(files)s."
            )
        counts = asdict(pruned)
        self.stdout.write(json.dumps(counts) if options["json"] else summary % counts)
