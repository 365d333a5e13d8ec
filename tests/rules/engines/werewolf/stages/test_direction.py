import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.club import club, electing


@pytest.mark.parametrize(
    ("night", "move", "order"),
    [
        ({}, "CAPTAIN_CLOCKWISE", "567891234"),
        ({}, "CAPTAIN_COUNTERCLOCKWISE", "321987654"),
        ({"kill": "p7"}, "CAPTAIN_CLOCKWISE", "89123564"),
        ({"kill": "p7"}, "CAPTAIN_COUNTERCLOCKWISE", "65321984"),
        ({"kill": "p7", "poison": "p1"}, "CAPTAIN_CLOCKWISE", "5689234"),
    ],
)
def test_speeches_start_beside_a_lone_victim_or_the_captain_who_speaks_last(night, move, order):
    table = electing("p4", night=night).until("captain_direction")
    assert table.actions("p4")[move].label.params["seat"].seat == f"p{order[0]}"
    assert table.do("p4", move).speakers() == [f"p{number}" for number in order]


def test_with_no_captain_the_usual_order_holds():
    assert club().night(kill="p7").until("day_discussion").owing == ["p8"]


def test_a_captain_put_out_while_choosing_leaves_the_choice_to_the_heir():
    table = electing("p4").until("captain_direction").do(DM, "DM_KILL", targetId="p4")
    assert table.do("p4", "CAPTAIN_TRANSFER", targetId="p8").offered("CAPTAIN_CLOCKWISE") == ["p8"]
