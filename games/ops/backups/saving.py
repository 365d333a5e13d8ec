"""Writing a backup while games run."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, cast
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.ops.backups import archive, rows, schema
from games.ops.backups.archive import BackupError, Manifest, ModelDump


def save(path: Path) -> Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-backup-") as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)
        with draft.open("wb") as stream:
            with ZipFile(stream, "w", ZIP_DEFLATED) as zipped, _snapshot():
                manifest = _write(zipped)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    return manifest


def _write(zipped: ZipFile) -> Manifest:
    made_at, migrations = timezone.now(), schema.applied_migrations()
    if not migrations:
        raise BackupError(
            _("There is no site here to back up. Check TABLESIDE_DATA_DIR and DATABASE_URL.")
        )
    tables = {
        label: ModelDump(
            columns=list(rows.columns(model)),
            rows=archive.write_rows(zipped, label, rows.read(model)),
            last_id=rows.last_id(model),
        )
        for label, model in schema.models_after(migrations).items()
    }
    manifest = Manifest(
        format="tableside-backup",
        version=archive.VERSION,
        made_at=made_at,
        migrations=migrations,
        tables=tables,
        secret_key=settings.SECRET_KEY if settings.SECRET_KEY_FILE else None,
    )
    with zipped.open(archive.MANIFEST, "w") as member:
        member.write(manifest.model_dump_json(indent=1).encode())
    return manifest


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read sees the database as the first one did, and no writer waits."""
    with ExitStack() as reading:
        if connection.vendor == "sqlite":
            sqlite = cast(Any, connection)
            sqlite.ensure_connection()
            # The site's own transactions take the write lock as they begin.
            reading.callback(setattr, sqlite, "transaction_mode", sqlite.transaction_mode)
            sqlite.transaction_mode = "DEFERRED"
        reading.enter_context(transaction.atomic(durable=True))
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
