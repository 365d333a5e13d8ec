from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.db import connection

from rules.common.commands import ContentCommand, migrate_if_needed, read_or_exit
from rules.common.markdown import MAX_BYTES
from rules.werewolf.documents.checks import facts_of, findings_of, measures_of
from rules.werewolf.documents.reading import read_role_document
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import playable_configs


class Command(ContentCommand):
    help = "Say whether a role document is complete, and where it differs from the role in play."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--json",
            action="store_true",
            help='print {"id", "sections", "edge_cases", "scenarios", "findings"}',
        )

    def handle(self, *args: str, **options: Any) -> None:
        path = options["file"]
        document = read_or_exit(path, read_role_document, MAX_BYTES)
        if not options["json"]:
            counts = (f"{m.label} {m.found}/{m.needed}" for m in measures_of(document))
            self.stdout.write(f"{path}: {document.id} ({', '.join(counts)})")
        self.report(path, facts_of(document), findings_of(document, _stored()), options["json"])


def _stored() -> list[RoleConfig]:
    """A new data folder holds no configs, and is not worth migrating to learn that."""
    if RoleConfig._meta.db_table not in connection.introspection.table_names():
        return []
    migrate_if_needed()
    return playable_configs()
