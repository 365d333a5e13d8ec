import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import SEATS, Table, venue_case


@pytest.fixture
def table():
    return Table(venue_case()).until("one")


def piles(table, viewer=SCREEN):
    return {pile["place"]: pile["left"] for pile in table.view(viewer)["table"]["search"]["piles"]}


def test_a_search_costs_a_point_and_finds_the_next_clue_for_that_seat_alone(table):
    assert table.owing == list(SEATS)
    table.search("p2", "Jetty", "Jetty")
    assert list(table.clues("p2")) == ["<rope>", "<oar>"]
    assert table.owing == ["p1", "p10"]
    for viewer in ("p1", SCREEN):
        assert "rope" not in table.sees(viewer)
        assert "p2 searches: Jetty" in table.sees(viewer)
        assert piles(table, viewer) == {"Jetty": 0, "Tower": 3}


def test_an_empty_place_is_refused_and_costs_nothing(table):
    before = table.search("p2", "Jetty", "Jetty").state
    with pytest.raises(Refused, match="still has clues"):
        table.search("p1", "Jetty")
    assert table.state == before


def test_a_seats_prompt_keeps_its_key_while_others_search(table):
    key = table.prompts[0].key
    assert table.search("p2", "Jetty", "Jetty").prompts[0].key == key
    assert table.search("p1", "Tower").prompts[0].key != key


def test_a_later_rounds_clues_and_places_are_neither_counted_nor_named(table):
    assert "<cellar>" not in table.sees("p1")
    assert piles(table.search("p1", "Tower").until("two")) == {
        "Jetty": 2,
        "Tower": 3,
        "<cellar>": 1,
    }


def test_points_do_not_carry_over(table):
    assert table.until("two").search("p1", "Tower").owing == ["p2", "p10"]


def test_the_search_ends_when_every_pile_is_empty(table):
    table.search("p1", "Jetty", "Jetty").search("p2", "Tower", "Tower").search("p10", "Tower")
    assert table.owing == [DM]


def test_forcing_ends_the_search_but_not_the_phase(table):
    table.do(DM, "FORCE_STEP")
    assert (table.phase, table.owing) == ("one", [DM])


def test_the_dms_steps_alone_carry_the_game_to_its_end(table):
    while table.prompts:
        table.do(DM, "NEXT_STEP" if table.owing == [DM] else "FORCE_STEP")
    assert table.phase == "ended"


def test_the_dm_can_release_any_clue_and_it_leaves_its_pile(table):
    table.do(DM, "RELEASE_CLUE", clueId="<id rope>", to="p1")
    table.do(DM, "RELEASE_CLUE", clueId="<id note>", to="everyone")
    table.do(DM, "RELEASE_PLACE", place="Tower")
    assert piles(table) == {"Jetty": 1, "Tower": 0}
    assert list(table.clues(SCREEN)) == ["<note>", "<log>", "<fuse>", "<lamp>"]


def test_releasing_the_remaining_clues_leaves_piles_and_private_clues_alone(table):
    table.until("two").do(DM, "FORCE_STEP").do(DM, "RELEASE_ALL_CLUES")
    assert list(table.clues(SCREEN)) == ["<report>"]


def test_a_placed_clue_that_no_search_can_find_is_left_to_the_dm():
    script = venue_case()
    script["phases"][2]["action_points"] = None
    script["phases"][2]["id"], script["phases"][2]["name"] = "two", "More evidence"
    table = Table(script).until("two").do(DM, "RELEASE_ALL_CLUES")
    assert list(table.clues(SCREEN)) == ["<key>", "<note>", "<report>"]


def test_the_dm_sees_clues_by_place_and_who_has_each(table):
    table.search("p2", "Jetty").share("p2", "GIVE_CLUE", "<rope>", "p1")
    desk = table.view(DM)["table"]["desk"]
    assert desk["places"][0] == {"name": "Jetty", "left": 1, "clues": ["<id rope>", "<id oar>"]}
    assert desk["clues"][0]["given"] == {"public": False, "holders": ["p1"], "readers": ["p2"]}


def test_many_public_clues_are_indexed_by_place(table):
    table.do(DM, "RELEASE_PLACE", place="Tower").do(DM, "RELEASE_PLACE", place="Jetty")
    assert table.view(SCREEN)["table"]["public_by_place"] == []
    for clue in ("<id key>", "<id report>"):
        table.do(DM, "RELEASE_CLUE", clueId=clue, to="everyone")
    index = table.view(SCREEN)["table"]["public_by_place"]
    assert {group["place"]: len(group["clues"]) for group in index} == {
        "": 1,
        "Jetty": 2,
        "Tower": 4,
    }
