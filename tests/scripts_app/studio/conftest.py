import pytest
from django.contrib.auth.models import Permission, User

from scripts_app import drafts
from tests.in_process import Browser
from tests.scripts_app.studio.scripts import marked


@pytest.fixture
def account_with(db):
    """The browser of an account that has one permission and no other."""

    def sign_in(codename, is_staff):
        account = User.objects.create_user(codename, password="pw", is_staff=is_staff)
        account.user_permissions.add(Permission.objects.get(codename=codename))
        return Browser().sign_in(codename, "pw")

    return sign_in


@pytest.fixture
def editor(account_with):
    return account_with("view_script", is_staff=True)


@pytest.fixture
def script(db):
    return drafts.store(marked())
