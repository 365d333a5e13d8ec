from collections import Counter
from functools import cache

import pytest

from games.services import site
from scripts_app import lint
from scripts_app.drafts import draft_revised_by
from scripts_app.files.reading import read_script
from scripts_app.provider import BUNDLED

WINNERS = {
    "first-of-summer": {"innocents", "culprit"},
    "last-ferry": {"innocents", "culprit"},
    "snow-line": {"innocents", "culprit", "split"},
    "tiebreaker": {"everyone"},
}
each_script = pytest.mark.parametrize("name", WINNERS)


@cache
def document_named(name):
    return read_script((BUNDLED / f"{name}.yml").read_bytes()).document


def test_every_bundled_script_is_tested():
    assert {path.stem for path in BUNDLED.glob("*.yml")} == set(WINNERS)


@each_script
def test_a_bundled_script_has_no_findings(name):
    assert lint.check(document_named(name), pictures={}) == []


@pytest.mark.slow
def test_a_new_site_has_each_published(db):
    site.prepare()
    for document in map(document_named, WINNERS):
        assert draft_revised_by(document).live.document == document


@each_script
@pytest.mark.slow
def test_it_plays_to_its_end(name, start_game, bundled_scripts):
    script = draft_revised_by(document_named(name))
    game = start_game(game="jubensha", script=str(script.pk), ai_seats=[])
    assert game.finish()["winner"] in WINNERS[name]


def test_each_search_round_of_the_ferry_has_points_for_all_its_clues():
    ferry = document_named("last-ferry")
    points = {
        phase["id"]: phase["action_points"] * len(ferry["roles"])
        for phase in ferry["phases"]
        if "action_points" in phase
    }
    first_round = next(iter(points))
    hidden = Counter(clue.get("phase", first_round) for clue in ferry["clues"] if "place" in clue)
    assert hidden.keys() == points.keys()
    assert all(hidden[phase] <= points[phase] for phase in points)
