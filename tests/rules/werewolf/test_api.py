import pytest
from django.utils import translation

from tests.in_process import Browser
from tests.rules.werewolf.documents.writing import document

ROLE = {"id": "spy", "name_zh": "狼探", "team": "werewolf", "abilities": [{"kind": "check"}]}
COUNTS = {"werewolf": 1, "spy": 1, "villager": 4, "seer": 0}
BOARD = {"id": "spy-6", "name_zh": "狼探局", "name_en": "Spy", "role_counts": COUNTS}


@pytest.fixture
def api(host_token):
    http = Browser()
    http.base_url = http.base_url.join("/api/v1/")
    http.headers.update({"Authorization": f"Bearer {host_token}", "Accept-Language": "en"})
    # A request leaves its language active.
    with translation.override("zh-hans"):
        yield http


def ids(reply):
    return [row["id"] for row in reply.json()["results"]]


def test_a_role_composed_over_rest_plays_and_is_kept_while_a_board_holds_it(api):
    made = api.post("roles/", json=ROLE).json()
    assert (made["night_priority"], made["playable"]) == (5, True)
    assert made["card_text"]["en"].startswith("At night you may learn the team of one player.")
    assert api.post("boards/", json=BOARD).json()["seats"] == 6
    assert api.post("sessions/", json={"game": "werewolf", "board": "spy-6"}).status_code == 201
    assert ids(api.get("boards/?role=spy&seats=6")) == ["spy-6"]
    assert "would break Spy" in api.patch("roles/spy/", json={"abilities": None}).json()["detail"]
    routes = ["roles/seer/", "roles/spy/", "boards/spy-6/", "roles/spy/"]
    assert [api.delete(route).status_code for route in routes] == [409, 409, 204, 204]


@pytest.mark.slow
def test_what_the_admin_refuses_is_refused(api):
    for route, change, reason in [
        ("roles/witch/", {"night_priority": 7}, "must be woken after"),
        ("roles/witch/", {"id": "hag"}, "cannot be changed"),
        ("roles/witch/", {"abilities": []}, "game itself uses"),
        ("roles/witch/", {"abilities": [{}]}, "required"),
        ("roles/witch/", {"rules_zh": "", "rules_en": ""}, "needs rules text"),
        ("roles/witch/", {"option_defaults": {"voteTime": 9}}, "not an option of Witch"),
        ("roles/piper/", {"option_defaults": {"piperCanRecharm": 2}}, "cannot take that value"),
        ("boards/starter-6/", {"role_counts": {"villager": 6}}, "at least one wolf"),
        ("boards/starter-6/", {"role_counts": COUNTS}, "no role with the id spy"),
        ("boards/starter-6/", {"options": {"dance": True}}, "no option named dance"),
    ]:
        before = api.get(route).json()
        assert reason in api.patch(route, json=change).json()["detail"]
        assert api.get(route).json() == before


def test_a_write_needs_the_current_etag_and_leaves_history(api):
    route = "boards/starter-6/"
    seen = {"If-Match": api.get(route).headers["ETag"]}
    replies = [api.patch(route, json={"name_en": name}, headers=seen) for name in "AB"]
    assert [reply.status_code for reply in replies] == [200, 412]
    newest, _first = api.get(route + "history/").json()["results"]
    assert (newest["by"], newest["values"]["name_en"]) == ("integrator", "A")


def test_a_document_is_written_and_read_as_markdown(api):
    route, text = "roles/fifer/document/", document("fifer")
    made = api.put(route, content=text)
    assert (made.status_code, made.json()["findings"][0]["rule"]) == (201, "not-playable")
    assert (api.get(route).text, api.get("roles/fifer/findings/").json()) == (text, made.json())
    seen = {"If-Match": made.headers["ETag"]}
    replies = [api.put(route, content=text + more, headers=seen) for more in "甲乙"]
    assert [reply.status_code for reply in replies] == [200, 412]
    assert api.put(route, content=document("piper")).status_code == 422
    assert ids(api.get("roles/?playable=false")) == ["fifer"]


def test_lists_page_and_filter(api):
    assert ids(api.get("roles/?team=neutral&search=魔笛")) == ["piper"]
    assert ids(api.get("roles/?limit=2&offset=1")) == ids(api.get("roles/"))[1:3]
    assert api.get("boards/?seats=many").status_code == 400
    del api.headers["Authorization"]
    assert api.get("roles/").status_code == 401


def test_a_board_or_a_role_needs_one_name_in_either_language(api):
    assert api.post("roles/", json=ROLE | {"name_zh": "", "name_en": "Spy"}).status_code == 201
    assert api.post("boards/", json=BOARD | {"name_en": ""}).status_code == 201
    for route in ("roles/spy/", "boards/spy-6/"):
        refusal = api.patch(route, json={"name_zh": "", "name_en": ""})
        assert refusal.status_code == 400 and "Give it a name" in refusal.text
