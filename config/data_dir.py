"""The folder outside the code that holds the database and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

SECRET_KEY_NAME = "secret_key"


def open_data_dir() -> Path:
    path = Path(os.environ.get("TABLESIDE_DATA_DIR") or platformdirs.user_data_dir("tableside"))
    path = path.expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / SECRET_KEY_NAME
    if not path.exists():
        # Linked into place whole, so that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()
