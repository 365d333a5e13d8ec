import json

import pytest

from scripts_app.models import Script
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, UNTIDY, imported, load, picture


def problem(reply):
    assert reply.headers["Content-Type"] == "application/problem+json"
    return reply.status_code, reply.json()["type"].rpartition(":")[2]


@pytest.fixture
def url(api):
    return f"scripts/{imported().pk}/"


@pytest.mark.slow
def test_the_list_is_paged_and_searched(api, django_assert_max_num_queries):
    imported(publish=True), imported(HARBOUR), imported(UNTIDY)
    with django_assert_max_num_queries(7):
        page = api.get("scripts/?limit=2").json()
    assert [(each["title"], each["live_revision"]) for each in page["results"]] == [
        ("灯塔", 1),
        ("港口", None),
    ]
    assert (page["count"], len(api.get(page["next"]).json()["results"])) == (3, 1)
    searches = ("港", "北岬 DEDUCTION", "%", "")
    assert [api.get("scripts/", params={"search": q}).json()["count"] for q in searches] == [
        2,
        1,
        0,
        3,
    ]
    assert api.get(f"scripts/?offset={'9' * 30}").json()["results"] == []
    assert problem(api.get("scripts/?search=%00")) == (400, "invalid")


def test_a_created_script_reads_back_and_is_gone_once_deleted(api):
    document = load(UNTIDY) | {"<<": {"mark": "😀\u2028\x7f"}}
    created = api.post("scripts/", content=json.dumps({"document": document}, indent="\t"))
    url = api.base_url.join(created.headers["Location"])
    assert (created.status_code, api.get(url).json()["document"]) == (201, document)
    assert api.delete(url).status_code == 204
    assert problem(api.get(url)) == (404, "not-found")


@pytest.mark.slow
def test_a_write_must_name_the_draft_that_it_replaces(api, url):
    first = api.get(url)
    body, etag = first.json(), {"If-Match": first.headers["ETag"]}
    body["document"]["meta"] |= {"title": "新灯塔", "players": "2"}
    assert problem(api.put(url, json=body)) == (428, "etag-required")
    written = api.put(url, json=body, headers=etag)
    assert (written.json()["title"], written.json()["document"]["meta"]["players"]) == ("新灯塔", 2)
    assert written.headers["ETag"] == api.get(url).headers["ETag"]
    assert Script.objects.get().snapshots.last().made_by.username == "editor"
    for outdated in (
        api.put(url, json=first.json(), headers=etag),
        api.post(url + "publish/", headers=etag),
        api.post(f"scripts/import/?into={body['id']}", content=HARBOUR, headers=etag),
        api.delete(url, headers=etag),
    ):
        assert problem(outdated) == (412, "outdated")
    assert api.get(url).json() == written.json()


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ('{"meta": {"players": "four"}}', "meta.players should be a whole number"),
        ('{"roles": [], "roles": []}', "Duplicate key “roles”"),
        ('{"roles": [], "x": "\\u0000"}', "An escape"),
        ('{"roles": [], "x": "\\ud800"}', "An escape"),
        ('{"roles": [' + "{}," * 1000 + "{}]}", "1000 items"),
        ("[" * 30 + "]" * 30, "20 levels"),
        ("[" * 50_000, "20 levels"),
        ("{\n,}", "Line 2: This is not valid JSON"),
        ("null", "not a script"),
    ],
    ids=lambda value: value[:14],
)
def test_json_meets_the_checks_that_a_file_meets(api, document, cause):
    reply = api.post("scripts/", content=f'{{"document": {document}}}')
    assert problem(reply) == (422, "unreadable")
    assert cause in reply.json()["detail"]
    assert not Script.objects.exists()


def test_a_body_that_is_too_large_or_missing_is_refused(api):
    assert problem(api.post("scripts/import/", content="#" * 2**20 + "#")) == (413, "too-large")
    assert problem(api.post("scripts/import/")) == (422, "unreadable")
    assert problem(api.post("scripts/", json=load(LIGHTHOUSE))) == (422, "unreadable")


def test_a_dry_run_reports_changes_and_findings_by_line_and_changes_nothing(api, url):
    text = LIGHTHOUSE.replace("players: 2", "players: 3")
    report = api.post("scripts/import/?dry_run=true", content=text).json()
    assert report["changes"] == [{"place": "Basics › Number of players", "old": "2", "new": "3"}]
    assert (report["findings"][0]["rule"], report["findings"][0]["line"]) == ("player-count", 5)
    assert api.post("scripts/import/?dry_run=true&into=new", content=text).json()["id"] is None
    assert problem(api.post("scripts/import/?dryRun=true", content=text)) == (400, "invalid")
    assert load(api.get(url + "export/").text) == load(LIGHTHOUSE)
    assert Script.objects.count() == 1


def test_an_etag_without_its_quotes_is_not_called_out_of_date(api, url):
    bare = {"If-Match": api.get(url).headers["ETag"].strip('"')}
    assert "quotes" in api.delete(url, headers=bare).json()["detail"]


def test_an_import_can_publish_at_once(api):
    reply = api.post("scripts/import/?publish=true", content=LIGHTHOUSE)
    assert reply.status_code == 201
    assert api.get(f"scripts/{reply.json()['id']}/").json()["live_revision"] == 1


@pytest.mark.slow
def test_an_error_blocks_publishing_for_as_long_as_it_is_not_waived(api):
    text = LIGHTHOUSE.replace("players: 2", "players: 3")
    url = f"scripts/{imported(text).pk}/"
    finding = api.get(url + "findings/").json()["findings"][0]
    key = {"rule": finding["rule"], "anchor": finding["anchor"]}
    assert problem(api.post(url + "publish/")) == (422, "not-publishable")
    assert problem(api.post(url + "waivers/", json=key | {"reason": ""})) == (422, "reason-missing")
    report = api.post(url + "waivers/", json=key | {"reason": "The DM plays."}).json()
    assert (report["publishable"], report["findings"][0]["waiver"]) == (True, "The DM plays.")
    assert [api.post(url + "publish/").status_code for _ in range(2)] == [201, 200]
    assert not api.delete(url + "waivers/", params=key).json()["publishable"]

    [revision] = api.get(url + "revisions/").json()["results"]
    assert (revision["number"], revision["published_by"]) == (1, "editor")
    assert api.get(url + "revisions/1/").json()["document"] == load(text)
    assert problem(api.get(f"{url}revisions/{'9' * 30}/")) == (404, "not-found")


def test_a_review_is_answered(api, url):
    key = api.get(url + "findings/").json()["reviews"][0]["key"]
    review = api.post(url + "reviews/", json={"key": key, "answer": "c2"}).json()["reviews"][0]
    assert (review["answer"], review["stale"]) == ("c2", False)


def test_a_picture_is_put_read_and_taken_off(api, url):
    address, before = url + "pictures/hai.png/", api.get(url).headers["ETag"]
    assert problem(api.put(address, content="<svg/>")) == (422, "unreadable")
    digest = api.put(address, content=picture() + bytes(3_000_000)).json()["digest"]
    assert api.get(url).json()["pictures"] == {"hai.png": digest}
    assert api.get(url).headers["ETag"] != before
    assert api.get(address).headers["Content-Type"] == "image/png"
    assert [api.delete(address).status_code, api.get(address).status_code] == [204, 404]
