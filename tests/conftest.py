import pytest
from django.contrib.auth.models import Group, User

from games.services import site
from tests.in_process import Browser, run_jobs
from tests.rest import RestGame


@pytest.fixture
def host_token(db):
    site.prepare()
    return site.issue_token("integrator")


@pytest.fixture
def start_game(host_token):
    """Starts a session over REST, from the body of `POST sessions/`."""
    http = Browser()
    return lambda **request: RestGame(http, host_token, while_waiting=run_jobs, **request)


@pytest.fixture
def signed_in(host_token):
    """Makes an account in the given groups, and returns its browser."""

    def sign_in(username, *groups):
        account = User.objects.create_user(username, password="pw", is_staff=site.EDITORS in groups)
        account.groups.set(Group.objects.filter(name__in=groups))
        return Browser().sign_in(username, "pw")

    return sign_in
