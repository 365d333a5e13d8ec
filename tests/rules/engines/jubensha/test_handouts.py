import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import Table, case


def give(table, number, to):
    return table.do(DM, "RELEASE_CLUE", clueId=f"<id {number}>", to=to)


def clues(table, viewer):
    return [(clue["text"], clue["public"]) for clue in table.view(viewer)["table"]["clues"]]


def test_a_public_clue_reaches_everyone_without_its_id_or_meaning():
    table = give(Table(), 2, "everyone")
    for viewer in ("p1", SCREEN):
        assert clues(table, viewer) == [("<text 2>", True)]
        assert "<id" not in table.sees(viewer)
        assert "<proves>" not in table.sees(viewer)


def test_a_clue_for_one_seat_changes_nothing_for_the_others():
    table = give(Table(), 1, "p1")
    assert clues(table, "p1") == [("<text 1>", False)]
    for viewer in ("p2", "p10", SCREEN):
        assert table.sees(viewer) == Table().sees(viewer)


def test_a_private_clue_can_be_made_public_later():
    table = give(give(give(Table(), 1, "p1"), 2, "everyone"), 1, "everyone")
    assert clues(table, "p1") == [("<text 1>", True), ("<text 2>", True)]
    assert clues(table, "p2") == [("<text 2>", True), ("<text 1>", True)]


@pytest.mark.parametrize(
    ("first", "then"), [("p1", "p1"), ("everyone", "p1"), ("everyone", "everyone")]
)
def test_a_clue_is_not_given_twice(first, then):
    table = give(Table(), 1, first)
    with pytest.raises(Refused):
        give(table, 1, then)


def test_a_seat_cannot_release_a_clue():
    with pytest.raises(Refused):
        Table().do("p1", "RELEASE_CLUE", clueId="<id 1>", to="p1")


def test_the_search_offers_the_remaining_clues_first_and_keeps_a_private_one_private():
    table = give(Table(), 1, "p1").until("search")
    assert [a.type for a in table.prompts[0].actions] == ["RELEASE_ALL_CLUES", "NEXT_STEP"]
    table.do(DM, "RELEASE_ALL_CLUES")
    assert clues(table, "p2") == [("<text 2>", True), ("<text 3>", True)]
    assert table.phase == "search"
    assert [action.type for action in table.prompts[0].actions] == ["NEXT_STEP"]


def test_clues_with_blank_or_repeated_ids_are_all_kept():
    script = case(clues=[{"id": clue_id, "text": "x"} for clue_id in ("", "", "c", "c", "c-4")])
    assert len(clues(Table(script).until("search").do(DM, "RELEASE_ALL_CLUES"), "p1")) == 5


def test_an_object_brings_its_emotional_line_to_whoever_is_handed_it():
    table = Table().do(DM, "HAND_OVER", objectId="e1", to="p1")
    assert "<object>" in table.sees("p1")
    assert "<heart>" in table.sees("p1")
    assert table.sees("p2") == Table().sees("p2")


@pytest.mark.parametrize("reveal_at", ["search", " SEARCH "])
def test_an_emotional_line_comes_out_in_the_phase_that_it_names(reveal_at):
    table = Table(case(emotional=[{"setup": "<heart>", "reveal_at": reveal_at}]))
    assert "<heart>" not in table.until("inquiry").sees(SCREEN)
    assert "<heart>" in table.until("search").sees(SCREEN)


@pytest.mark.parametrize("reveal_at", ["", "reveal", "some day"])
def test_any_other_emotional_line_waits_for_the_reveal(reveal_at):
    phases = [{"id": ""}, {"id": "reveal"}, {"id": "final"}]
    table = Table(case(phases=phases, emotional=[{"setup": "<heart>", "reveal_at": reveal_at}]))
    assert "<heart>" not in table.until("verdict").sees(SCREEN)
    assert "<heart>" in table.until("closing").sees(SCREEN)
