import io

import pytest
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from rest_framework.permissions import AllowAny
from rest_framework.response import Response
from rest_framework.schemas.generators import EndpointEnumerator
from rest_framework.test import APIRequestFactory

from games.models import ApiToken
from games.services import site
from games.tokens import digest
from rules.common.api.views import BaseView
from tests.games.tables import FIXED
from tests.in_process import Browser
from tests.openapi import client, document, refusal
from tests.rest import bearer


def scoped(api, *scopes):
    return api.post("tokens/", json={"name": "前台", "scopes": scopes})


@pytest.mark.parametrize(
    ("scope", "allowed"),
    [
        ("host", ["GET sessions/"]),
        ("content:read", ["GET scripts/", "GET boards/", "POST scenarios/run/?role=none"]),
        (
            "content:write",
            ["GET scripts/", "GET boards/", "POST scenarios/run/?role=none", "POST boards/"],
        ),
        ("tokens", ["GET tokens/"]),
    ],
)
def test_a_token_opens_only_the_routes_of_its_scope(api, scope, allowed):
    narrow = client(scoped(api, scope).json()["token"])
    routes = ["GET sessions/", "GET scripts/", "GET boards/", "POST scenarios/run/?role=none"]
    routes += ["POST boards/", "GET tokens/"]
    assert [r for r in routes if narrow.request(*r.split()).status_code != 403] == allowed


def test_a_token_that_may_not_host_is_not_the_dm_of_its_accounts_tables(api, lobby):
    editor = client(scoped(api, "content:write").json()["token"])
    assert refusal(editor.get(f"{lobby['url']}/view/")) == (403, "insufficient-scope")


def test_no_token_gets_more_than_its_issuer_or_its_account_has(api):
    issuer = client(scoped(api, "tokens", "host").json()["token"])
    assert refusal(scoped(issuer, "content:read")) == (403, "insufficient-scope")
    assert scoped(issuer, "host").status_code == 201
    User.objects.get().groups.remove(Group.objects.get(name=site.HOSTS))
    assert refusal(scoped(issuer, "host")) == (403, "insufficient-scope")
    assert issuer.post("sessions/", json=FIXED).status_code == 403
    assert issuer.get("tokens/current/").json()["scopes"] == ["tokens"]


def test_a_token_from_before_scopes_has_them_all(host_token):
    ApiToken.objects.create(account=User.objects.get(), digest=digest("released"))
    scopes = client("released").get("tokens/current/").json()["scopes"]
    assert scopes == ["host", "content:read", "content:write", "tokens"]


def test_a_token_is_revoked_by_its_account_or_by_itself(api):
    one, two = (scoped(api, "host").json() for _token in range(2))
    listed = api.get("tokens/?search=前台")
    assert [token["id"] for token in listed.json()["results"]] == [one["id"], two["id"]]
    assert one["token"] not in listed.text
    assert client(site.issue_token("other")).delete(f"tokens/{one['id']}/").status_code == 404
    assert api.delete(f"tokens/{one['id']}/").status_code == 204
    assert client(two["token"]).delete("tokens/current/").status_code == 204
    assert [client(each["token"]).get("sessions/").status_code for each in (one, two)] == [401, 401]


def test_an_administrator_sees_a_tokens_name_and_revokes_it(api):
    issued = scoped(api, "host").json()
    User.objects.create_superuser("boss", password="pw")
    admin, account = Browser().sign_in("boss", "pw"), User.objects.get(username="integrator")
    url = f"/admin/auth/user/{account.pk}/change/"
    assert "前台" in admin.get(url).text
    form = {"TOTAL_FORMS": 1, "INITIAL_FORMS": 1, "0-id": issued["id"], "0-DELETE": "on"}
    form = {f"api_tokens-{name}": value for name, value in form.items()}
    admin.submit(url, username="integrator", is_active="on", **form)
    assert client(issued["token"]).get("tokens/current/").status_code == 401
    assert api.get("tokens/current/").status_code == 200


def test_the_command_gives_an_account_only_what_the_scopes_need(host_token):
    output = io.StringIO()
    call_command("issue_token", "kiosk", "--scope=host", "--label=大厅", stdout=output)
    token = client(output.getvalue().strip()).get("tokens/current/").json()
    assert (token["name"], token["scopes"]) == ("大厅", ["host"])
    account = User.objects.get(username="kiosk")
    assert not account.is_staff
    assert [group.name for group in account.groups.all()] == [site.HOSTS]


def test_a_route_that_states_no_scope_admits_nobody(host_token):
    class Forgotten(BaseView):
        permission_classes = [AllowAny]

        def get(self, request):
            return Response("secret")

    requests = [APIRequestFactory().get("/", headers=each) for each in ({}, bearer(host_token))]
    assert [Forgotten.as_view()(request).status_code for request in requests] == [401, 403]


def test_every_rest_view_is_a_base_view_with_a_scope():
    views = {callback.cls for *_route, callback in EndpointEnumerator().get_api_endpoints()}
    assert len(views) > 50
    assert [view for view in views if not (issubclass(view, BaseView) and view.scope)] == []


@pytest.mark.slow
def test_every_route_needs_a_scope_but_those_known_not_to():
    unscoped = {
        path.removeprefix("/api/v1/")
        for path, operations in document()["paths"].items()
        if any("x-scope" not in each or "security" not in each for each in operations.values())
    }
    assert {path for path in unscoped if "/screen/" not in path} == {
        "rooms/{code}/",
        "schema/script/",
        "sessions/{id}/seats/{seat}/take/",
        "tokens/current/",
    }
