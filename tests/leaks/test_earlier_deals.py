"""Nothing private outlives its deal, whoever holds the seat next."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.models import Seat, TableAudit
from games.reads.projection import sight_for
from games.reads.table import Table
from games.services import seating, undo
from tests.games.evenings import again, phone_at
from tests.games.tables import kinds, publish
from tests.games.test_auditor import KNOWS_TOO_MUCH, SCRIPT
from tests.in_process import run_jobs

TALKS = "phases: [{id: talk, name: 私聊, private_talks: true}]\n"


@pytest.fixture
def game(start_game, tmp_path):
    (tmp_path / "script.yml").write_text(SCRIPT + TALKS, "utf-8")
    game = start_game(game="jubensha", script=publish(tmp_path / "script.yml"))
    whisper(game, "MARK whisper")
    game.act("p2", "SAVE_NOTES", {"text": "MARK note"})
    assert all(mark in all_shown_to(game, "p2") for mark in ("MARK whisper", "MARK note"))
    return game


def whisper(game, text):
    game.act("dm", "NEXT_STEP")
    game.act("p1", "WHISPER", {"targetId": "p2", "text": text})


def all_shown_to(game, seat):
    routes = [game.get(seat, "view/"), game.get(seat, "log/")]
    phone = phone_at(game, seat)
    routes += [phone.get(f"/t/{game.id}/seat/{page}") for page in ("", "log/")]
    assert all(answer.status_code == 200 for answer in routes)
    return "".join(answer.text for answer in routes)


def undo_to_the_lobby(game):
    while game.act("dm", "UNDO")["status"] != "lobby":
        pass


def abandon(game):
    game.act("dm", "ABANDON")


def hand_to_a_newcomer(game, seat):
    answer = game.http.post(
        f"{game.url}/seats/{seat}/reissue/",
        headers={"Authorization": f"Bearer {game.tokens['dm']}"},
    ).json()
    game.tokens[seat], game.join_urls[seat] = answer["token"], answer["join_url"]


@pytest.mark.parametrize("give_up", [undo_to_the_lobby, abandon])
@pytest.mark.parametrize("change", ["free", "swap", "reissue"])
@pytest.mark.slow
def test_a_seats_next_holder_reads_no_whisper_or_note(game, give_up, change):
    give_up(game)
    if change == "swap":
        seating.move(game.id, "p1", "p2")
    else:
        if change == "free":
            seating.free(game.id, "p2")
        hand_to_a_newcomer(game, "p2")
    assert "MARK" not in all_shown_to(game, "p2")
    game.act("dm", "DEAL")
    assert "MARK" not in all_shown_to(game, "p1") + all_shown_to(game, "p2")


@pytest.mark.slow
def test_a_seat_is_not_told_of_an_earlier_deals_private_undo(game):
    game.act("dm", "RELEASE_CLUE", {"clueId": "c1", "to": "p2"})
    undo_to_the_lobby(game)
    logs = [game.view(seat)["log"] for seat in game.seats]
    assert logs[0] == logs[1]
    assert kinds(logs[0]) == ["taken_back"]


@pytest.mark.slow
def test_neither_an_ai_seat_nor_the_auditor_remembers_an_earlier_deal(game):
    game.act(*KNOWS_TOO_MUCH)
    run_jobs()
    assert game.view("dm")["dm"]["audit"]["reports"]
    undo_to_the_lobby(game)
    game.act("dm", "SEAT_TO_AI", {"seatId": "p2"})
    game.act("dm", "DEAL")
    assert "MARK" not in repr(list(sight_for(Table.read(game.id), "p2").events))
    run_jobs()
    assert game.view("dm")["dm"]["audit"]["reports"] == []


@pytest.mark.slow
def test_undoing_a_later_step_keeps_the_deals_whispers_and_notes(game):
    game.act("dm", "RELEASE_CLUE", {"clueId": "c1", "to": "p2"})
    game.act("dm", "UNDO")
    assert all(mark in all_shown_to(game, "p2") for mark in ("MARK whisper", "MARK note"))


@pytest.mark.slow
def test_someone_seated_after_the_end_cannot_look_back_at_the_seats_whispers(game):
    game.finish()
    hand_to_a_newcomer(game, "p2")
    again(game)
    assert "MARK" not in all_shown_to(game, "p2")
    assert "MARK whisper" in game.get("p1", "log/").text


@pytest.mark.parametrize("dealt_again", [False, True])
@pytest.mark.slow
def test_an_upgrade_clears_what_earlier_deals_left_behind(game, monkeypatch, dealt_again):
    game.act(*KNOWS_TOO_MUCH)
    run_jobs()
    with monkeypatch.context() as as_released:
        as_released.setattr(undo, "forget_the_deal", lambda session: None)
        undo_to_the_lobby(game)
    if dealt_again:
        game.act("dm", "DEAL")
        whisper(game, "this deal")
    migration = import_module("games.migrations.0006_earlier_deals")
    migration.forget_earlier_deals(apps, SimpleNamespace(connection=connection))
    assert "MARK whisper" not in all_shown_to(game, "p2")
    assert ("this deal" in all_shown_to(game, "p2")) == dealt_again
    # Notes may have been added to since, and reports judged, so a running game keeps them.
    assert Seat.objects.exclude(notes="").exists() == TableAudit.objects.exists() == dealt_again
