import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import CASE, SEATS, Table, case


def phases(*ids):
    return [{"id": phase} for phase in ids]


def steps(*names):
    return {"steps": [{"at": name, "detail": f"<detail {name}>"} for name in names]}


def played(script):
    """Each phase in order, with "vote" and "clues" where they are offered."""
    table, seen = Table(script), []
    while table.prompts:
        offered = {action.type for action in table.prompts[0].actions}
        marks = [m for m, a in (("vote", "VOTE"), ("clues", "RELEASE_ALL_CLUES")) if a in offered]
        for entry in [table.phase, *marks]:
            if (table.state.phase, entry) not in seen:
                seen.append((table.state.phase, entry))
        table.step()
    assert table.phase == "ended"
    return " ".join(entry for _index, entry in seen)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "self-intro inquiry search clues final vote reveal"),
        ({"truth": {}}, "self-intro inquiry search clues final reveal"),
        ({"truth": {"culprits": ["the sea"]}}, "self-intro inquiry search clues final reveal"),
        ({"truth": {"culprits": ["BRAM"]}, "phases": phases("a")}, "a clues vote reveal"),
        ({"phases": [], "briefing": {}}, "self-intro inquiry search clues final vote reveal"),
        ({"phases": [], "briefing": {}, "clues": []}, "self-intro inquiry final vote reveal"),
        ({"phases": [], "briefing": steps("入座", "明天")}, "step-1 step-2 clues vote reveal"),
        (
            {"phases": [], "briefing": steps("搜证", "发言", "投票 + 复盘")},
            "step-1 clues step-2 vote step-3",
        ),
        ({"phases": phases("", "x", "x")}, "phase-1 x x clues vote reveal"),
        ({"phases": phases("a", "b", "final")}, "a b clues final vote reveal"),
        ({"phases": phases("search", "search", "a")}, "search search clues a vote reveal"),
        ({"phases": phases("reveal")}, "clues vote reveal"),
        ({"phases": phases("a", "reveal", "epilogue")}, "a clues vote reveal epilogue"),
        ({"phases": phases("reveal", "final")}, "reveal clues final vote reveal"),
        ({"phases": phases("真相", "a")}, "真相 a clues vote reveal"),
        ({"phases": phases("ended", "opening")}, "ended opening clues vote reveal"),
    ],
)
def test_each_shape_of_script_has_its_running_order(changes, expected):
    assert played(case(**changes)) == f"opening {expected}"


def test_a_script_of_nothing_but_a_role_can_be_played():
    assert played({"roles": [{"id": "a"}]}) == "opening self-intro inquiry final reveal"


@pytest.mark.parametrize("ids", [[], [""], ["a", "a"], ["@dm"], ["everyone"]])
def test_roles_that_cannot_be_seats_are_refused(ids):
    with pytest.raises(Refused):
        Table({"roles": [{"id": role_id} for role_id in ids]})


def test_the_dm_alone_is_cued_to_read_out_the_opening():
    table = Table()
    scene = CASE["scene"]
    assert table.view(DM)["cue"][:3] == [scene["setup"], scene["premise"], "<party>"]
    assert table.view("p1")["cue"] == table.view(SCREEN)["cue"] == []


@pytest.mark.parametrize("phase", ["self-intro", "final"])
def test_every_seat_is_called_on_in_turn(phase):
    table = Table().until(phase)
    for seat in SEATS:
        assert table.owing == [seat]
        table.do(seat, "SPEECH_DONE", text=f"I am {seat}")
        assert f"I am {seat}" in table.sees(SCREEN)
    assert table.owing == [DM]


@pytest.mark.parametrize(("actor", "action"), [("p2", "SPEECH_DONE"), (DM, "NEXT_STEP")])
def test_nobody_cuts_in_on_a_speaker(actor, action):
    with pytest.raises(Refused):
        Table().until("self-intro").do(actor, action)


def test_forcing_passes_over_one_speaker():
    assert Table().until("self-intro").do(DM, "FORCE_STEP").owing == ["p2"]


def test_there_is_nothing_to_force_when_no_seat_owes():
    with pytest.raises(Refused):
        Table().do(DM, "FORCE_STEP")


def test_talk_keeps_its_addressee_and_leaves_the_state_alone():
    table = Table().until("inquiry")
    before = table.state
    table.do("p1", "SAY", text="I slept").do(DM, "ANNOUNCE", text="Five minutes")
    table.do("p1", "ASK", targetId="p10", text="Where were you?")
    assert table.state == before
    assert "p1 asks p10: Where were you?" in table.sees(SCREEN)


def test_the_briefing_step_of_the_same_name_is_marked_for_the_dm():
    table = Table()
    assert not table.view(DM)["table"]["desk"]["briefing"][0]["current"]
    assert table.until("inquiry").view(DM)["table"]["desk"]["briefing"][0]["current"]


def test_each_phase_opens_with_a_heading():
    headings = [event for event in Table().until("ended").events if event.data.get("heading")]
    expected = ["opening", "self-intro", "inquiry", "search", "final", "reveal", None]
    assert [event.data.get("phase") for event in headings] == expected


@pytest.mark.parametrize("opening", ["开场", "Before you start"])
def test_the_dms_notes_on_the_opening_and_the_vote_show_at_those_moments(opening):
    briefing = {"steps": [{"at": at, "detail": "Do it."} for at in (opening, "Talk", "投票")]}
    table = Table(case(phases=phases("talk"), briefing=briefing))
    shown = []
    for _step in briefing["steps"]:
        notes = table.engine.view(table.state, DM).table.desk.briefing
        shown.append([note.title for note in notes if note.current])
        if table.state.stage != "vote":
            table.do(DM, "NEXT_STEP")
    assert shown == [[opening], ["Talk"], ["Talk", "投票"]]


@pytest.mark.parametrize(
    ("at", "names", "shown_in"),
    [
        ("第二幕", ["第一幕·散伙饭", "第二幕·白马滩"], ["第二幕·白马滩"]),
        ("第二幕", ["第二幕上", "第二幕下"], ["第二幕上", "第二幕下"]),
        ("第二幕", ["第二幕", "第二幕之后"], ["第二幕"]),
        ("第二幕（15 分钟）", ["第一幕", "第二幕"], ["第二幕"]),
        ("act 1", ["Act 1: The Storm", "Act 10"], ["Act 1: The Storm"]),
        ("", ["第一幕", "第二幕"], []),
    ],
)
def test_a_note_shows_in_a_phase_whose_name_it_begins(at, names, shown_in):
    own = [{"id": f"part-{number}", "name": name} for number, name in enumerate(names)]
    table, shown = Table(case(phases=own, briefing=steps(at))), []
    for name in names:
        table.do(DM, "NEXT_STEP")
        if table.view(DM)["table"]["desk"]["briefing"][0]["current"]:
            shown.append(name)
    assert shown == shown_in
