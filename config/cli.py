"""The `tableside` console script, which is also `manage.py`."""

import io
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

# Django REST framework, unfold and Celery import these if they can, for features we do not use.
# With the PostgreSQL client that the first brings in, they would only take a server's memory.
# Not `requests`, though: the ocr extra needs it.
UNUSED_EXTRAS = ("django.contrib.postgres", "pygments", "greenlet")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    # Redirected output is in the locale's encoding, which on Windows may have no Chinese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.argv[1:2] == ["serve"]:
        for name in UNUSED_EXTRAS:
            # Python's own way to make an import fail.
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    try:
        # Django would hold the error back, and raise it later under a traceback.
        import_module("config.settings")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(sys.argv)
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        name = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "TABLESIDE_DATA_DIR"
        sys.exit(f"{name}: the database cannot be used: {' '.join(str(error).split())}")
