"""Acts, searches, private clues, whispers and pictures, watched until the reveal."""

import io
import json
import random
from dataclasses import replace

import pytest
from PIL import Image

from games.reads import projection
from rules.engines.jubensha.views import table as views
from tests.games.tables import publish
from tests.leaks.observer import ALL_CHANNELS, SCREEN, Observer
from tests.leaks.test_jubensha import SEATS, markers

NO_PICTURE = "0" * 64


def script(variant):
    """Markers read MARK_name. All that p0 and the screen may not know varies with `variant`."""

    def hidden(name):
        return f"MARK_{name} {variant}"

    def act(phase, name):
        return {"phase": phase, "title": name, "text": name}

    def clue(name, **source):
        return {"id": f"{variant}{name}", "title": hidden(name), "text": hidden(name)} | source

    roles = [{"id": seat, "name": f"角色{seat}", "public": "客人"} for seat in SEATS]
    for role in roles:
        seat = role["id"]
        own = "MARK_{}".format if seat == "p0" else hidden
        role["cover_story"] = own(f"{seat}_cover")
        role["acts"] = [act("one", own(f"{seat}_act")), act("two", hidden("later"))]
    roles[0]["picture"] = "portrait.png"
    later = [
        clue("unfound", place=hidden("place"), phase="two"),
        clue("due", holder="p0", phase="two"),
    ]
    if variant == "b":
        roles[0]["acts"].append(act("two", hidden("later")))
        del roles[3]["acts"]
        later.append(clue("deeper", place="书房", phase="two"))
    return {
        "meta": {"id": variant, "title": "记号", "genre": "deduction"},
        "roles": roles,
        "truth": {"culprit": {"a": "p2", "b": ["p1", "p3"]}[variant]},
        "clues": [
            *later,
            clue("found", place="书房", picture=f"found-{variant}.png"),
            clue("published", place="书房") | {"title": "MARK_published", "text": "人人可见"},
            clue("left", place="书房", picture=f"left-{variant}.png"),
            clue("dealt", holder="p3"),
        ],
        "phases": [
            {"id": "one", "name": "搜证", "action_points": 2, "minutes": 5, "private_talks": True},
            {"id": "two", "name": "再搜", "action_points": 1},
        ],
    }


@pytest.fixture
def watch(start_game, tmp_path):
    for shade, name in enumerate(["portrait", "found-a", "found-b", "left-a", "left-b"]):
        Image.new("RGB", (4, 4), (shade, 0, 0)).save(tmp_path / f"{name}.png")

    def watch(viewers, variant="a", recorded=True):
        path = tmp_path / f"{variant}.yml"
        path.write_text(json.dumps(script(variant), ensure_ascii=False), "utf-8")
        game = start_game(game="jubensha", script=publish(path), ai_seats=[])
        observers = [Observer(game, viewer) for viewer in viewers]

        def act(*move):
            view = game.act(*move)
            for observer in observers if recorded else ():
                observer.look()
            return view

        def find(seat):
            return act(seat, "SEARCH", {"place": "书房"})["table"]["search"]["found"][-1]

        act("dm", "NEXT_STEP")
        found = find("p1")
        if variant == "a":
            act("p1", "SHOW_CLUE", {"clueId": found, "targetId": "p2"})
            act("p2", "WHISPER", {"targetId": "p3", "text": "MARK_whisper"})
        else:
            act("p1", "GIVE_CLUE", {"clueId": found, "targetId": "p3"})
        act("p2", "PUBLISH_CLUE", {"clueId": find("p2")})
        return observers

    return watch


def digests(game):
    table = game.overview()["table"]
    clues = {clue["id"][1:]: clue["picture"] for clue in table["desk"]["clues"] if clue["picture"]}
    return {"portrait": table["cast"][0]["picture"], **clues}


def fetch(observer, digest):
    """The replies of the page's route and, for a seat, of REST."""
    replies = [observer.browser.get(f"{observer.page}pictures/{digest}/")]
    if observer.viewer != SCREEN:
        replies.append(observer.game.get(observer.viewer, f"pictures/{digest}/"))
    return replies


