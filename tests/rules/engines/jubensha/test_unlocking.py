import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import SEATS, Table, locked_case


def searching(script=None):
    return Table(script or locked_case()).until("one")


def places(table, seat):
    [prompt] = [prompt for prompt in table.prompts if prompt.actor == seat]
    return [choice.value for choice in prompt.actions[0].fields[0].choices]


def offered(table, seat):
    extras = table.engine.extras(table.state, seat)
    return {action.type for prompt in extras for action in prompt.actions}


def deeper(table, seat, title):
    return table.do(seat, "OPEN_CLUE", clueId=table.clues(seat)[title]["id"])


def test_a_role_may_not_search_the_place_that_bears_its_name():
    table = searching()
    assert "Bram's hut" in places(table, "p1")
    assert places(table, "p2") == ["Jetty", "Bramble Lane", "Vault"]
    with pytest.raises(Refused):
        table.search("p2", "Bram's hut")


def test_a_rule_for_a_place_replaces_the_default():
    rules = [{"name": "bram's HUT", "open_to_all": True}, {"name": "Jetty", "barred": ["Ada"]}]
    table = searching(locked_case() | {"places": rules})
    assert "Bram's hut" in places(table, "p2")
    assert "Jetty" not in places(table, "p1")


def test_a_seat_with_nothing_that_it_may_take_is_not_waited_for():
    table = searching().search("p1", "Jetty", "Bramble Lane").search("p10", "Vault")
    assert table.owing == ["p1", "p10"]


def test_a_dear_clue_takes_its_cost_and_is_not_offered_to_a_seat_that_lacks_it():
    table = searching().search("p1", "Jetty", "Bramble Lane")
    assert "Vault" not in places(table, "p1")
    seats = table.search("p2", "Vault").view(SCREEN)["table"]["search"]["seats"]
    assert [seat["points"] for seat in seats] == [1, 1, 3]


def test_a_locked_clue_opens_only_for_a_seat_that_has_seen_all_that_it_needs():
    table = searching().search("p1", "Bram's hut").search("p10", "Jetty")
    assert not any("OPEN_CLUE" in offered(table, seat) for seat in SEATS)
    table.share("p10", "SHOW_CLUE", "<key>", "p1")
    others = [table.sees(viewer) for viewer in ("p2", "p10", SCREEN)]
    assert "<letter>" in deeper(table, "p1", "<box>").clues("p1")
    assert [table.sees(viewer) for viewer in ("p2", "p10", SCREEN)] == others


def test_a_deeper_search_costs_points_and_the_table_sees_only_that_it_was_made():
    table = deeper(searching().search("p1", "Bramble Lane"), "p1", "<boot>")
    assert "<mud>" in table.clues("p1")
    assert "p1" not in table.owing
    seen = table.sees("p2")
    assert "p1 searches deeper" in seen
    assert "<mud>" not in seen
    assert "<cellar>" not in seen


def test_a_code_opens_its_clue_however_it_is_typed_and_a_wrong_one_changes_nothing():
    table = searching()
    with pytest.raises(Refused):
        table.do("p1", "TRY_WORD", text="1908")
    assert "<deed>" in table.do("p1", "TRY_WORD", text=" １９０７ ").clues("p1")
    assert "1907" not in table.sees("p2")


def test_releasing_all_that_remain_leaves_the_locked_clues_shut():
    table = searching(locked_case() | {"phases": [{"id": "one"}, {"id": "search"}]})
    table.until("search").do(DM, "RELEASE_ALL_CLUES")
    assert set(table.clues(SCREEN)) == {"<key>", "<box>", "<boot>", "<gold>"}


@pytest.mark.parametrize(
    "move",
    [
        ("p2", "SAY", {"text": "Who wore the Silver ring?"}),
        ("p1", "TRY_WORD", {"text": "silver ring"}),
        (DM, "OPEN_MEMORY", {"memory": "p1:1"}),
    ],
)
def test_a_memory_opens_for_its_own_seat_by_a_word_or_by_the_dm(move):
    table = searching().do("p2", "SAY", text="Quicksilver ringing.")
    assert "<memory>" not in table.sees("p1")
    table.do(move[0], move[1], **move[2])
    assert "<memory>" in str(table.view("p1")["table"]["book"]["acts"])
    assert not any("<memory>" in table.sees(viewer) for viewer in ("p2", "p10", SCREEN))


def test_the_dm_sees_what_opens_a_sealed_memory():
    memory = searching().view(DM)["table"]["books"][0]["acts"][-1]
    assert (memory["is_memory"], memory["phase"]) == (True, "关键词：silver ring")


def test_a_skill_tells_only_the_dm_and_runs_out():
    table = searching()
    before = table.sees("p1")
    for _use in range(2):
        table.do("p2", "USE_SKILL", skill="1", text="<on Ada>")
    assert "USE_SKILL" not in offered(table, "p2")
    assert table.view("p2")["table"]["book"]["skills"][0]["left"] == 0
    assert "<on Ada>" in str(table.view(DM)["table"]["desk"]["skill_uses"])
    assert table.sees("p1") == before
