"""What is kept between reads, and shared between viewers, changes no byte of any frame."""

import random
import re
from contextlib import suppress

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
from rules.engines.core.wording import Refused
from scripts_app.provider import BUNDLED
from tests.dom import Dom
from tests.games.tables import FIRST_NIGHT, FIXED, publish_once
from tests.in_process import run_jobs
from tests.rest import example

pytestmark = pytest.mark.slow

ROLES = ["werewolf", "werewolf", "seer", "witch", "cupid", "hunter", "villager"]
# It has searches, private talk and later acts.
SCRIPT = BUNDLED / "last-ferry.yml"
ON_THE_SIDE = ("talk", "whisper", "clues", "objects")


@pytest.fixture
def start(start_game):
    def start(game):
        request = {
            "werewolf": lambda: {"roles": ROLES},
            "jubensha": lambda: {"script": publish_once(SCRIPT)},
            "smashup": lambda: {"players": 2},
        }[game]()
        return start_game(game=game, ai_seats=[], **request)

    return start


def watches_of(game):
    pages = [(Access.dm(game.id), "dm"), (Access.screen(game.id), "screen")]
    pages += [(Access.seat(game.id, game.tokens[seat]), "seat") for seat in game.seats[:4]]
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
    """Now and then an undo, a new name, or a move that is not owed. False once it has ended."""
    dm = Access.dm(game.id)
    view = project_for(dm).as_json()
    if rng.random() < 0.1:
        Seat.objects.filter(session=game.id, position=1).update(name=f"<{rng.randrange(3)}>")
    if view["result"]:
        return False
    if view["dm"]["version"] > 5 and rng.random() < 0.05:
        commands.submit(dm, Submission(Move("UNDO")))
    elif rng.random() < 0.3 and move_on_the_side(game, rng):
        run_jobs()
    elif prompts := view["dm"]["waiting"] or view["prompts"]:
        answer(dm, rng.choice(prompts), rng)
    else:
        assert run_jobs()
    return True


def move_on_the_side(game, rng):
    seat = rng.choice([None, *game.seats])
    access = Access.seat(game.id, game.tokens[seat]) if seat else Access.dm(game.id)
    extras = [p for p in project_for(access).as_json()["extras"] if p["slot"] in ON_THE_SIDE]
    if extras:
        # A seat may already have what the DM would give it.
        with suppress(Refused):
            answer(access, rng.choice(extras), rng)
    return bool(extras)


def answer(access, prompt, rng):
    action = rng.choice(prompt["actions"])
    move = Move(action["actionType"], example(action["schema"], rng))
    commands.submit(access, Submission(move, prompt["id"], prompt.get("seat", "")))


@pytest.mark.parametrize(
    ("name", "moves", "checked"),
    [(name, 8, 1) for name in GAMES]
    # The other games have several times Werewolf's moves.
    + [
        pytest.param(name, 2000, 3 if name == "werewolf" else 1, marks=pytest.mark.slow)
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
            # A change would reach only the first of two elements with one id.
            ids = re.findall(rb' id="(.*?)"', fresh)
            assert len(ids) == len(set(ids))
        if not playing:
            break
    return playing


def test_a_role_book_is_sent_again_only_when_it_has_changed(start):
    game, rng = start("jubensha"), random.Random(0)
    dm, _screen, phone, *_others = watches_of(game)[::2]

    def books():
        table = project_for(dm.access).table
        return {dm: table.books, phone: table.books[:1]}

    frames, before, resent = read_frames(game.id, {dm: None, phone: None}), books(), 0
    for _move in range(45):
        move_at_random(game, rng)
        sent, frames, now = frames, read_frames(game.id, frames), books()
        for watch, frame in frames.items():
            changed = sum(old != new for old, new in zip(before[watch], now[watch], strict=True))
            assert frame.changes_since(sent[watch]).count(b'class="jb-book"') <= changed
            resent += changed
        before = now
    assert resent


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
