import pytest

from rules.engines.werewolf.content import check_board, check_night_order
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.roles import ROLES
from rules.werewolf.bundled import bundled_boards, bundled_content, bundled_roles


@pytest.mark.parametrize("board_id", bundled_boards())
def test_every_board_has_exactly_as_many_cards_as_seats(board_id):
    cards = bundled_boards()[board_id].cards
    check_board(cards, bundled_roles())
    engine = Werewolf(bundled_content(cards, {}))
    assert len(engine.deck()) == len(engine.places()) == int(board_id.rpartition("-")[2])


def test_there_is_a_board_for_every_size():
    assert {len(board.cards) for board in bundled_boards().values()} == set(range(6, 21))


def test_piper_12_is_as_specified():
    specials = dict.fromkeys(("seer", "doctor", "witch", "hunter", "piper"), 1)
    assert bundled_boards()["piper-12"].roles == {"werewolf": 3, "villager": 4, **specials}
    assert (bundled_roles()["piper"].priority, bundled_roles()["piper"].team) == (11, "neutral")


def test_every_role_ships_with_a_config_in_a_workable_night_order():
    assert sorted(bundled_roles()) == sorted(ROLES)
    check_night_order(bundled_roles())


@pytest.mark.parametrize("board_id", [b for b in bundled_boards() if bundled_boards()[b].options])
def test_a_club_board_is_a_third_wolves_and_plays_by_club_rules(board_id):
    board = bundled_boards()[board_id]
    options = Werewolf(bundled_content(board.cards, board.options)).book.options
    teams = [bundled_roles()[card].team for card in board.cards]
    # Each of these may come to stand against the village.
    wild_cards = sum(card in ("thief", "cursed_fox", "wild_child") for card in board.cards)
    assert (teams.count("werewolf") + wild_cards) * 3 == len(teams)
    assert (options.wolves_win_by, options.captain_before_deaths) == ("either_group", True)
    assert (options.guard_witch_interaction == "conflict") == ("bodyguard" in board.roles)
