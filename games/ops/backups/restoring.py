"""Putting a backup in place of the site's data.

One transaction rebuilds the tables as the backup's release had them, fills them, and migrates them
to this release. Both databases can roll all of that back.
"""

import os
import tempfile
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, transaction
from django.utils.translation import gettext as _

from games.models import ModelServer, decrypt, encrypt
from games.ops.backups import archive, rows, schema
from games.ops.backups.archive import BackupError, Manifest
from games.ops.locks import site_stopped
from games.webhooks.models import WebhookAddress

# What `migrate` itself fills in.
NOT_DATA = ("contenttypes.contenttype", "auth.permission")


class SiteHasData(BackupError):
    pass


def verify(path: Path) -> Manifest:
    """Check all that can be checked without the database."""
    with archive.opened(path) as (_zipped, manifest):
        _models_of(manifest)
    return manifest


def restore(path: Path, replace: bool = False, webhooks_off: bool = False) -> Manifest:
    with archive.opened(path) as (zipped, manifest):
        models = _models_of(manifest)
        # SQLite changes its schema only with foreign keys off, and turns them off only out here.
        with (
            site_stopped(),
            connection.constraint_checks_disabled(),
            transaction.atomic(durable=True),
        ):
            _make_room(replace)
            schema.migrate(only=manifest.migrations)
            _fill(zipped, manifest, models)
            schema.migrate()
            _carry_model_key(manifest)
            _carry_webhook_secrets(manifest)
            if webhooks_off:
                WebhookAddress.objects.update(enabled=False)
            ContentType.objects.clear_cache()
            emit_post_migrate_signal(0, False, DEFAULT_DB_ALIAS)
    if manifest.secret_key and settings.SECRET_KEY_FILE:
        _keep_secret_key(manifest.secret_key, settings.SECRET_KEY_FILE)
    return manifest


def has_lost_model_key(manifest: Manifest) -> bool:
    """After a restore: whether the model's key is under a secret that the site does not have."""
    stored = ModelServer.objects.exclude(encrypted_key="")
    return any(not decrypt(each.encrypted_key, _secret_after(manifest)) for each in stored)


def addresses_with_lost_secrets(manifest: Manifest) -> list[WebhookAddress]:
    secret = _secret_after(manifest)
    return [a for a in WebhookAddress.objects.all() if not decrypt(a.encrypted_secret, secret)]


def _secret_after(manifest: Manifest) -> str:
    """The backup's secret replaces one that the site keeps in a file."""
    return (manifest.secret_key if settings.SECRET_KEY_FILE else None) or str(settings.SECRET_KEY)


def _carry_model_key(manifest: Manifest) -> None:
    """It is under the backup's secret, or under this process's if a migration has encrypted it."""
    secret = _secret_after(manifest)
    for server in ModelServer.objects.all():
        key = server.key or decrypt(server.encrypted_key, manifest.secret_key)
        if key and not decrypt(server.encrypted_key, secret):
            server.encrypted_key = encrypt(key, secret)
            server.save()


def _carry_webhook_secrets(manifest: Manifest) -> None:
    for address in addresses_with_lost_secrets(manifest):
        if secret := decrypt(address.encrypted_secret, manifest.secret_key):
            address.encrypted_secret = encrypt(secret, _secret_after(manifest))
            address.save()


def _models_of(manifest: Manifest) -> schema.Models:
    models = schema.models_after(manifest.migrations)
    expected = {label: set(rows.columns(model)) for label, model in models.items()}
    found = {label: set(table.columns) for label, table in manifest.tables.items()}
    for label in sorted(expected.keys() | found.keys()):
        if expected.get(label) != found.get(label):
            raise archive.damaged(label)
    return models


def _make_room(replace: bool) -> None:
    later = _("This database belongs to a later release of Tableside. Restore into an empty one.")
    migrations = schema.applied_migrations()
    models = schema.models_after(migrations, BackupError(later)) if migrations else {}
    data = (model for label, model in models.items() if label not in NOT_DATA)
    if not replace and any(model._base_manager.exists() for model in data):
        raise SiteHasData(_("This site already has data. To delete it all, add --replace."))
    schema.drop(models)


def _fill(zipped: ZipFile, manifest: Manifest, models: schema.Models) -> None:
    for label, table in manifest.tables.items():
        # A migration may have added rows, which the backup has too.
        rows.clear(models[label])
        try:
            count = rows.write(models[label], table.columns, archive.read_rows(zipped, label))
        except (DataError, IntegrityError) as error:
            message = _("This database refuses a row of %(table)s (%(cause)s).")
            raise BackupError(message % {"table": label, "cause": _first_line(error)}) from None
        except (ValidationError, ValueError, TypeError, OverflowError, RecursionError):
            raise archive.damaged(label) from None
        if count != table.rows:
            raise archive.damaged(label)
        if table.last_id:
            rows.set_last_id(models[label], table.last_id)
    try:
        connection.check_constraints()
    except IntegrityError as error:
        raise archive.damaged(_first_line(error)) from None


def _first_line(error: Exception) -> str:
    """PostgreSQL goes on to quote the row."""
    return str(error).partition("\n")[0]


def _keep_secret_key(key: str, path: Path) -> None:
    """Sign-ins are signed with it, so with it the DMs' tablets stay signed in."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
