import re

import pytest

from games.models import Seat
from games.reads.access import Access
from games.reads.projection import project_for
from games.web import ring
from games.web.jinja import macro_of
from games.web.pages import Page
from tests.games.tables import FIRST_NIGHT, FIXED
from tests.in_process import run_jobs


@pytest.mark.parametrize("count", range(6, 21))
def test_every_seat_has_a_cell_of_its_own_on_the_rings_edge(count):
    halves, rows = map(int, re.findall(r"\d+", ring.grid(count)))
    cells = [tuple(map(int, re.findall(r"\d+", ring.cell(n, count))[:2])) for n in range(count)]
    assert len({(row, half + step) for row, half in cells for step in (0, 1)}) == 2 * count
    assert all(1 <= row <= rows and 1 <= half < halves for row, half in cells)
    assert all(row in (1, rows) or half in (1, halves - 1) for row, half in cells)
    assert cells[0][0] == 1 and cells[count // 4][1] > halves / 2


def test_a_role_with_no_drawing_is_marked_by_its_team_and_first_character():
    def emblem(role_id):
        card = {"name": "摄梦人", "team": "village"}
        return macro_of("werewolf/parts.jinja", "emblem")(role_id, card)

    assert re.search(r'class="emblem village".*>摄<', emblem("dreamer"))
    assert "<path" in emblem("seer") and "摄" not in emblem("seer")


@pytest.mark.parametrize(
    ("seer", "signs"),
    [({}, False), ({"token_digest": "", "is_ai": True}, False), ({"token_digest": ""}, True)],
)
def test_the_dm_signs_only_to_people_with_no_phone(start_game, seer, signs):
    game = start_game(**FIXED)
    game.act(*FIRST_NIGHT[0])
    Seat.objects.filter(session=game.id, position=1).update(**seer)
    assert ('class="signals"' in Page("dm", "").body(project_for(Access.dm(game.id)))) == signs


def test_at_daybreak_the_dm_has_the_shot_signal_of_a_hunter_with_a_phone(start_game):
    cards = ["werewolf", "hunter", *["villager"] * 4]
    game = start_game(game="werewolf", roles=cards, options={"shotSignal": True})
    game.act("dm", "FORCE_STEP")
    run_jobs()
    assert 'class="signals"' in Page("dm", "").body(project_for(Access.dm(game.id)))


def test_the_dm_enters_a_duel_that_a_player_with_a_phone_calls_out(start_game):
    cards = ["werewolf", "knight", "werewolf", *["villager"] * 4]
    game = start_game(
        game="werewolf", roles=cards, shuffle=False, options={"captainEnabled": False}
    )
    game.act("dm", "FORCE_STEP")
    run_jobs()
    while game.view("dm")["phase"] != "day_discussion":
        game.act("dm", "NEXT_STEP")
    view = project_for(Access.dm(game.id))
    assert 'value="KNIGHT_DUEL"' in Page("dm", "").body(view)
    assert view.as_json()["dm"]["voices"] == [] and "called_out" not in view.as_json()["dm"]