def served(observer):
    known = digests(observer.game).items()
    return {name for name, digest in known if any(r.is_success for r in fetch(observer, digest))}


@pytest.mark.slow
def test_each_viewer_gets_its_own_markers_and_pictures_and_no_others(watch):
    private = {"p1": {"found"}, "p2": {"found", "whisper"}, "p3": {"dealt", "whisper"}}
    for observer in watch([*SEATS, SCREEN]):
        viewer = observer.viewer
        own = set() if viewer == SCREEN else {f"{viewer}_cover", f"{viewer}_act"}
        expected = {"published", *own, *private.get(viewer, ())}
        assert markers(observer) == {f"MARK_{name}" for name in expected}
        named = {name for name, d in digests(observer.game).items() if observer.channels_showing(d)}
        assert served(observer) == {"portrait", *(expected & {"found"})}
        assert named - {"portrait"} == expected & {"found"}


@pytest.mark.slow
def test_a_hidden_picture_answers_as_a_missing_one_does(watch):
    for observer in watch(["p0", SCREEN], recorded=False):
        known = digests(observer.game)
        for shown in fetch(observer, known["portrait"]):
            assert shown.headers["Content-Type"] == "image/png"
            assert Image.open(io.BytesIO(shown.content)).size == (4, 4)
        hidden, missing = (
            [(r.status_code, dict(r.headers), r.text.replace(d, "")) for r in fetch(observer, d)]
            for d in (known["found"], NO_PICTURE)
        )
        assert hidden == missing
        assert {status for status, _headers, _text in hidden} == {404}


@pytest.mark.slow
def test_a_phone_shows_every_prompt_that_its_seat_owes(watch):
    [observer] = watch(["p0"], recorded=False)
    game, rng, shown = observer.game, random.Random(0), set()
    while turn := game.next_prompt():
        if turn[0] == "p0":
            assert turn[1]["id"] in observer.browser.get(observer.page).text
            shown.add(turn[1]["actions"][0]["actionType"])
        game.answer(*turn, rng)
    assert shown == {"SEARCH", "VOTE"}


@pytest.mark.slow
def test_the_recap_keeps_whispers_private_and_tells_who_showed_what(watch):
    [observer] = watch(["p0"], recorded=False)
    observer.game.finish()
    recap = json.dumps(observer.game.view("p0")["recap"])
    assert "clue_shown" in recap
    assert "whisper" not in recap


@pytest.mark.parametrize("viewer", ["p0", SCREEN])
@pytest.mark.slow
def test_twin_scripts_give_a_viewer_the_same_bytes(watch, viewer):
    [one], [twin] = (watch([viewer], variant) for variant in "ab")
    assert one.channels_showing("MARK_published") == set(one.seen)
    assert one.channels_differing_from(twin) == set()


@pytest.mark.slow
def test_markers_catch_an_act_that_opens_early(watch, monkeypatch):
    honest = views.book
    monkeypatch.setattr(views, "book", lambda *args, **_: honest(*args, with_sealed_acts=True))
    [observer] = watch(["p0"])
    assert observer.channels_showing("MARK_later") == ALL_CHANNELS


@pytest.mark.slow
def test_twin_scripts_catch_piles_that_count_later_clues(watch, monkeypatch):
    honest = views.search_round

    def leaky(story, state, viewer):
        view, later = (honest(story, s, viewer) for s in (state, replace(state, phase=2)))
        return view and replace(view, piles=tuple(p for p in later.piles if p.place == "书房"))

    monkeypatch.setattr(views, "search_round", leaky)
    [one], [twin] = (watch(["p0"], variant) for variant in "ab")
    assert one.channels_differing_from(twin) == ALL_CHANNELS


@pytest.mark.slow
def test_fetching_catches_a_picture_served_to_anyone(watch, monkeypatch):
    monkeypatch.setattr(projection, "_has", lambda view, keys, digest: True)
    [observer] = watch(["p0"], recorded=False)
    assert served(observer) == {"portrait", "found", "left"}
