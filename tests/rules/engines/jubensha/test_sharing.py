import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import Table, venue_case


@pytest.fixture
def table():
    """Ada holds the will."""
    return Table(venue_case())


def test_a_role_is_dealt_its_clue_at_the_opening_or_in_its_phase(table):
    assert (list(table.clues("p1")), list(table.clues("p2"))) == (["<will>"], [])
    assert list(table.until("chat").clues("p2")) == ["<debt>"]
    assert "debt" not in table.sees("p1")


@pytest.mark.parametrize("fault", [{"holder": "nobody"}, {"holder": "p1", "phase": "never"}])
def test_a_clue_with_an_unknown_holder_or_phase_stays_with_the_dm(fault):
    script = venue_case() | {"clues": [{"id": "c", "title": "<lost>", "place": "Tower"} | fault]}
    table = Table(script)
    while table.prompts:
        table.do(DM, table.prompts[0].actions[0].type if table.owing == [DM] else "FORCE_STEP")
    assert "<lost>" not in table.sees("p1")


def test_a_seat_that_is_shown_a_clue_reads_it_but_cannot_pass_it_on(table):
    table.share("p1", "SHOW_CLUE", "<will>", "p2")
    assert table.clues("p2")["<will>"]["text"] == "<text will>"
    with pytest.raises(Refused):
        table.share("p2", "PUBLISH_CLUE", "<will>")
    assert table.share("p1", "PUBLISH_CLUE", "<will>").clues(SCREEN)["<will>"]["came_from"] == "p1"


def test_giving_moves_the_right_to_pass_a_clue_on(table):
    table.share("p1", "GIVE_CLUE", "<will>", "p2")
    assert table.clues("p1")["<will>"]["given_to"] == "p2"
    with pytest.raises(Refused):
        table.share("p1", "SHOW_CLUE", "<will>", "p10")
    assert "<will>" in table.share("p2", "SHOW_CLUE", "<will>", "p10").clues("p10")


@pytest.mark.parametrize("action", ["SHOW_CLUE", "GIVE_CLUE"])
@pytest.mark.parametrize("viewer", ["p10", SCREEN])
def test_others_cannot_tell_that_a_clue_was_passed(table, action, viewer):
    before = table.sees(viewer)
    assert table.share("p1", action, "<will>", "p2").sees(viewer) == before


def test_a_seat_does_not_learn_what_others_do_with_a_clue_that_it_knows(table):
    before = table.share("p1", "GIVE_CLUE", "<will>", "p2").sees("p1")
    assert table.share("p2", "GIVE_CLUE", "<will>", "p10").sees("p1") == before


def test_showing_a_clue_does_not_tell_whether_the_other_seat_had_it(table):
    twin = Table(venue_case()).do(DM, "RELEASE_CLUE", clueId="<id will>", to="p2")
    one, two = (t.share("p1", "SHOW_CLUE", "<will>", "p2").sees("p1") for t in (table, twin))
    assert one == two


def test_passing_a_clue_to_and_fro_does_not_grow_the_state(table):
    for _round in range(5):
        table.share("p1", "GIVE_CLUE", "<will>", "p2").share("p2", "GIVE_CLUE", "<will>", "p1")
    assert len(table.state.clues) == 3
    assert [table.clues(seat)["<will>"]["held"] for seat in ("p1", "p2")] == [True, False]


def test_a_seat_never_sees_the_scripts_ids_and_cannot_use_one(table):
    assert "<id" not in table.sees("p1")
    with pytest.raises(Refused):
        table.do("p1", "PUBLISH_CLUE", clueId="<id will>")


def test_two_clues_that_read_alike_are_still_two():
    table = Table(venue_case() | {"clues": [{"id": n, "holder": "p1"} for n in "ab"]})
    second = table.view("p1")["table"]["clues"][1]["id"]
    table.do("p1", "PUBLISH_CLUE", clueId=second)
    assert [clue["public"] for clue in table.view("p1")["table"]["clues"]] == [False, True]


def test_a_whisper_needs_a_phase_that_allows_it_and_reaches_two_seats_and_the_dm(table):
    with pytest.raises(Refused):
        table.do("p1", "WHISPER", targetId="p2", text="<psst>")
    table.until("chat").do("p1", "WHISPER", targetId="p2", text="<psst>")
    viewers = ("p1", "p2", "p10", SCREEN, DM)
    assert [v for v in viewers if "<psst>" in table.sees(v)] == ["p1", "p2", DM]
    assert table.events[-1].off_record


def confront(table, action):
    will = table.clues("p1")["<will>"]["id"]
    return table.do("p1", action, clueId=will, targetId="p2", text="<explain>")


def test_a_clue_put_to_a_seat_in_private_changes_nothing_for_the_others(table):
    others = ("p10", SCREEN)
    before = list(map(table.until("chat").sees, others))
    with pytest.raises(Refused):
        confront(table, "PUBLISH_AND_ASK")
    confront(table, "SHOW_AND_WHISPER")
    assert list(map(table.sees, others)) == before
    assert all(text in table.sees("p2") for text in ("<text will>", "<explain>"))
    assert table.clues("p1")["<will>"]["held"]


def test_with_no_private_talk_a_clue_put_to_a_seat_is_published_after_a_warning(table):
    with pytest.raises(Refused):
        confront(table, "SHOW_AND_WHISPER")
    assert "everyone will read this clue" in table.sees("p1")
    confront(table, "PUBLISH_AND_ASK")
    assert [event.kind for event in table.events[-2:]] == ["clue_published", "asked"]
    assert "<text will>" in table.sees("p10")


def test_a_clue_shown_to_one_seat_is_not_offered_as_a_question_for_all_to_hear(table):
    table.share("p1", "SHOW_CLUE", "<will>", "p2")
    own = table.engine.view(table.state, "p1").table
    assert own.clue_questions == []
    assert [clue.title for clue, _question in own.held_clue_questions] == ["<will>"]
