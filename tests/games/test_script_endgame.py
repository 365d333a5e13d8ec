"""Cases, points and optional roles, from a file to the end of a game."""

import random

import pytest

from games.models import Seat, Session
from games.reads.table import Table
from games.services import sessions
from rules.engines.core.wording import Refused
from tests.games.tables import publish
from tests.in_process import Browser


def test_leaving_a_role_out_in_the_lobby_removes_its_seat_unless_it_is_taken(db, admin_user):
    script = publish("tests/data/two-deaths.yml")
    table = sessions.open_lobby(admin_user, "jubensha", {"script": script})
    seats = Seat.objects.filter(session=table)
    seats.filter(position__in=(2, 3)).update(name="Kept")
    with pytest.raises(Refused):
        sessions.set_options(table, {"rolesLeftOut": 1})
    seats.filter(position=3).update(name="")
    sessions.set_options(table, {"rolesLeftOut": 1})
    names = {key: seat.name for key, seat in Table.read(table).seats.items()}
    assert (names, seats.count()) == ({"p0": "", "p1": "", "p2": "Kept"}, 3)
    sessions.set_options(table, {"rolesLeftOut": 0})
    assert list(Table.read(table).seats) == ["p0", "p1", "p2", "p3"]


@pytest.mark.slow
def test_a_table_with_ai_seats_plays_both_cases_and_the_evening_takes_its_scores(start_game):
    script = publish("tests/data/two-deaths.yml")
    game = start_game(game="jubensha", script=script, ai_seats=["p1", "p2", "p3"])
    rng, offered = random.Random(1), set()
    while not game.view("dm")["result"]:
        page = Browser().get(game.join_urls["p0"]).text
        for prompt in game.view("p0")["prompts"]:
            offered |= {action["actionType"] for action in prompt["actions"]}
            assert all(f'value="{action["actionType"]}"' in page for action in prompt["actions"])
        game.step(rng)
    assert offered >= {"VOTE", "VOTE_OUTSIDER", "ANSWER_QUESTIONS", "CHOOSE_ENDING", "CLOSING_DONE"}
    result = game.view("p0")["result"]
    assert [case["id"] for case in result["cases"]] == ["keeper", "cook"]
    stored = Session.objects.get(pk=game.id).scores
    assert [each["points"] for each in stored] == [each["points"] for each in result["scores"]]
    assert "领航员早在酒里下了药" in Browser().get(game.join_urls["p0"]).text
