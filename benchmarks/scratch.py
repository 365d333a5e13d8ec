"""Django on a data folder of its own, so that a benchmark never touches a real site."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django


@contextmanager
def scratch_site() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(TABLESIDE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        yield
