"""The site in the test's own process, on a database of the test's choosing, with real commits."""

from contextlib import contextmanager
from copy import deepcopy

import environ
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connections
from django.db.utils import ConnectionHandler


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
