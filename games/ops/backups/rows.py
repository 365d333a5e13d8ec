"""One model's rows, between the database and plain JSON values."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import AutoField, BinaryField, Field, JSONField, Model
from django.utils.duration import duration_iso_string

ROWS_AT_ONCE = 50
BYTES_AT_ONCE = 2**19


def columns(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.local_fields if not field.generated}


def read(model: type[Model]) -> Iterator[list[Any]]:
    fields = columns(model)
    has_files = any(isinstance(field, BinaryField) for field in fields.values())
    rows = model._base_manager.order_by("pk").values_list(*fields)
    for row in rows.iterator(chunk_size=1 if has_files else ROWS_AT_ONCE):
        yield [_plain(value) for value in row]


def write(model: type[Model], names: Sequence[str], rows: Iterable[tuple[list[Any], int]]) -> int:
    """In SQL, since saving a model would stamp its dates afresh. Returns how many."""
    database = connections[DEFAULT_DB_ALIAS]
    fields, quote = [columns(model)[name] for name in names], database.ops.quote_name
    statement = "INSERT INTO {} ({}) VALUES ({})".format(
        quote(model._meta.db_table),
        ", ".join(quote(str(field.column)) for field in fields),
        ", ".join(["%s"] * len(fields)),
    )
    count, held, batch = 0, 0, []
    with database.cursor() as cursor:
        for row, size in rows:
            batch.append([_stored(*cell, database) for cell in zip(fields, row, strict=True)])
            count, held = count + 1, held + size
            if held >= BYTES_AT_ONCE:
                cursor.executemany(statement, batch)
                held, batch = 0, []
        cursor.executemany(statement, batch)
    return count


def clear(model: type[Model]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")


def last_id(model: type[Model]) -> int | None:
    if not isinstance(model._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table]
            )
        else:
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", _sequence(model)
            )
        last: int | None = cursor.fetchone()[0]
    return last


def set_last_id(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*_sequence(model), last]
            )


def _sequence(model: type[Model]) -> list[str]:
    return [connection.ops.quote_name(model._meta.db_table), str(model._meta.pk.column)]


def _plain(value: Any) -> Any:
    """As the field's `to_python` reads it. Django's JSON encoder would drop microseconds."""
    match value:
        case bytes() | memoryview():
            return b64encode(value).decode()
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case UUID() | Decimal():
            return str(value)
    return value


def _stored(field: "Field[Any, Any]", value: Any, database: Any) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return database.ops.adapt_json_value(None, field.encoder)
    return field.get_db_prep_save(field.to_python(value), database)
