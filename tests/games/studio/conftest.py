import pytest

from tests.scripts_app.studio.conftest import account_with, editor, script  # noqa: F401


@pytest.fixture
def host(account_with):  # noqa: F811
    return account_with("host_session", is_staff=False)
