"""A script with a marker in every private field, watched until the reveal."""

import json
import random
import re

import pytest

from tests.games.tables import publish
from tests.leaks.observer import ALL_CHANNELS, PUSHED_CHANNELS, SCREEN, Observer
from tests.rest import example, turn_in

SEATS = ["p0", "p1", "p2", "p3"]


def script(viewer, variant):
    """Markers read MARK_owner_field. All that the viewer may not know varies with `variant`."""
    rng = random.Random(variant)

    def mark(owner, field):
        return f"MARK_{owner}_{field}" + (
            "" if owner == viewer else f" {variant}" * rng.randint(1, 9)
        )

    def dm(*fields):
        return {field: mark("dm", field) for field in fields}

    def dm_lists(*fields):
        return {field: [mark("dm", field)] for field in fields}

    roles = [
        {
            "id": seat,
            "name": f"角色{seat}",
            "public": f"人人知道的{seat}",
            "unknown": mark("dm", "extra"),
        }
        | {field: mark(seat, field) for field in ("now", "private", "secret", "play")}
        | {field: [mark(seat, field)] for field in ("knows", "goals")}
        for seat in SEATS
    ]
    return {
        "meta": {"id": variant, "title": "记号", "genre": "deduction"} | dm_lists("red_herrings"),
        "scene": {"place": "一间屋", "setup": "有人死了。"} | dm_lists("party"),
        "roles": roles,
        "truth": {"culprit": {"a": "p2", "b": "p3"}[variant]}
        | dm("narrative")
        | dm_lists("key_facts", "misdirections", "after")
        | {"timeline": [{"who": "p2"} | dm("at", "doing") | dm_lists("witness")]},
        "clues": [
            {"id": f"{variant}1", "title": "公开的", "text": "一把钥匙"} | dm("supports"),
            {"id": "private", "title": mark("p1", "clue"), "text": mark("p1", "cluetext")},
            *({"id": f"kept{n}"} | dm("title", "text") for n in range(rng.randint(1, 4))),
        ],
        "emotional": [{"reveal_at": "reveal"} | dm("setup", "channel", "object")],
        "phases": [
            {"id": "self-intro", "name": "自述", "rule": "各自说说"},
            {"id": "final", "name": "投票", "rule": "投吧"},
            {"id": "reveal", "name": "复盘"} | dm("rule"),
        ],
        "briefing": {"steps": [dm("at", "detail")]} | dm_lists("limits") | dm("tone"),
        "style": dm_lists("lines"),
        "audit": dm_lists("focus") | dm("authority"),
        "reveal": dm_lists("steps", "questions"),
        "liberty_to_slip": [f"{seat}：{mark(seat, 'slip')}" for seat in SEATS],
    }


@pytest.fixture
def watch(start_game, tmp_path):
    def watch(viewers, variant="a", until="verdict"):
        """With no `until`, it stops after the first clues and notes."""
        path = tmp_path / f"{variant}.yml"
        path.write_text(json.dumps(script(viewers[0], variant), ensure_ascii=False), "utf-8")
        game = start_game(game="jubensha", script=publish(path), ai_seats=[])
        observers, hidden = [Observer(game, viewer) for viewer in viewers], random.Random(variant)

        def act(*move):
            game.act(*move)
            for observer in observers:
                observer.look()

        act("dm", "RELEASE_CLUE", {"clueId": f"{variant}1", "to": "everyone"})
        act("p2", "SAVE_NOTES", {"text": "MARK_p2_notes"})
        if variant == "a":
            act("dm", "RELEASE_CLUE", {"clueId": "private", "to": "p1"})
        while until and (view := game.overview())["table"]["stage"] != until:
            seat, prompt = turn_in(view)
            if until == "count" and view["table"]["stage"] == "vote" and seat == "dm":
                break
            action = prompt["actions"][-1 if seat == "dm" else 0]
            rng = random.Random(0) if seat == viewers[0] else hidden
            act(seat, action["actionType"], example(action["schema"], rng))
        return observers

    return watch


def markers(observer):
    return {
        m
        for seen in observer.seen.values()
        for text in seen
        for m in re.findall(r"MARK_\w+", text, re.A)
    }


@pytest.mark.slow
def test_a_seat_sees_its_own_markers_and_no_others(watch):
    for observer in watch([*SEATS, SCREEN]):
        own = {"now", "private", "secret", "play", "knows", "goals", "slip"}
        own |= {"p1": {"clue", "cluetext"}, "p2": {"notes"}}.get(observer.viewer, set())
        expected = {f"MARK_{observer.viewer}_{field}" for field in own if observer.viewer != SCREEN}
        assert markers(observer) == expected


@pytest.mark.slow
def test_markers_catch_a_planted_leak(watch, plant):
    plant("show_the_dms_table")
    [observer] = watch(["p0"], until=None)
    assert observer.channels_showing("MARK_p2_secret") == ALL_CHANNELS


@pytest.mark.slow
def test_markers_catch_a_book_in_a_shared_region(watch, plant):
    plant("share_a_private_region")
    [observer] = watch(["p0"], until="talk")
    assert observer.channels_showing("MARK_p1_secret") == {"html stream"}


@pytest.mark.parametrize("viewer", ["p0", SCREEN])
def test_twin_scripts_give_a_viewer_the_same_bytes_until_the_count(watch, viewer):
    [one], [twin] = (watch([viewer], variant, until="count") for variant in "ab")
    ballots = [o.game.view("dm")["table"]["vote"]["sealed"] for o in (one, twin)]
    assert ballots[0] != ballots[1]
    assert one.channels_differing_from(twin) == set()


@pytest.mark.parametrize(
    ("fault", "caught_in"),
    [("ignore_audiences", ALL_CHANNELS), ("push_on_every_move", PUSHED_CHANNELS)],
)
@pytest.mark.slow
def test_twin_scripts_catch_a_planted_leak(watch, plant, fault, caught_in):
    plant(fault)
    [one], [twin] = (watch(["p0"], variant, until=None) for variant in "ab")
    assert one.channels_differing_from(twin) == caught_in
