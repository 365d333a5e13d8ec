from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import KEY_IS_LOST, ModelServer
from games.ops.backups.archive import BackupError
from games.ops.backups.restoring import (
    SiteHasData,
    addresses_with_lost_secrets,
    has_lost_model_key,
    restore,
    verify,
)
from games.webhooks.models import Cause, WebhookAddress
from rules.common.commands import EXIT_FAULT_FOUND, EXIT_UNREADABLE


class Command(BaseCommand):
    help = "Make this site what a backup holds. Stop its web processes and workers first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--replace", action="store_true", help="delete the site's own data")
        parser.add_argument("--check", action="store_true", help="only see that the file is whole")
        parser.add_argument(
            "--webhooks-off", action="store_true", help="for a copy, which must tell no receiver"
        )

    def handle(self, *args: Any, path: Path, replace: bool, check: bool, **options: Any) -> None:
        try:
            manifest = verify(path) if check else restore(path, replace, options["webhooks_off"])
        except SiteHasData as error:
            raise CommandError(str(error), returncode=EXIT_FAULT_FOUND) from None
        except (BackupError, DatabaseError, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise CommandError(f"{path}: {cause}", returncode=EXIT_UNREADABLE) from None
        facts = {
            "time": f"{timezone.localtime(manifest.made_at):%Y-%m-%d %H:%M}",
            "rows": sum(table.rows for table in manifest.tables.values()),
        }
        if check:
            self.stdout.write(_("The backup of %(time)s is whole. Rows: %(rows)s.") % facts)
        else:
            self.stdout.write(_("Restored the backup of %(time)s. Rows: %(rows)s.") % facts)
            if has_lost_model_key(manifest):
                self.stderr.write(f"{ModelServer._meta.verbose_name}: {KEY_IS_LOST}")
            for address in addresses_with_lost_secrets(manifest):
                self.stderr.write(f"{address}: {Cause.NO_SECRET.label}")
            if count := WebhookAddress.objects.filter(enabled=True).count():
                notice = _(
                    "Webhook addresses that will hear from this site: %(count)s. "
                    "If it is only a copy, restore again with --replace --webhooks-off."
                )
                self.stdout.write(notice % {"count": count})
