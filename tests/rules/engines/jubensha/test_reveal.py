from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.jubensha.table import SEATS, Table, case

PARTS = ["<doing>", "<narrative>", "<secret p1>", "<secret p2>", "<secret p10>", "<heart>"]


def test_the_reveal_comes_one_part_to_a_step():
    table = Table().until("reveal")
    for shown in range(1, len(PARTS) + 1):
        assert [part for part in PARTS if part in table.sees(SCREEN)] == PARTS[:shown]
        table.do(DM, "NEXT_STEP")
    assert table.owing == list(SEATS)


def test_empty_parts_are_skipped():
    roles = [{"id": "a"}, {"id": "b", "secret": "<secret>"}]
    table = Table(case(roles=roles, truth={}, emotional=[], reveal={})).until("reveal")
    assert "<secret>" in table.sees(SCREEN)
    assert table.do(DM, "NEXT_STEP").phase == "ended"


def test_goals_and_closing_answers_are_kept():
    table = Table().until("closing").do("p2", "CLOSING_DONE", goalsMet=["2"], answer2="Yes")
    (sheet,) = table.view(SCREEN)["table"]["reveal"]["goal_sheets"]
    assert [goal["met"] for goal in sheet["goals"]] == [False, True]
    assert table.events[-1].kind == "closing_answers"
    assert table.events[-1].data == {
        "seat": "p2",
        "answers": [
            {"question": "<question 1>", "answer": ""},
            {"question": "<question 2>", "answer": "Yes"},
        ],
    }


def test_the_dm_can_end_without_the_missing_sheets():
    assert Table().until("closing").do(DM, "FORCE_STEP").phase == "ended"


def test_an_ended_game_keeps_the_reveal_opens_the_books_and_takes_no_moves():
    table = Table().until("ended")
    shown = str(table.view(SCREEN))
    assert all(part in shown for part in [*PARTS, "<private p2>"])
    assert not table.prompts
    assert not any(table.engine.extras(table.state, actor) for actor in (DM, *SEATS))
