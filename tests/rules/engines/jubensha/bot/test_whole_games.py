from functools import cache

import pytest

from rules.engines.core.self_play import SelfPlay
from rules.engines.jubensha.engine import Jubensha
from rules.text.likeness import likeness, runs
from rules.text.sentences import sentences
from rules.text.times import find_times, read_time, read_window
from tests.rules.engines.jubensha.bot.stage import BOT, BUNDLED, script_at, wording_for
from tests.samples import SAMPLE_SCRIPTS

pytestmark = pytest.mark.slow

SCRIPTS = [*sorted(BUNDLED.glob("*.yml")), *SAMPLE_SCRIPTS]
each_script = pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)


@cache
def played(path):
    engine = Jubensha({"script": script_at(path)})
    game = SelfPlay(engine, engine.story.options, wording_for(engine), "seed")
    game.play(dict.fromkeys(engine.story.seats, BOT))
    return engine.story, game.events


def spoken(events, seat):
    talk = (e.data for e in events if e.kind in ("speech", "said", "asked"))
    return [data["text"] for data in talk if data["seat"] == seat]


@each_script
def test_a_table_of_computers_finishes_and_everyone_speaks(path):
    story, events = played(path)
    assert events[-1].kind == "game_ended"
    for seat in story.seats:
        lines = spoken(events, seat)
        assert story.name(seat) in lines[0]
        assert len(lines) > 2
        assert all(1 <= len(sentences(line)) <= 4 for line in lines), lines


@each_script
def test_every_vote_is_for_another_seat_and_has_a_reason(path):
    story, events = played(path)
    ballots = [event.data for event in events if event.kind == "vote_cast"]
    assert len(ballots) >= len(story.seats) * bool(story.culprits)
    for ballot in ballots:
        assert ballot["target"] != ballot["seat"]
        assert story.name(ballot["target"]) in ballot["text"]


@each_script
def test_no_seat_tells_its_secret_in_its_introduction(path):
    story, events = played(path)
    for seat, role in story.roles.items():
        said = runs(spoken(events, seat)[0].replace(role.name, ""))
        for secret in sentences(role.secret):
            # "You never went there" has the very words of the lie that it corrects.
            if likeness(secret, runs(role.cover_story)).share < 0.5:
                assert likeness(secret, said).share < 0.5, secret


@each_script
def test_a_culprit_gives_away_neither_the_deed_nor_its_hour(path):
    """Judged by the script's truth, which neither the seat nor its guard can read."""
    story, events = played(path)
    window = read_window(story.script.scene.victim.time_window)
    for seat in story.culprits:
        introduction = spoken(events, seat)[0]
        claimed = {t for m in find_times(introduction) for t in (m.time.start, m.time.end)}
        given_out = find_times(
            f"{story.roles[seat].cover_story} {' '.join(story.script.scene.victim.time_window)}"
        )
        claimed -= {t for m in given_out for t in (m.time.start, m.time.end)}
        for moment in story.script.truth.timeline:
            at = read_time(moment.at)
            if story.roster.seat_named(moment.who) == seat and at and at.may_meet(window):
                assert not claimed & {at.start, at.end}, moment
                assert likeness(moment.doing, runs(introduction)).share < 0.5, moment
        assert not any(word in introduction for word in ("杀", "死", "推", "凶"))
