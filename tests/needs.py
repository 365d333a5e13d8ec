"""Programs that some tests need. Without one a test skips, except in CI, where it fails."""

import os
import shutil

import pytest


def program(*names):
    return _found(next(filter(None, map(shutil.which, names)), None), f"{names[0]} on PATH")


def file(path, made_by):
    return _found(path.exists() and path, made_by)


def service_url(variable):
    return _found(os.environ.get(variable), variable)


def _found(value, what):
    if not value:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return value
