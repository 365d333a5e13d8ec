import pytest
from django.contrib.auth.models import User

from tests.audits import GARDEN, GARDEN_COUNTS, read
from tests.in_process import Browser
from tests.rest import bearer


@pytest.fixture
def api(host_token):
    http = Browser()
    http.base_url = http.base_url.join("/api/v1/")
    http.headers.update(bearer(host_token))
    return http


def test_an_audit_is_previewed_imported_revised_and_exported(api):
    before = api.get("audits/").json()["count"]
    preview = api.post("audits/import/?dry_run=true", content=GARDEN).json()
    assert (preview["id"], preview["computed"]) == (None, GARDEN_COUNTS)
    assert preview["findings"][0]["line"] == 12
    assert api.get("audits/").json()["count"] == before
    first, again = (api.post("audits/import/", content=GARDEN) for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    url = f"audits/{first.json()['id']}/export/"
    assert read(api.get(url).text) == read(GARDEN)
    assert api.get(f"{url}?type=csv").content.startswith(b"\xef\xbb\xbf")


def test_a_mended_cell_moves_the_summary_and_has_a_history(api, garden):
    query = {"audit": garden.pk, "mark": "warn", "layer": "执行层"}
    (cell,) = api.get("audit-cells/", params=query).json()["results"]
    url = f"audit-cells/{cell['id']}/"
    unchanged = {"If-Match": api.get(url).headers["ETag"]}
    assert api.patch(url, json={"mark": "pass"}, headers=unchanged).status_code == 200
    assert api.patch(url, json={"mark": "missing"}, headers=unchanged).status_code == 412
    summary = api.get(f"audits/{garden.pk}/summary/").json()
    assert (summary["pass_rate"], summary["stated"]["pass_rate"]) == (75, 50)
    assert api.get(f"audit-chains/{cell['chain']}/").json()["outcome"] == "pass"
    assert [each["by"] for each in api.get(f"{url}history/").json()["results"]] == [
        "integrator",
        None,
    ]
    assert api.get("audits/dashboard/?search=园丁").json()["pass_rate"] == 75


@pytest.mark.slow
def test_an_audit_is_built_row_by_row(api):
    def create(route, **fields):
        reply = api.post(f"{route}/", json=fields)
        assert reply.status_code == 201, reply.text
        return reply.json()

    game = create("card-games", engine_id="garden", name_zh="花园")["id"]
    card = create("cards", game=game, engine_id="seed", name_zh="种子")["id"]
    audit = create("audits", title="新审查", game=game)["id"]
    chain = create("audit-chains", audit=audit, card_key="seed")
    assert (chain["number"], chain["card"], chain["outcome"]) == ("1", card, "unreviewed")
    assert create("audit-cells", chain=chain["id"], layer="UI 层")["mark"] == "unreviewed"
    create("audit-findings", audit=audit, subject="seed", problem="多抽", dimension="D1")
    create("audit-notes", audit=audit, body="无")
    assert api.get(f"audits/{audit}/summary/").json()["computed"]["pass"] == 0
    assert api.delete(f"card-games/{game}/").status_code == 409
    assert api.delete(f"audits/{audit}/").status_code == 204


def test_bad_input_is_refused_and_lists_are_paged(api, garden):
    chain = f"audit-chains/{garden.chains.first().pk}/"
    assert api.post("audits/import/", content="# 菜谱").status_code == 422
    assert api.post("audits/import/", content="x" * 600_000).status_code == 413
    assert api.patch(chain, json={"card_key": "a — b"}).status_code == 400
    assert api.post("audit-layers/", json={"name": "ui层"}).status_code == 400
    for query in ("audit=x", "mark=good", "layer=%00", "audit=", f"audit={'9' * 30}"):
        assert api.get(f"audit-cells/?{query}").status_code == 400
    assert api.post("audit-notes/", json={"audit": 10**30}).status_code == 400
    page = api.get(f"audit-chains/?audit={garden.pk}&limit=3").json()
    assert (page["count"], len(page["results"])) == (4, 3)


def test_only_editors_reach_audits(api, garden):
    User.objects.get(username="integrator").groups.clear()
    for url in ("audits/", "audits/dashboard/", f"audits/{garden.pk}/export/"):
        assert api.get(url).status_code == 403
    assert api.post("audits/import/", content=GARDEN).status_code == 403


@pytest.mark.slow
def test_an_audits_etag_changes_with_each_of_its_parts(api, garden):
    url, chain = f"audits/{garden.pk}/", garden.chains.first()
    cell = chain.cells.first()
    source = "{given: {}, moves: [], expect: {players: {p1: {hand_size: 0}}}}"
    seen = [api.get(url).headers["ETag"]]
    for method, route, body in (
        ("PATCH", f"audit-chains/{chain.pk}/", {"notes": "再看"}),
        ("PATCH", f"audit-cells/{cell.pk}/", {"evidence": "新的证据"}),
        ("POST", "audit-scenarios/", {"chain": chain.pk, "source": source}),
        ("PATCH", f"audit-findings/{garden.findings.first().pk}/", {"remark": "已问"}),
        ("POST", "audit-notes/", {"audit": garden.pk, "body": "无"}),
        ("PATCH", f"audit-layers/{cell.layer_id}/", {"name": "别的层"}),
        ("DELETE", f"audit-chains/{chain.pk}/", None),
    ):
        assert api.request(method, route, json=body).is_success, route
        assert api.delete(url, headers={"If-Match": seen[-1]}).status_code == 412, route
        seen.append(api.get(url).headers["ETag"])
    assert len(set(seen)) == len(seen)
    other = api.post("audits/", json={"title": "另一份"}).json()["id"]
    api.post("audit-chains/", json={"audit": other, "card_key": "seed"})
    assert api.patch(url, json={}, headers={"If-Match": seen[-1]}).headers["ETag"] == seen[-1]
