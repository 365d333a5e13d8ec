import pytest

from games.services import site
from tests.in_process import Browser


@pytest.fixture
def client_with(new_site):
    """Makes a client for a token, on a site that starts with no scripts."""

    def make(token):
        http = Browser()
        http.base_url = http.base_url.join("/api/v1/")
        http.headers["Accept-Language"] = "en"
        if token:
            http.headers["Authorization"] = f"Bearer {token}"
        return http

    return make


@pytest.fixture
def api(client_with):
    return client_with(site.issue_token("editor"))
