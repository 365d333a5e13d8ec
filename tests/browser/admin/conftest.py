import pytest

from tests.running import served


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """These tests change content, so they share a site of their own, in a fixed order."""
    with served(tmp_path_factory.mktemp("admin")) as site:
        yield site
