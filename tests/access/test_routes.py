"""Every route, with every method, as every kind of visitor. `routes.py` says who may pass."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.urls import get_resolver
from simple_history.admin import SimpleHistoryAdmin

from games.web.urls import PageName
from tests.access.routes import AT_THE_TABLE, EVERYONE, FOR_EDITORS, POLICIES
from tests.access.venue import CONTENT_NAME, Venue, credentials_of

pytestmark = pytest.mark.slow

READS, WRITES = ("GET", "HEAD", "OPTIONS"), ("POST", "PUT", "PATCH", "DELETE")
SHUT = (401, 403, 404, 405)
SENT_TO_SIGN_IN = re.compile(r"(/admin)?/login/")


@pytest.fixture
def venue(host_token, settings):
    # The stranger's wrong codes would otherwise bar everyone.
    settings.WRONG_ROOM_CODES = settings.WRONG_ROOM_CODES_A_DAY = (10**6, 600)
    return Venue(host_token)


def routes_in(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        if hasattr(each, "url_patterns"):
            yield from routes_in(each.url_patterns, route)
            continue
        route = route.replace("([^/]+)/history/([^/]+)", "<object_id>/history/<version>")
        route = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", route).replace("<scanned:code>", "<scanned>")
        route = re.sub(r"[$^]|(?<=<)\w+:", "", route)
        yield from {route.replace("<page>", page) for page in PageName.regex.split("|")}


def got_through(reply, url, policy):
    """At a table the request must succeed. Elsewhere a complaint about its body will do."""
    status, onward = reply.response.status_code, reply.response.get("Location", "")
    if SENT_TO_SIGN_IN.match(onward) or reply.text.startswith("event: gone"):
        return False
    if "/seat/" in url and onward.endswith("/join/"):
        return False
    if url == "/admin/logout/" and onward == "/admin/":
        return False
    return status < 400 if policy.table else status not in SHUT


def faults_of(reply, url, policy, method, may_pass, secrets):
    headers, through = reply.response.headers, got_through(reply, url, policy)
    if reply.response.status_code >= 500:
        yield "breaks the server"
    if headers.get("Content-Type", "").startswith("text/html") and reply.text:
        scripts = re.search(r"script-src ([^;]*)", headers.get("Content-Security-Policy", ""))
        if not scripts or "unsafe-inline" in scripts[1]:
            yield "may run inline script"
        elif "unsafe-eval" in scripts[1] and not url.startswith(("/admin/", "/studio/")):
            yield "may run eval"
    if method in READS and reply.changed:
        yield "writes on a read"
    if may_pass and method in policy.methods.split():
        if not through:
            yield "is refused"
    elif not (may_pass and method in ("HEAD", "OPTIONS")):
        # The API's answer to OPTIONS describes the route, and nothing behind it.
        if through and not (method == "OPTIONS" and url.startswith("/api/")):
            yield "gets through"
        if reply.changed:
            yield "changes something"
        if any(secret in f"{headers}{reply.text}" for secret in secrets if secret not in url):
            yield "is shown a secret"


def walk(venue, policies, every_method=True):
    faults, secrets = [], [*venue.secrets(), CONTENT_NAME]
    for route, policy in policies.items():
        # Away from a table, these two send what the stranger and the seat do.
        for who in sorted(EVERYONE if policy.table else EVERYONE - {"screen", "other seat"}):
            url, may_pass = venue.url(route, who, policy.table), who in policy.who
            credentials = venue.credentials(who, policy.table)
            # Django's admin takes any method from someone whom it lets in.
            is_let_in = may_pass and route.startswith("admin/")
            for method in (
                READS + WRITES if every_method and not is_let_in else policy.methods.split()
            ):
                reply = venue.send(method, url, credentials, venue.body(policy))
                faults += [
                    f"{method} {route}: {who} {fault} ({reply.response.status_code})"
                    for fault in faults_of(reply, url, policy, method, may_pass, secrets)
                ]
    return faults


def writes_with_no_csrf_token(venue, policies):
    """As someone who may pass, so that nothing else refuses them."""
    for route, policy in policies.items():
        who = min(policy.who, default="administrator")
        url, (_token, cookies) = (
            venue.url(route, who, policy.table),
            venue.credentials(who, policy.table),
        )
        for method in WRITES if not route.startswith("api/") else ():
            reply = venue.send(method, url, ("", cookies), venue.body(policy), csrf="")
            if reply.changed or "页面已过期" not in reply.text:
                yield f"{method} {route}: needs no CSRF token"
        # The API asks for no CSRF token, so a cookie must be worth nothing there.
        if route.startswith("api/") and "screen" not in policy.who:
            for method in policy.methods.split():
                if got_through(venue.send(method, url, ("", cookies)), url, policy):
                    yield f"{method} {route}: opens to a cookie"


def test_every_route_is_in_the_table_of_who_may_pass():
    assert set(routes_in(get_resolver().url_patterns)) == set(POLICIES)


def test_only_those_named_reach_a_table_and_never_without_a_csrf_token(venue):
    faults = walk(venue, AT_THE_TABLE, every_method=False)
    faults += writes_with_no_csrf_token(venue, AT_THE_TABLE)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("policies", [AT_THE_TABLE, FOR_EDITORS], ids=["tables", "content"])
def test_only_those_named_pass_by_any_method_and_never_without_a_csrf_token(venue, policies):
    faults = [*walk(venue, policies), *writes_with_no_csrf_token(venue, policies)]
    assert not faults, "\n".join(faults)


def test_an_account_that_may_only_look_cannot_revert_anything(venue):
    looker = User.objects.create_user("looker", is_staff=True)
    looker.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    credentials, editor = credentials_of(looker), venue.credentials("editor", "")
    kept = [
        m._meta for m, each in admin.site._registry.items() if isinstance(each, SimpleHistoryAdmin)
    ]
    assert {"scenario", "audit", "card", "board"} <= {meta.model_name for meta in kept}
    for meta in kept:
        route = f"admin/{meta.app_label}/{meta.model_name}/<object_id>/history/<version>/"
        url = venue.url(route, "looker", "")
        refused = venue.send("POST", url, credentials)
        assert (refused.response.status_code, refused.changed) == (403, False), url
        assert venue.send("POST", url, editor).response.status_code in (200, 302), url
    script = venue.url("admin/scripts_app/script/<script_id>/revert/", "looker", "")
    assert venue.send("POST", script, credentials).response.status_code == 403
