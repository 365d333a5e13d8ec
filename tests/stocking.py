"""Bundled content for a test's empty database, without building it anew for every test."""

from django.db import connection

_writes = {}


def stock(load, name, *models):
    """Calls `load` the first time, and from then on repeats the writes that it made."""
    # Rows that these models have already would change what it writes.
    if any(model.objects.exists() for model in models):
        load()
    elif name in _writes:
        with connection.cursor() as cursor:
            for sql, params, many in _writes[name]:
                (cursor.executemany if many else cursor.execute)(sql, params)
                cursor.fetchall()
    else:
        writes = []

        def note(execute, sql, params, many, context):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append((sql, params, many))
            return execute(sql, params, many, context)

        with connection.execute_wrapper(note):
            load()
        _writes[name] = writes
