"""What the management commands share."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

EXIT_FAULT_FOUND = 1
EXIT_UNREADABLE = 2


def migrate_if_needed() -> None:
    """Let a command work on a new data folder. `migrate` itself is slow even with nothing to do."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
