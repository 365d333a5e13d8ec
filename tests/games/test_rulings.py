"""The judge's powers at a hosted table, over REST."""

from tests.games.evenings import SHORT, wolf_wins
from tests.games.tables import FIXED, kinds


def points(game):
    return sorted(row["points"] for row in game.view("p1")["evening"]["scores"])


def test_a_declared_result_is_logged_scored_and_can_be_undone(start_game):
    game = start_game(**FIXED)
    game.act("dm", "DM_PENALISE", {"targetId": "p5", "penalty": "out_and_loses"})
    game.act("dm", "DM_CONCEDE", {"targetId": "p1"})
    view = game.view("p2")
    assert view["result"]["winning_seats"] == ["p2", "p3", "p6", "p7"]
    assert {"conceded", "penalty_given", "game_over"} <= set(kinds(view["recap"]))
    assert points(game) == [0, 0, 0, 2, 2, 2, 2]

    game.act("dm", "UNDO")
    assert (game.view("p2")["status"], points(game)) == ("playing", [])

    game.act("dm", "DM_VOID")
    view = game.view("p2")
    assert (view["status"], view["evening"]["finished"], points(game)) == ("ended", 0, [])


def test_awards_are_given_after_the_end_and_undone_alone(start_game):
    game = wolf_wins(start_game(**SHORT))
    game.act("dm", "DM_AWARD", {"winnerIds": ["p4"], "loserIds": ["p2"]})
    view = game.view("p3")
    assert [award["seats"] for award in view["result"]["awards"]] == [["p4"], ["p2"]]
    assert kinds(view["recap"])[-2:] == ["best_winners_named", "best_losers_named"]

    game.act("dm", "UNDO")
    view = game.view("p3")
    assert (view["status"], view["result"]["awards"]) == ("ended", [])
