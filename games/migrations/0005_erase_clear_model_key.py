from typing import Any

from django.db import migrations, transaction

REWRITES = {
    "sqlite": ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"],
    "postgresql": ["VACUUM FULL games_modelserver"],
}


def erase(apps: Any, schema_editor: Any) -> None:
    """A database keeps deleted values in its free pages until it is rewritten."""
    connection = schema_editor.connection

    def rewrite() -> None:
        with connection.cursor() as cursor:
            for statement in REWRITES[connection.vendor]:
                cursor.execute(statement)

    # VACUUM cannot run in a transaction, and a restore migrates inside one.
    transaction.on_commit(rewrite, using=connection.alias)


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0004_encrypted_model_key")]
    operations = [migrations.RunPython(erase, migrations.RunPython.noop)]
