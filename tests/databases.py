"""The site in the test's own process, on a database of the test's choosing, with real commits."""

import uuid
from contextlib import contextmanager
from copy import deepcopy

import environ
import psycopg
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connections
from django.db.utils import ConnectionHandler

from tests import needs


def connect(place):
    """`place` is a PostgreSQL URL, or the path of a SQLite file."""
    if str(place).startswith("postgres"):
        config = environ.Env.db_url_config(place)
    else:
        config = deepcopy(settings.DATABASES["default"]) | {"NAME": str(place)}
    return ConnectionHandler({"default": config})["default"]


@contextmanager
def site_on(place):
    """Needs `django_db_blocker.unblock()` around it."""
    usual, connections["default"] = connections["default"], connect(place)
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = usual
        ContentType.objects.clear_cache()


@contextmanager
def new_postgres(copy_of=None):
    """Gives the URL of a new database: an empty one, or a copy of the one at that URL."""
    server, name = needs.service_url("TEST_POSTGRES_URL"), f"tableside_{uuid.uuid4().hex}"
    template = copy_of.rpartition("/")[2] if copy_of else "template1"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield f"{server.rpartition('/')[0]}/{name}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
