import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.studio.rehearsal import Rehearsal
from scripts_app import drafts
from scripts_app.studio.base import draft
from tests.scripts_app.studio.scripts import SEATS, marked, owners, published, url, with_pictures

BEFORE_THE_REVEAL = ["0-talk", "1-talk", "2-talk", "2-clues", "2-vote", "2-verdict"]


@pytest.fixture
def look(editor, script):
    def look(viewer, at):
        return editor.get(url(script, "preview/frame"), params={"as": viewer, "at": at}).text

    return look


def test_every_phase_and_stage_is_on_offer(editor, script):
    offered = re.findall(r'name="at" value="([^"]+)"', editor.get(url(script, "preview")).text)
    assert offered == [*BEFORE_THE_REVEAL, "3-reveal", "3-told", "3-closing", "3-ended"]


@pytest.mark.parametrize("viewer", ["p0", "p1", "@screen"])
@pytest.mark.slow
def test_a_viewer_sees_no_secret_of_another_before_the_reveal(look, viewer):
    for at in BEFORE_THE_REVEAL:
        assert owners(look(viewer, at)) - {"clue"} == {viewer} - {"@screen"}


@pytest.mark.slow
def test_the_dm_sees_everything_from_the_start(look):
    assert owners(look("@dm", "0-talk")) == {"dm", "clue", *SEATS}


@pytest.mark.parametrize(
    ("marker", "before", "after"),
    [
        ("MARK_p0_act", "1-talk", "2-talk"),
        ("MARK_clue_key", "2-talk", "2-clues"),
        ("MARK_dm_narrative", "3-reveal", "3-told"),
    ],
)
def test_text_arrives_at_its_moment(look, marker, before, after):
    assert marker not in look("p0", before)
    assert marker in look("p0", after)


def test_an_unknown_seat_or_moment_shows_the_first_seat_at_the_opening(look):
    html = look("gone", "99-talk")
    assert owners(html) == {"p0"}
    assert "MARK_p0_act" not in html


def test_a_preview_writes_nothing_and_opens_no_stream(look):
    with CaptureQueriesContext(connection) as queries:
        html = look("@dm", "3-ended")
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert not re.search(r"<script[^>]*(htmx|connection)", html)


def test_a_preview_is_of_the_draft_and_not_the_published_revision(editor):
    script, document = published(marked()), marked()
    document["roles"][0]["now"] = "刚改的"
    drafts.store(document, script)
    assert "刚改的" in editor.get(url(script, "preview/frame")).text


def test_pictures_load_inside_the_frame(editor):
    frame = editor.get(url(with_pictures(marked()), "preview/frame"), params={"at": "2-clues"})
    sources = set(re.findall(r'<img data-src="([^"]*pictures/[^"]+)"', frame.text))
    assert [editor.get(frame.url.join(source)).status_code for source in sources] == [200, 200]


def test_a_rehearsal_projects_what_a_real_table_does(start_game):
    script = published(marked())
    game, rehearsal = start_game(game="jubensha", script=str(script.pk)), Rehearsal(draft(script))
    real, rehearsed = game.view("p1"), rehearsal.project(rehearsal.stop("0-talk"), "p1").as_json()
    assert real.keys() == rehearsed.keys()
    for key in ("table", "log", "seats", "phase_label", "status"):
        assert rehearsed[key] == real[key]


def test_seats_take_turns_in_a_search_round(db):
    document = marked()
    document["phases"][1]["action_points"] = 2
    document["clues"] = [{"id": f"c{n}", "title": f"线索{n}", "place": "书房"} for n in range(4)]
    rehearsal = Rehearsal(draft(drafts.store(document)))
    found = [
        [
            clue["title"]
            for clue in rehearsal.project(rehearsal.stop("2-clues"), s).as_json()["table"]["clues"]
        ]
        for s in SEATS
    ]
    assert found == [["线索0", "线索3"], ["线索1"], ["线索2"]]
