import pytest

from games.services import site
from tests.in_process import Browser, run_jobs
from tests.openapi import client, refusal
from tests.rest import RestGame


@pytest.fixture
def api(host_token):
    return client(host_token)


@pytest.fixture
def url(api):
    """Of a draft that has been saved as 旧题, then as 新题."""
    made = api.post("scripts/", json={"document": {"meta": {"title": "旧题", "genre": "horror"}}})
    url = f"scripts/{made.json()['id']}"
    api.put(f"{url}/", json={"document": {"meta": {"title": "新题"}}}, headers={"If-Match": "*"})
    return url


@pytest.mark.slow
def test_an_editor_reads_the_past_and_reverts_under_if_match(api, url):
    new, old = (
        f"{url}/snapshots/{s['id']}" for s in api.get(f"{url}/snapshots/").json()["results"]
    )
    assert api.get(f"{old}/").json()["document"]["meta"]["title"] == "旧题"
    changes = api.get(f"{new}/changes/").json()["results"]
    assert ("旧题", "新题") in [(change["old"], change["new"]) for change in changes]
    assert api.get(f"{old}/changes/?against=draft").json()["results"] == changes
    assert refusal(api.post(f"{old}/revert/", headers={"If-Match": '"x"'})) == (412, "outdated")
    reverted = api.post(f"{old}/revert/", headers={"If-Match": api.get(f"{url}/").headers["ETag"]})
    assert reverted.json()["title"] == "旧题"
    assert reverted.headers["ETag"] == api.get(f"{url}/").headers["ETag"]
    assert api.get(f"{url}/snapshots/?reason=revert").json()["count"] == 1
    assert api.get("scripts/?genre=horror&published=false").json()["count"] == 1
    assert api.get("scripts/?published=true").json()["count"] == 0


def test_a_copy_has_its_own_past(api, url):
    copy = api.post(f"{url}/duplicate/").json()
    assert copy["title"] == "新题 (copy)"
    theirs = api.get(f"{url}/snapshots/").json()["results"][0]["id"]
    assert api.post(f"scripts/{copy['id']}/snapshots/{theirs}/revert/").status_code == 404


def test_a_judgement_of_a_draft_that_has_changed_is_refused(api, url):
    body = {"rule": "r", "anchor": "", "reason": "r", "key": "k", "answer": "a"}
    for route in ("waivers", "reviews"):
        stale = api.post(f"{url}/{route}/", json=body, headers={"If-Match": '"x"'})
        assert refusal(stale) == (412, "outdated")


@pytest.mark.slow
def test_an_editor_previews_a_draft_and_reads_its_plays(api, host_token, bundled_scripts):
    script = api.get("scripts/").json()["results"][0]["id"]
    url = f"scripts/{script}"
    opening = api.get(f"{url}/preview/?viewer=screen").json()
    assert opening["view"]["table"]["books"] == []
    assert api.get(f"{url}/preview/?at={opening['stops'][-1]['id']}").json()["view"]["result"]
    assert api.get(f"{url}/preview/?viewer=nobody").status_code == 404
    assert api.get(f"{url}/revisions/1/changes/?against=draft").json()["count"] == 0
    RestGame(
        Browser(), host_token, run_jobs, game="jubensha", script=script, ai_seats=[]
    ).play_out()
    assert api.get(f"{url}/record/").json()["finished"] == 1
    assert api.get(f"{url}/plays/").json()["count"] == 1
    host = client(site.issue_token("host", scopes=["host"]))
    assert host.get(f"{url}/preview/").status_code == 403
