import re

import pytest

from scripts_app import checking
from tests.scripts_app.admin.pages import page_of, save
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, exported, imported, load

pytestmark = pytest.mark.slow

NAMED = """\
meta: {title: 渡口}
scene:
  victim: {name: 船长}
  relations: [{from: 船长, to: 阿海}, {from: 阿海, to: 小满}, {from: 阿海妈, to: p1}]
roles: [{id: p0, name: 阿海, acts: [{phase: 黄昏}]}, {id: p1, name: 小满}]
truth:
  culprit: 阿海
  timeline: [{who: 阿海、p1, witness: [小满, 阿海的狗]}]
  key_facts: [壶是空的（c1、c12）]
clues: [{id: c1, holder: 阿海}]
phases: [{id: dusk, name: 黄昏}]
briefing: [{at: 黄昏}]
liberty_to_slip: [阿海：会提起小满, p1 会沉默, 阿海妈会哭]
"""


def relations(script):
    return [f"{tie['from']}-{tie['to']}" for tie in load(exported(script))["scene"]["relations"]]


def test_a_new_role_does_not_inherit_a_removed_culprits_guilt(editor):
    script = imported()
    save(editor, page_of(script), {"roles-1-DELETE": "on"})
    offered = re.search(
        r'id="roles-group"[^>]*data-first-id="(\d+)"', editor.get(page_of(script)).text
    )
    save(editor, page_of(script), {"roles-TOTAL_FORMS": "2", "roles-1-name": "新人"})
    assert (offered[1], script.roles.last().code) == ("2", "p2")


@pytest.mark.parametrize(
    ("naming", "rows", "new_id"),
    [
        ("reveal: [出示C3和c4]", "clues", "c5"),
        ("reveal: [abc3, c31]", "clues", "c3"),
        ("liberty_to_slip: [p2 会多嘴]", "roles", "p3"),
        ("emotional: [{reveal_at: phase-1}]\nphases: [{id: a}, {id: b}]", "phases", "phase-2"),
    ],
)
def test_a_new_row_takes_no_id_that_the_script_names(editor, naming, rows, new_id):
    script = imported(LIGHTHOUSE + naming)
    row = {f"{rows}-TOTAL_FORMS": "3", f"{rows}-2-name": "新", f"{rows}-2-title": "新"}
    save(editor, page_of(script), row)
    assert getattr(script, rows).last().code == new_id


def test_a_new_role_does_not_inherit_a_removed_ones_review(editor):
    script = imported()
    checking.answer_review(script, "motive:p0", "还债")
    save(editor, page_of(script), {"roles-0-DELETE": "on"})
    save(editor, page_of(script), {"roles-TOTAL_FORMS": "2", "roles-1-name": "新人"})
    assert script.roles.last().code == "p2"


@pytest.mark.parametrize("in_book", [True, False])
def test_whatever_names_a_role_follows_its_new_name(editor, in_book):
    script = imported(NAMED)
    page, field = (script.roles.first(), "name") if in_book else (script, "roles-0-name")
    save(editor, page_of(page), {field: "阿江"})
    document = load(exported(script))
    assert relations(script) == ["船长-阿江", "阿江-小满", "阿海妈-p1"]
    assert (document["truth"]["culprit"], document["clues"][0]["holder"]) == ("阿江", "阿江")
    assert document["truth"]["timeline"] == [{"who": "阿江、p1", "witness": ["小满", "阿海的狗"]}]
    assert document["liberty_to_slip"] == ["阿江：会提起小满", "p1 会沉默", "阿海妈会哭"]


def test_whatever_names_a_role_or_a_phase_follows_its_new_id(editor):
    script = imported(HARBOUR)
    save(editor, page_of(script), {"roles-1-code": "man", "phases-0-code": "seek"})
    assert load(exported(script)) == load(HARBOUR.replace("p1", "man").replace("hunt", "seek"))


def test_relations_and_slips_follow_a_new_id_and_the_victims_new_name(editor):
    script = imported(NAMED)
    save(editor, page_of(script), {"roles-1-code": "man", "scene_victim_name": "老大"})
    assert relations(script) == ["老大-阿海", "阿海-小满", "阿海妈-man"]
    assert load(exported(script))["liberty_to_slip"][1] == "man 会沉默"


def test_relations_stay_with_two_roles_that_swap_names_unless_retyped(editor):
    script = imported(NAMED)
    swap = {"roles-0-name": "小满", "roles-1-name": "阿海", "scene_relations-0-target": "小满"}
    save(editor, page_of(script), swap)
    assert relations(script) == ["船长-小满", "小满-阿海", "阿海妈-p1"]


def test_a_name_that_another_role_still_has_is_left(editor):
    script = imported(NAMED.replace("name: 小满", "name: 阿海"))
    save(editor, page_of(script), {"roles-1-name": "阿江"})
    assert relations(script)[0] == "船长-阿海"


def test_citations_follow_a_clue_and_acts_and_notes_follow_a_phase(editor):
    script = imported(NAMED)
    save(editor, page_of(script), {"clues-0-code": "c9", "phases-0-name": "入夜"})
    document = load(exported(script))
    assert document["truth"]["key_facts"] == ["壶是空的（c9、c12）"]
    assert document["roles"][0]["acts"][0]["phase"] == script.briefing_steps.get().at == "入夜"
