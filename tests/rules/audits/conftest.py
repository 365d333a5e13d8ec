import pytest

from rules.audits.import_export import import_audit
from tests.audits import GARDEN, read


@pytest.fixture
def garden(db):
    return import_audit(read(GARDEN))[0]
