"""Bundled content for a test's empty database, without building it anew for every test."""

from django.db import connection

_stocks = {}


def stock(load, name, *models):
    """Calls `load` the first time, and from then on copies in the rows that it added.

    Returns what `load` did.
    """
    result, added = _stocks.get(name, (None, {}))
    # Rows that are there already would change what it writes.
    if any(model.objects.exists() for model in models) or any(map(_has_rows, added)):
        return load()
    for table, rows in added.items():
        blanks = ", ".join("?" * len(rows[0]))
        connection.connection.executemany(f'INSERT INTO "{table}" VALUES ({blanks})', rows)
    if not added:
        before, result = _every_row(), load()
        added = {table: rows for table, rows in _every_row().items() if rows != before[table]}
        if not any(before[table] for table in added):
            _stocks[name] = result, added
    return result


def _every_row():
    return {table: _rows_of(table) for table in connection.introspection.table_names()}


def _rows_of(table):
    """As stored: a `+` before a column keeps the driver from converting its dates."""
    run = connection.connection.execute
    columns = ", ".join(f'+"{row[1]}"' for row in run(f'PRAGMA table_info("{table}")'))
    return run(f'SELECT {columns} FROM "{table}"').fetchall()


def _has_rows(table):
    return connection.connection.execute(f'SELECT 1 FROM "{table}" LIMIT 1').fetchone()
