"""What a site that was set up by an earlier release gets at its next start."""

import pytest

from games.models import LoadedBundle
from games.services import site
from rules.werewolf.bundled import bundled_boards, bundled_roles
from rules.werewolf.models import Board, RoleConfig

RULINGS = ("wolvesWinTies", "winCheckBeforeShots", "idiotLeavesTheVote", "idiotLosesBadge")
CLUB_BOARDS = [name for name in bundled_boards() if name.startswith(("club-", "standard-"))]


@pytest.fixture
def earlier_site(new_site):
    LoadedBundle.objects.filter(name__endswith=":club-rulings").delete()
    for board in Board.objects.all():
        board.options = {name: v for name, v in board.options.items() if name not in RULINGS}
        board.save()


def edit(board_id, **options):
    board = Board.objects.get(id=board_id)
    board.options |= options
    board.save()


def rulings(board_id):
    return [Board.objects.get(id=board_id).options.get(name) for name in RULINGS]


def test_every_club_board_gets_the_club_rulings_and_no_other_board_does(earlier_site):
    site.prepare()
    for board_id in bundled_boards():
        assert rulings(board_id) == [True if board_id in CLUB_BOARDS else None] * 4


def test_what_an_editor_chose_stands(earlier_site):
    edit("standard-9", wolvesWinTies=False, speakerTime=45)
    edit("club-guard-12", wolvesWinBy="parity")
    Board.objects.get(id="club-idiot-12").delete()
    site.prepare()
    assert rulings("standard-9") == [False, True, True, True]
    assert Board.objects.get(id="standard-9").options["speakerTime"] == 45
    assert rulings("club-guard-12") == [None] * 4
    assert not Board.objects.filter(id="club-idiot-12").exists()


def test_a_ruling_that_an_editor_clears_later_stays_cleared(earlier_site):
    site.prepare()
    Board.objects.filter(id="standard-9").update(options={"wolvesWinBy": "either_group"})
    site.prepare()
    assert rulings("standard-9") == [None] * 4


def test_the_idiots_unedited_card_stops_promising_a_second_execution(earlier_site):
    RoleConfig.objects.filter(id="idiot").update(
        rules_zh="第一次被投票放逐时，你翻牌免死，此后可以发言，但不能投票。"
        "再次被放逐或因其他原因死亡时，照常出局。",
        rules_en="The first time the vote falls on you, you show your card and live. From then on "
        "you speak but do not vote. A second execution, or any other death, is final.",
    )
    site.prepare()
    assert RoleConfig.objects.get(id="idiot").rules_en == bundled_roles()["idiot"].rules.en
    assert "club" in bundled_roles()["idiot"].rules.en
