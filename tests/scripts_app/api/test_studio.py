import pytest

from scripts_app.drafts import store
from tests.openapi import client, refusal
from tests.scripts_app.api.accounts import token_for
from tests.scripts_app.scripts import imported
from tests.scripts_app.studio.scripts import SEATS, marked, owners


@pytest.fixture
def reader(new_site):
    return client(token_for("reader", permissions=["view_script"]))


def test_a_part_of_the_print_set_holds_only_what_its_reader_may_know(reader):
    document = marked()
    question = {"text": "谁？", "choices": ["甲", "乙"], "answer": "甲"}
    document["roles"][0] |= {"questions": [question], "memories": [{"text": "雨", "words": ["伞"]}]}
    url = f"scripts/{store(document).pk}/print/"
    own = reader.get(url, params={"part": "book-p0"})
    assert owners(own.text) == {"p0"}
    assert "MARK_dm" not in own.text and "MARK_clue" not in own.text
    (sheets,) = own.json()["roles"]
    assert "MARK_p0_act" in sheets["later_acts"][0]["text"]
    assert sheets["questions"] == [{"text": "谁？", "choices": ["甲", "乙"]}]
    assert sheets["memories"] == [{"title": "", "text": "雨"}]
    cards = reader.get(url, params={"part": "clues"}).text
    assert "MARK_clue_key" in cards and "MARK_dm" not in cards
    whole = reader.get(url).json()
    assert [each["book"]["seat"] for each in whole["roles"]] == list(SEATS)
    assert whole["cards"] and "MARK_dm" in str(whole["handbook"])
    assert refusal(reader.get(url, params={"part": "book-p9"})) == (400, "invalid")


def test_the_story_map_has_the_relations_and_a_lane_for_each_role(reader):
    document = marked()
    document["scene"]["relations"] = [{"from": "p0", "to": "p1", "label": "同事"}]
    moments = [{"at": at, "who": "p1", "doing": "出门"} for at in ("21:00", "不知何时")]
    document["truth"]["timeline"] = moments
    story = reader.get(f"scripts/{store(document).pk}/map/").json()
    assert story["relations"] == [{"source": "角色p0", "target": "角色p1", "label": "同事"}]
    assert story["graph"]
    assert [len(lane["bars"]) for lane in story["timeline"]["lanes"]] == [0, 1, 0]
    assert [entry["at"] for entry in story["timeline"]["unread"]] == ["不知何时"]


def test_both_need_the_permission_of_their_pages_and_a_draft_that_can_be_played(reader):
    reviser = client(token_for("reviser", permissions=["change_script"]))
    script, empty = imported(), store({"roles": []})
    for route in ("print", "map"):
        assert reviser.get(f"scripts/{script.pk}/{route}/").status_code == 403
        assert refusal(reader.get(f"scripts/{empty.pk}/{route}/")) == (422, "refused")
