"""The site's own settings, on a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["TABLESIDE_DATA_DIR"] = tempfile.mkdtemp(prefix="tableside-test-")
atexit.register(shutil.rmtree, os.environ["TABLESIDE_DATA_DIR"], ignore_errors=True)
for name in ("DATABASE_URL", "REDIS_URL", "TABLESIDE_PUBLIC_URL", "TABLESIDE_LANGUAGE"):
    os.environ.pop(name, None)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client indexes every static file.
WHITENOISE_AUTOREFRESH = True
