"""Accounts: their tokens, their passwords, and what taking one away does."""

import io
import re

import pytest
from django.contrib.auth.models import User
from django.core.cache import caches
from django.core.management import CommandError, call_command
from django.utils import translation

from games.models import ApiToken, Session
from games.services import site
from tests.in_process import Browser
from tests.openapi import client

USERS = "/admin/auth/user/"
NO_TOKENS = {"api_tokens-TOTAL_FORMS": 0, "api_tokens-INITIAL_FORMS": 0}
NEW_PASSWORD = "lantern-ferry-1937"


@pytest.fixture(autouse=True)
def own_counts():
    yield
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def admin(new_site, admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return admin_client


def rights(name):
    account = User.objects.get(username=name)
    return account.is_staff, [group.name for group in account.groups.all()]


def open_table(token, **more):
    body = {"game": "werewolf", "board": "starter-6", **more}
    return client(token).post("sessions/", json=body).json()


@pytest.mark.parametrize("scopes", [[], ["--scope=content:read"]])
def test_issuing_a_token_leaves_an_existing_account_its_groups_and_says_so(signed_in, scopes):
    signed_in("dm", site.HOSTS)
    output, notes = io.StringIO(), io.StringIO()
    call_command("issue_token", "dm", *scopes, stdout=output, stderr=notes)
    assert rights("dm") == (False, [site.HOSTS])
    assert client(output.getvalue().strip()).get("scripts/").status_code == 403
    assert "content:read" in notes.getvalue()


def test_a_deactivated_account_is_issued_no_token(new_site, admin):
    account = User.objects.create_user("left", is_active=False)
    with translation.override("en"), pytest.raises(CommandError, match="deactivated"):
        call_command("issue_token", "left")
    assert "deactivated" in admin.post(f"{USERS}{account.pk}/token/", {"scopes": "tokens"}).text
    assert not ApiToken.objects.exists()


@pytest.mark.slow
def test_the_accounts_page_makes_a_token_and_shows_it_once(signed_in, admin):
    signed_in("dm", site.HOSTS)
    page = f"{USERS}{User.objects.get(username='dm').pk}/"
    assert f"{page}token/" in admin.get(f"{page}change/").text
    assert "content:read" not in admin.get(f"{page}token/").text
    admin.post(f"{page}token/", {"scopes": "content:read"})
    assert not ApiToken.objects.filter(account__username="dm").exists()

    shown = admin.post(f"{page}token/", {"name": "前台", "scopes": "host"}).text
    token = re.search(r'id="new-token"[^>]*>([^<]+)', shown)[1]
    described = client(token).get("tokens/current/").json()
    assert [described[key] for key in ("account", "name", "scopes")] == ["dm", "前台", ["host"]]
    assert rights("dm") == (False, [site.HOSTS])
    for later in ("token/", "change/", "history/"):
        assert token not in admin.get(page + later).text


@pytest.mark.parametrize("loss", ["deactivated", "no longer a host"])
def test_a_dms_token_and_its_streams_end_with_the_hosts_right_to_host(host_token, loss):
    table, host = open_table(host_token), User.objects.get(username="integrator")
    url, bearer = f"sessions/{table['id']}/", {"Authorization": f"Bearer {table['dm_token']}"}
    tablet = Browser()
    host.set_password("pw")
    host.save()
    streams = [
        Browser().open_stream(f"/api/v1/{url}stream/", headers=bearer),
        tablet.sign_in("integrator", "pw").open_stream(f"/t/{table['id']}/dm/stream/"),
    ]
    assert all(stream.news() for stream in streams)
    if loss == "deactivated":
        User.objects.filter(pk=host.pk).update(is_active=False)
    else:
        host.groups.clear()
    assert client(table["dm_token"]).get(f"{url}view/").status_code == 401
    assert [stream.news() for stream in streams] == [None, None]
    assert client(table["seats"][0]["token"]).get(f"{url}view/").status_code == 200


TAKING_AWAY = {
    "demote": ("{pk}/change/", {"username": "admin", "is_active": "on", **NO_TOKENS}),
    "deactivate": ("{pk}/change/", {"username": "admin", "is_superuser": "on", **NO_TOKENS}),
    "delete": ("{pk}/delete/", {"post": "yes"}),
    "delete from the list": ("", {"post": "yes", "action": "delete_selected"}),
}


def take_away(admin, way):
    """Returns the page that follows, and whether `admin` still administers the site."""
    (path, form), pk = TAKING_AWAY[way], User.objects.get(username="admin").pk
    page = admin.post(USERS + path.format(pk=pk), form | {"_selected_action": pk}, follow=True)
    return page.text, User.objects.filter(pk=pk, is_superuser=True, is_active=True).exists()


@pytest.mark.parametrize("way", TAKING_AWAY)
def test_the_site_keeps_one_administrator_who_can_sign_in(admin, way):
    User.objects.create_superuser("left", password="pw", is_active=False)
    User.objects.create_superuser("robot")
    page, remains = take_away(admin, way)
    assert remains
    assert "no administrator" in page
    User.objects.create_superuser("second", password="pw")
    assert not take_away(admin, way)[1]


def test_the_administrators_cannot_all_be_deleted_together(admin):
    User.objects.create_superuser("second", password="pw")
    everyone = list(User.objects.values_list("pk", flat=True))
    admin.post(USERS, {"post": "yes", "action": "delete_selected", "_selected_action": everyone})
    assert User.objects.count() == 2


def test_deleting_a_host_says_that_their_games_will_end_and_shows_no_room_code(host_token, admin):
    tables = [open_table(host_token), open_table(host_token), open_table(host_token, lobby=True)]
    pk = User.objects.get(username="integrator").pk
    for page in (
        admin.get(f"{USERS}{pk}/delete/"),
        admin.post(USERS, {"action": "delete_selected", "_selected_action": pk}),
    ):
        assert "Games in progress, which will end at once: 2" in page.text
        assert "Tables where people are taking seats: 1" in page.text
        assert not [t for t in tables if re.search(rf"\b{t['room_code']}\b", page.text)]
    admin.post(f"{USERS}{pk}/delete/", {"post": "yes"})
    assert not Session.objects.exists()


def test_a_host_changes_their_own_password_and_other_devices_are_signed_out(signed_in):
    tablet = signed_in("dm", site.HOSTS)
    lost = Browser().sign_in("dm", "pw")
    assert 'href="/password/"' in tablet.get("/").text
    new = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    tablet.submit("/password/", old_password="wrong", **new)
    assert User.objects.get(username="dm").check_password("pw")
    assert "密码已修改" in tablet.submit("/password/", old_password="pw", **new).text
    assert User.objects.get(username="dm").check_password(NEW_PASSWORD)
    assert [each.get("/new/").url.path for each in (tablet, lost)] == ["/new/", "/login/"]


def test_the_old_password_cannot_be_guessed_at_on_a_tablet_left_signed_in(signed_in, settings):
    settings.WRONG_PASSWORDS = (2, 3600)
    tablet = signed_in("dm", site.HOSTS)
    new = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    replies = [tablet.submit("/password/", old_password=old, **new) for old in ("a", "b", "pw")]
    assert [reply.status_code for reply in replies] == [200, 200, 422]
    assert "密码输错次数太多" in replies[-1].text
    assert User.objects.get(username="dm").check_password("pw")


def test_the_list_says_who_hosts_and_who_edits(admin, signed_in):
    signed_in("both", site.EDITORS, site.HOSTS)
    signed_in("neither")
    page = admin.get(USERS, headers={"Accept-Language": "zh-CN"}).text
    shown = re.findall(r"field-rights[^>]*>\s*([^<]+?)\s*<", page)
    assert {"管理员（全部权限）", "主持人 · 编辑", "未分组（不能开桌或编辑）"} <= set(shown)
    assert "Editors" not in page


def test_a_new_account_is_offered_as_a_host(admin):
    form = admin.get(f"{USERS}add/").context["adminform"].form
    assert [box.choice_label for box in form["groups"] if box.data["selected"]] == ["Hosts"]


def test_a_host_at_the_admin_and_an_editor_at_the_front_page_are_told_what_they_lack(signed_in):
    english = {"Accept-Language": "en"}
    host, editor = signed_in("dm", site.HOSTS), signed_in("writer", site.EDITORS)
    assert "as dm, which may not edit content" in host.get("/admin/", headers=english).text
    assert "put writer in Hosts" in editor.get("/", headers=english).text
    assert "cannot open tables" not in host.get("/", headers=english).text
