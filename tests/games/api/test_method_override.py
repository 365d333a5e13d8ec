from django.test import Client

from games.services import site
from tests.in_process import Browser
from tests.openapi import refusal
from tests.rest import bearer


def post_as(method, route, token, headers=(), **body):
    headers = bearer(token) | {"X-HTTP-Method-Override": method} | dict(headers)
    return Browser().post(f"/api/v1/{route}", headers=headers, **body)


def test_a_post_stands_for_patch_put_and_delete_in_any_letter_case(api, lobby):
    table, dm = lobby["url"], lobby["dm_token"]
    renamed = post_as("patch", f"{table}/seats/p1/", dm, json={"name": "阿青"})
    assert renamed.json()["seats"][0]["name"] == "阿青"
    content = {"game": "werewolf", "board": "piper-12"}
    assert len(post_as(" Put", f"{table}/content/", dm, json=content).json()["seats"]) == 12
    assert post_as("DELETE", f"{table}/", dm).status_code == 204
    assert api.get(f"{table}/").status_code == 404


def test_any_other_method_is_refused_and_the_post_is_not_carried_out(api, host_token):
    body = {"game": "werewolf", "board": "starter-6"}
    for method in ("GET", "HEAD", "OPTIONS", "POST", "", "PATCH,DELETE"):
        reply = post_as(method, "sessions/", host_token, json=body)
        assert refusal(reply) == (400, "invalid")
    assert "只能是 PATCH、PUT 或 DELETE" in reply.json()["detail"]
    assert api.get("sessions/").json()["count"] == 0


def test_it_is_read_only_on_a_post_to_the_api(api, lobby):
    override = {"X-HTTP-Method-Override": "DELETE"}
    assert api.get(f"{lobby['url']}/", headers=override).json()["id"] == lobby["id"]
    strict = Client(enforce_csrf_checks=True)
    for method in ("DELETE", "GET"):
        assert strict.post("/login/", headers={"X-HTTP-Method-Override": method}).status_code == 403
    assert Client().post("/login/", headers=override).context["form"].is_bound


def test_a_cookie_signs_nobody_in(lobby, signed_in):
    reply = signed_in("editor", site.EDITORS).post(
        "/api/v1/boards/starter-6/", headers={"X-HTTP-Method-Override": "DELETE"}
    )
    assert reply.status_code == 401


def test_scopes_and_if_match_see_the_method_meant(api, host_token):
    reader = api.post("tokens/", json={"name": "reader", "scopes": ["content:read"]}).json()
    board, change = "boards/starter-6/", {"json": {"name_en": "Six"}}
    assert refusal(post_as("PATCH", board, reader["token"], **change))[1] == "insufficient-scope"
    stale, current = {"If-Match": '"old"'}, {"If-Match": api.get(board).headers["ETag"]}
    assert refusal(post_as("PATCH", board, host_token, stale, **change)) == (412, "outdated")
    assert post_as("PATCH", board, host_token, current, **change).json()["name_en"] == "Six"


def test_it_gets_neither_a_posts_stored_answer_nor_its_room_for_a_body(api, host_token, settings):
    key, body = {"Idempotency-Key": "one"}, {"game": "werewolf", "board": "starter-6"}
    assert api.post("sessions/", json=body, headers=key).status_code == 201
    assert post_as("PUT", "sessions/", host_token, key, json=body).status_code == 405
    settings.CONTENT_BODY_BYTES = settings.SMALL_BODY_BYTES
    assert post_as("PUT", "kits/", host_token, content=b" " * 300_000).status_code == 413
