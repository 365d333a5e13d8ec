from typing import Any

from django.core.management.commands import migrate

from games.ops.locks import setup_lock


class Command(migrate.Command):
    """Django's own, under the lock: several commands migrate before they do their work."""

    def handle(self, *args: Any, **options: Any) -> None:
        with setup_lock():
            super().handle(*args, **options)
