import pytest

from games.services import site
from scripts_app.drafts import fingerprint
from scripts_app.models import Script
from tests.scripts_app.api.accounts import token_for
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, imported


@pytest.fixture
def script(api):
    return imported(publish=True)


@pytest.fixture
def routes(api, script):
    """Every method of every script route in the OpenAPI document."""
    parameters = {"id": script.pk, "number": 1, "snapshot": 1, "name": "a.png"}
    return [
        (method.upper(), path.removeprefix("/api/v1/").format(**parameters))
        for path, methods in api.get("schema/").json()["paths"].items()
        if path.startswith("/api/v1/scripts/")
        for method in methods
    ]


@pytest.mark.slow
def test_every_route_refuses_all_but_editors(api, client_with, script, routes):
    table = api.post("sessions/", json={"game": "jubensha", "script": str(script.pk)}).json()
    before = fingerprint(script)
    assert len(routes) == 33
    for token, status in [
        (None, 401),
        ("made-up", 401),
        (token_for("host", [site.HOSTS]), 403),
        (table["dm_token"], 403),
        (table["seats"][0]["token"], 403),
    ]:
        http = client_with(token)
        for method, url in routes:
            reply = http.request(method, url, content=LIGHTHOUSE)
            assert (reply.status_code, reply.json()["status"]) == (status, status), url
            assert reply.headers["Content-Type"] == "application/problem+json"
    assert fingerprint(Script.objects.get()) == before


@pytest.mark.slow
def test_permission_to_view_allows_no_write(client_with, routes):
    http = client_with(token_for("reader", permissions=["view_script"]))
    for method, url in routes:
        assert (http.request(method, url).status_code == 403) == (method != "GET"), url


def test_permission_to_change_allows_no_new_script_and_no_deletion(client_with, script):
    http = client_with(token_for("reviser", permissions=["change_script"]))
    assert http.post("scripts/import/", content=LIGHTHOUSE).status_code == 200
    assert http.post("scripts/import/", content=HARBOUR).status_code == 403
    assert http.post("scripts/", json={"document": {"roles": []}}).status_code == 403
    assert http.delete(f"scripts/{script.pk}/").status_code == 403


def test_the_format_is_open_to_anyone(client_with):
    assert "roles" in client_with(None).get("schema/script/").json()["properties"]
