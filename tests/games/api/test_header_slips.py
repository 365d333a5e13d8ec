"""Headers as a programmer gets them wrong at first."""

from tests.openapi import client, refusal


def test_a_token_sent_without_bearer_is_told_how(host_token):
    reply = client().get("sessions/", headers={"Authorization": host_token})
    assert refusal(reply) == (401, "not-authenticated")
    assert "Authorization: Bearer TOKEN" in reply.json()["detail"]


def test_a_views_etag_that_has_lost_its_quotes_still_matches(api, lobby):
    route = f"{lobby['url']}/view/"
    bare = api.get(route).headers["ETag"].strip('"')
    for held, status in [(bare, 304), (bare[1:], 200), ("", 200), ("undefined", 200)]:
        assert api.get(route, headers={"If-None-Match": held}).status_code == status
