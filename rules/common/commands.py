"""What the management commands share."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from rules.common.errors import FileFinding, Unreadable

T = TypeVar("T")

EXIT_FAULT_FOUND = 1
EXIT_UNREADABLE = 2


class ContentCommand(BaseCommand):
    # They load every URL and admin page, which these commands do not use.
    requires_system_checks: list[str] = []

    def report(
        self, path: Path, facts: Mapping[str, Any], findings: Iterable[FileFinding], as_json: bool
    ) -> None:
        """Print a check's findings, with `facts` beside them in JSON. An error finding exits 1."""
        ordered = sorted(findings, key=lambda finding: finding.line or 0)
        severities = [finding.severity for finding in ordered]
        counts = {"errors": severities.count("error"), "warnings": severities.count("warning")}
        summary = _("Errors: %(errors)s. Warnings: %(warnings)s.") % counts
        if as_json:
            whole = {**facts, "findings": [asdict(finding) for finding in ordered]}
            self.stdout.write(json.dumps(whole, ensure_ascii=False))
        else:
            for each in ordered:
                place = f"{path}:{each.line}" if each.line else path
                self.stdout.write(f"{place}: {each.severity} [{each.rule}] {each.message}")
        if counts["errors"]:
            raise CommandError(summary, returncode=EXIT_FAULT_FOUND)
        if not as_json:
            self.stdout.write(summary)


def read_or_exit(path: Path, reader: Callable[[bytes], T], max_bytes: int) -> T:
    """`reader` is given one byte over its limit at most, and raises Unreadable."""
    try:
        with path.open("rb") as stream:
            return reader(stream.read(max_bytes + 1))
    except OSError as error:
        causes = [str(error.strerror)]
    except Unreadable as refusal:
        causes = [str(fault) for fault in refusal.faults]
    raise CommandError("\n".join(f"{path}: {each}" for each in causes), returncode=EXIT_UNREADABLE)


def migrate_if_needed() -> None:
    """Let a command work on a new data folder. `migrate` itself is slow even with nothing to do."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
