"""The site's own settings, on a throwaway data folder."""

import atexit
import gc
import os
import shutil
import tempfile
from urllib.parse import urlsplit

# Set here, before Django loads: most of what tests allocate is freed without the collector.
gc.set_threshold(20_000, 10, 100)

os.environ["TABLESIDE_DATA_DIR"] = tempfile.mkdtemp(prefix="tableside-test-")
atexit.register(shutil.rmtree, os.environ["TABLESIDE_DATA_DIR"], ignore_errors=True)
for name in ("DATABASE_URL", "REDIS_URL", "TABLESIDE_PUBLIC_URL", "TABLESIDE_LANGUAGE"):
    os.environ.pop(name, None)
# Tests that run side by side must not take each other's jobs.
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and (url := os.environ.get("TEST_REDIS_URL")):
    os.environ["TEST_REDIS_URL"] = urlsplit(url)._replace(path=f"/{worker[2:]}").geturl()

from config.settings import *  # noqa: E402, F403

# pytest-django knows this of the stock SQLite backend only.
DATABASES["default"]["TEST"] = {"NAME": ":memory:", "MIGRATE": False}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client indexes every static file.
WHITENOISE_AUTOREFRESH = True
