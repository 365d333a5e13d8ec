"""Loading and storing model rows in plain SQL, for the queries that every move makes.

The ORM takes several times longer to write such a query than the database takes to run it.
Fields still convert their own values. No signal is sent, and no `save` method is called.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)


def select(sql: str, *parameters: Any) -> list[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, parameters)
        found: list[Any] = cursor.fetchall()
        return found


def load(model: type[Row], where: str, *parameters: Any) -> list[Row]:
    database = connections[DEFAULT_DB_ALIAS]
    sql, names, converters = _reading(model, database.vendor)
    loaded = []
    for values in select(f"{sql} WHERE {where}", *parameters):
        row = model.__new__(model)
        columns = vars(row)
        columns.update(zip(names, values, strict=True))
        for name, column, convert in converters:
            columns[name] = convert(columns[name], column, database)
        row._state = ModelState()
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
        loaded.append(row)
    return loaded


def insert(row: Model) -> None:
    """For a model whose key the database assigns."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _inserting(type(row))
    values = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            # RETURNING needs a later SQLite than Django does.
            cursor.execute(sql, values)
            row.pk = cursor.lastrowid
        else:
            cursor.execute(f"{sql} RETURNING id", values)
            row.pk = cursor.fetchone()[0]
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, names: Sequence[str]) -> None:
    if not names:
        return
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _updating(type(row), tuple(names))
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)


@cache
def _reading(model: type[Model], vendor: str) -> tuple[str, list[str], list[Any]]:
    database, meta = connections[DEFAULT_DB_ALIAS], model._meta
    converters = []
    for field in meta.fields:
        column = field.get_col(meta.db_table)
        steps = database.ops.get_db_converters(column) + column.get_db_converters(database)
        converters += [(field.attname, column, convert) for convert in steps]
    sql = f"SELECT {_listed(meta.fields, '{}')} FROM {meta.db_table}"
    return sql, [field.attname for field in meta.fields], converters


@cache
def _inserting(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns, blanks = _listed(fields, "{}"), _listed(fields, "%s")
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({blanks})", fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    meta = model._meta
    fields = [meta.get_field(name) for name in names]
    sql = f"UPDATE {meta.db_table} SET {_listed(fields, '{} = %s')} WHERE id = %s"
    return sql, [*fields, meta.pk]


def _listed(fields: Sequence[Any], pattern: str) -> str:
    return ", ".join(pattern.format(f'"{field.column}"') for field in fields)
