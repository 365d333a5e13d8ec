"""Kits made from the bundled scripts, from their files to the end of a game."""

import io
import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from django.core.management import call_command

from scripts_app import lint
from scripts_app.kits.building import build
from scripts_app.kits.guessing import guess
from scripts_app.kits.plan import Kit, Plan
from tests.scripts_app.kits import made
from tests.scripts_app.kits.forms import written
from tests.scripts_app.kits.steps import letters, read

pytestmark = pytest.mark.slow

each_shape = pytest.mark.parametrize("shape", made.SHAPES)
each_text_shape = pytest.mark.parametrize("shape", [s for s in made.SHAPES if s is not made.scans])
files_of = cache(lambda shape: shape())


@cache
def steps(shape):
    source, files = files_of(shape)
    with TemporaryDirectory() as folder:
        kit = read(*written(Path(folder), files).iterdir())
    return source, kit, guess(kit)


def scripts(shape):
    source, kit, plan = steps(shape)
    return source, build(kit, plan).document


def roles(shape):
    source, script = scripts(shape)
    by_name = {role["name"]: role for role in script["roles"]}
    assert sorted(by_name) == sorted(role["name"] for role in source["roles"])
    return [(role, by_name[role["name"]]) for role in source["roles"]]


@each_text_shape
def test_each_book_fills_its_own_fields(shape):
    for before, after in roles(shape):
        for field in made.CHINESE:
            assert letters(after[field]) == letters(before[field])
        assert len(after["goals"]) == len(before["goals"])


@each_shape
def test_the_clues_keep_their_titles_and_none_of_the_notes(shape):
    source, script = scripts(shape)
    found = {clue["title"]: clue for clue in script["clues"]}
    assert len(script["clues"]) == len(source["clues"])
    for clue in source["clues"]:
        text = found[clue["title"]].get("text")
        assert letters(text) == ("" if shape is made.scans else letters(clue["text"]))


@each_text_shape
def test_the_solution_is_the_truth_and_names_the_culprit(shape):
    source, script = scripts(shape)
    assert letters(source["truth"]["narrative"]) in letters(script["truth"]["narrative"])
    guilty = [new["id"] for old, new in roles(shape) if old["id"] == source["truth"].get("culprit")]
    assert [script["truth"].get("culprit")] == (guilty or [None])
    assert script["truth"].get("dm_judges", False) == (not guilty)


@pytest.mark.parametrize("shape", [made.old_word, made.gbk_zip])
def test_later_acts_wait_for_their_phases(shape):
    for before, after in roles(shape):
        assert [act["phase"] for act in after["acts"]] == ["act-2", "act-3"]
        for old, new in zip(before["acts"], after["acts"], strict=True):
            assert letters(old["text"]) in letters(new["text"])
            assert letters(old["text"]) not in letters({**after, "acts": []})
    assert "closed" not in scripts(shape)[1]["meta"]


def test_folders_give_each_clue_its_round_and_place():
    source, script = scripts(made.gbk_zip)
    found = {clue["title"]: (clue["phase"], clue.get("place")) for clue in script["clues"]}
    for clue in source["clues"]:
        phase = "search-2" if clue.get("phase") == "search-2" else "search-1"
        assert found[clue["title"]] == (phase, clue.get("place"))
    assert all(role["picture"] for role in script["roles"])
    assert [sound["title"] for sound in script["sounds"]] == ["开场"]


def test_scans_are_pages_that_the_dm_turns():
    script = scripts(made.scans)[1]
    pages = [page["picture"] for _old, role in roles(made.scans) for page in role["pages"]]
    assert len(set(pages)) == 8
    assert (script["meta"]["closed"], script["truth"]["dm_judges"]) == (True, True)
    assert len(script["truth"]["pages"]) == len(script["scene"]["maps"]) == 1


def test_the_title_is_found_amid_the_catalogue():
    titles = [scripts(shape)[1]["meta"]["title"] for shape in made.SHAPES]
    assert titles == ["夜航", "立夏", "The Tiebreaker", "Tiebreaker", "立夏", "夜航"]


@each_shape
def test_only_the_introduction_is_public(shape):
    source, script = scripts(shape)
    public = [each["text"] for each in script.get("documents", []) if each["audience"] != "dm"]
    assert letters(public) in ("", letters(source["scene"]["setup"]))
    assert bool(public) == (shape in (made.old_word, made.flat_markdown))


@each_shape
def test_the_checker_asks_for_no_field_that_the_kit_never_had(shape):
    rules = {finding.rule for finding in lint.check(scripts(shape)[1])}
    assert not {rule for rule in rules if rule.endswith(("-missing", "-empty", "-key", "-phase"))}


@each_shape
def test_a_stored_kit_and_plan_give_the_same_script(shape):
    _source, kit, plan = steps(shape)
    again = Kit.model_validate_json(kit.model_dump_json())
    assert build(again, Plan.model_validate_json(plan.model_dump_json())) == build(kit, plan)


def play(start_game, path):
    """Each seat's view when the vote opens, and the result."""
    out = io.StringIO()
    call_command("import_content", path, "--publish", "--json", stdout=out)
    [entry] = json.loads(out.getvalue())
    assert entry["kind"] == "script"
    game = start_game(game="jubensha", script=entry["id"], ai_seats=[])
    game.finish(until=lambda state: state.stage.name == "VOTE")
    views = {seat: game.view(seat) for seat in game.seats}
    return views, game.finish()


@pytest.mark.parametrize(
    "shape",
    [pytest.param(s, marks=[] if s is made.slides else pytest.mark.slow) for s in made.SHAPES],
)
def test_it_plays_to_the_end_and_no_seat_sees_too_much(shape, start_game, tmp_path):
    source, files = files_of(shape)
    views, result = play(start_game, *written(tmp_path, files).iterdir())
    assert result["winner"]
    script = scripts(shape)[1]
    for before, after in roles(shape):
        seen = letters(views[after["id"]])
        for other, built in roles(shape):
            marks = [page["picture"][:16] for page in built.get("pages", [])[:1]]
            assert (letters(marks or other["secret"]) in seen) == (other is before)
        hidden = [page["picture"][:16] for page in script["truth"].get("pages", [])]
        assert not any(letters(line) in seen for line in hidden or made.solution(source))
