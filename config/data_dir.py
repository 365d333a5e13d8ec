"""The folder outside the code that holds the database and secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

SECRET_KEY_NAME = "secret_key"
# The folder may be somebody's own and hold other things, so only these are touched.
OUR_FILES = (SECRET_KEY_NAME, "tableside.sqlite3*", "tableside-*.zip", "admin-password")


@contextmanager
def _blaming_the_setting() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"TABLESIDE_DATA_DIR: name a folder that this account can write to ({error})"
        raise ImproperlyConfigured(message) from None


@_blaming_the_setting()
def open_data_dir() -> Path:
    path = Path(os.environ.get("TABLESIDE_DATA_DIR") or platformdirs.user_data_dir("tableside"))
    path = path.expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    for pattern in OUR_FILES:
        for file in path.glob(pattern):
            make_private(file)
    return path


def make_private(path: Path) -> None:
    """Closes it to other accounts, if it exists and its disk has modes. exFAT has none."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


@_blaming_the_setting()
def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / SECRET_KEY_NAME
    if not path.exists():
        # Processes that start together must agree on one key, and none may read half of it.
        with FileLock(data_dir / "secret_key.lock", mode=0o600):
            if not path.exists():
                with tempfile.NamedTemporaryFile("w", dir=data_dir, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(50))
                    draft.flush()
                    os.fsync(draft.fileno())
                Path(draft.name).replace(path)
    return path.read_text().strip()
