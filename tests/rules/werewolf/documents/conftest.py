import pytest
from django.utils import translation


@pytest.fixture(autouse=True)
def in_chinese():
    """Another test's request may have left its own language active."""
    with translation.override("zh-hans"):
        yield
