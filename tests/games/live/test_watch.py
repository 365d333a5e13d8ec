"""What is kept between reads, and shared between viewers, changes no byte of any frame."""

import random

import pytest
from django.db import transaction

from games.cache import ProcessCache
from games.live.watch import Subscription, read_frames
from games.models import Seat
from games.reads.access import Access
from games.reads.projection import project_for
from games.registry import GAMES
from games.services import commands
from games.services.commands import Submission
from games.web import regions
from games.web.pages import Page
from rules.engines.core.prompts import Move
from tests.dom import Dom
from tests.games.tables import FIRST_NIGHT, FIXED, publish
from tests.games.test_auditor import SCRIPT
from tests.in_process import run_jobs
from tests.rest import example

ROLES = ["werewolf", "werewolf", "seer", "witch", "cupid", "hunter", "villager"]


@pytest.fixture
def start(start_game, tmp_path):
    def start(game):
        (tmp_path / "script.yml").write_text(SCRIPT, "utf-8")
        request = {
            "werewolf": lambda: {"roles": ROLES},
            "jubensha": lambda: {"script": publish(tmp_path / "script.yml")},
            "smashup": lambda: {"players": 2},
        }[game]()
        return start_game(game=game, ai_seats=[], **request)

    return start


def watches_of(game):
    pages = [(Access.dm(game.id), "dm"), (Access.screen(game.id), "screen")]
    pages += [(Access.seat(game.id, game.tokens[seat]), "seat") for seat in game.seats]
    return [
        Subscription(access, language, Page(page, "http://venue.test"), b"")
        for access, page in pages
        for language in ("zh-hans", "en")
    ]


def read_cold(game, watch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ProcessCache, "get", lambda cache, key: None)
        patch.setattr(ProcessCache, "keep", lambda cache, key, value, size: value)
        return read_frames(game.id, {watch: None})[watch].body.markup()


def move_at_random(game, rng):
    """Now and then an undo or a new name. False once the game has ended."""
    dm = Access.dm(game.id)
    view = project_for(dm).as_json()
    if rng.random() < 0.1:
        Seat.objects.filter(session=game.id, position=1).update(name=f"<{rng.randrange(3)}>")
    if view["result"]:
        return False
    if view["dm"]["version"] > 5 and rng.random() < 0.05:
        commands.submit(dm, Submission(Move("UNDO")))
    elif prompts := view["dm"]["waiting"] or view["prompts"]:
        prompt = rng.choice(prompts)
        action = rng.choice(prompt["actions"])
        move = Move(action["actionType"], example(action["schema"], rng))
        commands.submit(dm, Submission(move, prompt["id"], prompt.get("seat", "")))
    else:
        assert run_jobs()
    return True


@pytest.mark.parametrize(
    ("name", "moves", "checked"),
    [(name, 8, 1) for name in GAMES]
    # A game of Smash Up has several times the moves.
    + [
        pytest.param(name, 2000, 1 if name == "smashup" else 3, marks=pytest.mark.slow)
        for name in GAMES
    ],
)
def test_frames_are_the_same_with_nothing_kept(start, name, moves, checked):
    playing = compare_frames(start(name), random.Random(name), moves, checked)
    assert moves < 100 or not playing


def compare_frames(game, rng, moves, checked):
    """Serves every viewer after every move, and compares `checked` of them with a fresh page.

    Both what the server holds and what its changes have made of the page must be the same.
    """
    watches, playing = watches_of(game), True
    frames = read_frames(game.id, dict.fromkeys(watches))
    sent = dict(frames)
    pages = {watch: Dom(frames[watch].body.markup()) for watch in watches}
    for number in range(moves):
        playing = move_at_random(game, rng)
        frames = read_frames(game.id, frames)
        in_turn = [watches[(number * checked + n) % len(watches)] for n in range(checked)]
        for watch in in_turn if playing else watches:
            fresh = read_cold(game, watch)
            assert frames[watch].body.markup() == fresh
            pages[watch].swap(frames[watch].changes_since(sent[watch]))
            sent[watch] = frames[watch]
            assert pages[watch] == Dom(fresh)
        if not playing:
            break
    return playing


def test_a_region_shared_whatever_its_arguments_would_be_caught(start, monkeypatch):
    def careless(make, name, call, place=regions._place):
        other = regions.rendering.get().shared.get(name)
        return place(make, name, other.call if other and name == "me" else call)

    game = start("werewolf")
    monkeypatch.setattr(regions, "_place", careless)
    with pytest.raises(AssertionError):
        compare_frames(game, random.Random(0), moves=1, checked=8)


def test_a_move_rolled_back_leaves_no_trace_in_the_one_that_takes_its_ids(start_game):
    game = start_game(**FIXED)
    seat, action, _data = FIRST_NIGHT[0]
    watch = Subscription(Access.dm(game.id), "en", Page("dm", ""), b"")
    with transaction.atomic():
        game.act(seat, action, {"targetId": "p1"})
        lost = read_frames(game.id, {watch: None})
        transaction.set_rollback(True)
    game.act(seat, action, {"targetId": "p3"})
    kept = read_frames(game.id, lost)[watch].body.markup()
    assert kept == read_cold(game, watch) != lost[watch].body.markup()
