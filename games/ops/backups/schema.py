"""The models as some set of migrations left them, which need not be as the code has them now."""

from collections.abc import Collection

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from games.ops.backups.archive import BackupError, from_later_release

Migrations = Collection[tuple[str, str]]
Models = dict[str, type[Model]]


def applied_migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def models_after(migrations: Migrations, if_unknown: BackupError | None = None) -> Models:
    """By label, with the tables of many-to-many fields."""
    loader = MigrationLoader(None)
    if not set(migrations) <= set(loader.disk_migrations):
        raise if_unknown or from_later_release()
    state = loader.project_state([key for key in migrations if key in loader.graph.nodes])
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def drop(models: Models) -> None:
    tables = {"django_migrations", *(model._meta.db_table for model in models.values())}
    with connection.schema_editor() as editor:
        for table in tables & set(connection.introspection.table_names()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def migrate(only: Migrations | None = None) -> None:
    """Apply what is not yet applied, inside the caller's transaction."""

    def settle(action: str, *_details: object) -> None:
        # PostgreSQL alters no table that has deferred checks outstanding.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    latest = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(latest)
        if only is None or (migration.app_label, migration.name) in only
    ]
    executor.migrate(latest, plan)
