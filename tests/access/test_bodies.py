import asyncio
import json

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.middleware.body_limits import FAULT_KEY, SmallBodies
from games.reads.offers import NOTES_LENGTH
from tests.games.tables import FIXED
from tests.in_process import Browser

pytestmark = pytest.mark.slow

KB, MB = 1024, 1024 * 1024
TABLE = "00000000-0000-0000-0000-000000000000"
UPLOAD = "/admin/scripts_app/script/import/"
CHUNKED = [(b"transfer-encoding", b"chunked")]


class Unread:
    def read(self, *size):
        raise AssertionError("the body was read")

    readline = read


def announce(client, path, length, **environ):
    client.cookies["csrftoken"] = "a" * 32
    environ |= {"CONTENT_LENGTH": str(length), "wsgi.input": Unread()}
    return client.generic("POST", path, CONTENT_TYPE="multipart/form-data; boundary=b", **environ)


@pytest.fixture
def stranger(db):
    return Client(enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("path", "limit", "worded"),
    [
        ("/login/", 256 * KB, "256"),
        ("/admin/login/", 256 * KB, "256"),
        (f"/t/{TABLE}/seat/act/", 256 * KB, "256"),
        (f"/api/v1/sessions/{TABLE}/seats/p1/take/", 256 * KB, "256"),
        ("/api/v1/scripts/import/", 16 * MB, "16"),
        (UPLOAD, 64 * MB, "64"),
    ],
)
def test_a_body_over_its_limit_is_refused_unread(stranger, path, limit, worded):
    refused = announce(stranger, path, limit + 1)
    assert refused.status_code == 413 and f"上限是 {worded}" in refused.text
    assert ("problem+json" in refused["Content-Type"]) == path.startswith("/api/")


def test_a_page_is_told_in_its_own_language_and_keeps_its_form(stranger):
    headers = {"HTTP_HX_REQUEST": "true", "HTTP_ACCEPT_LANGUAGE": "en"}
    refused = announce(stranger, f"/t/{TABLE}/seat/act/", MB, **headers)
    assert refused.status_code == 422 and refused.text.startswith("That is too much")


def test_only_an_editor_has_a_large_upload_read(stranger):
    assert announce(stranger, UPLOAD, MB).url.startswith("/admin/login/")
    assert announce(stranger, "/api/v1/scripts/import/", MB).status_code == 401
    stranger.force_login(User.objects.create_user("editor", is_staff=True))
    with pytest.raises(AssertionError, match="the body was read"):
        announce(stranger, UPLOAD, MB)


def test_the_longest_notes_fit_however_they_are_escaped(start_game):
    game, phone, notes = start_game(**FIXED), Browser(), "🐺" * NOTES_LENGTH
    act = f"{phone.get(game.join_urls['p1']).url}act/"
    assert phone.submit(act, actionType="SAVE_NOTES", **{"data.text": notes}).status_code == 204
    over = phone.submit(act, actionType="SAVE_NOTES", **{"data.text": notes + "狼"})
    assert over.status_code == 422 and str(NOTES_LENGTH) in over.text
    body = json.dumps({"actionType": "SAVE_NOTES", "actionData": {"text": notes}})
    headers = {"Authorization": f"Bearer {game.tokens['p1']}", "Content-Type": "application/json"}
    assert phone.post(f"{game.url}/actions/", content=body, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("path", "fault", "status"), [("/login/", 411, 413), (UPLOAD, 411, 411), ("/login/", 408, 408)]
)
def test_what_the_event_loop_gave_up_on_is_refused(stranger, path, fault, status):
    assert announce(stranger, path, 0, **{"asgi.scope": {FAULT_KEY: fault}}).status_code == status


def handed_on(headers, chunks):
    """What Django gets of a request: its stated length, its body and its fault."""
    seen = []

    async def receive():
        if not chunks:
            await asyncio.Event().wait()
        return {"type": "http.request", "body": chunks.pop(0), "more_body": chunks != [None]}

    async def django(scope, receive, send):
        seen.extend([scope["headers"], (await receive())["body"], scope.get(FAULT_KEY)])

    asyncio.run(SmallBodies(django)({"headers": headers}, receive, None))
    return seen


def test_a_small_chunked_body_arrives_whole_with_its_length():
    assert handed_on(CHUNKED, [b"ab", b"c", None]) == [[(b"content-length", b"3")], b"abc", None]


def test_a_chunked_body_is_read_no_further_than_the_limit():
    chunks = [bytes(64 * KB)] * 100
    assert (handed_on(CHUNKED, chunks)[1:], len(chunks)) == ([b"", 411], 95)


def test_a_sender_that_stalls_is_given_up_on(settings):
    settings.SMALL_BODY_SECONDS = 0.01
    assert handed_on([(b"content-length", b"9")], [b"ab"])[1:] == [b"", 408]
