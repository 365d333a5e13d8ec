import pytest

from games.studio.plays import PlayStatistics, record
from tests.scripts_app.studio.scripts import marked, published, url

pytestmark = pytest.mark.slow


@pytest.fixture
def script(db):
    return published(marked())


@pytest.fixture
def play(start_game):
    """Plays as far as the closing sheets, of which p0 hands in its own."""

    def play(script, accuse="p2", answer="", finish=True):
        game = start_game(game="jubensha", script=str(script.pk))
        view = game.overview()
        while view["table"]["stage"] != "closing":
            if view["table"]["stage"] == "vote" and not view["table"]["vote"]["sealed"]:
                game.act("p0", "VOTE", {"targetId": accuse})
            view = game.act("dm", "FORCE_STEP" if view["dm"]["waiting"] else "NEXT_STEP")
        game.act("p0", "CLOSING_DONE", {"goalsMet": [], "answer1": answer})
        if finish:
            game.act("dm", "FORCE_STEP")
        return game

    return play


def test_games_begun_finished_and_won_are_counted(script, play, host):
    play(script, accuse="p2")
    play(script, accuse="p1")
    play(script, finish=False)
    play(published(marked(title="别的")))
    host.submit("/new/", game="jubensha", listing=str(script.pk))
    assert record(script) == PlayStatistics(begun=3, finished=2, accusations=2, caught=1)


def test_a_story_with_no_culprit_has_nobody_to_catch(play):
    document = marked(genre="drama")
    del document["truth"]["culprit"]
    play(script := published(document))
    assert record(script) == PlayStatistics(begun=1, finished=1, accusations=0, caught=0)


def test_an_ending_that_was_taken_back_counts_once(script, play):
    game = play(script)
    game.act("dm", "UNDO")
    assert record(script) == PlayStatistics(begun=1, finished=0, accusations=0, caught=0)
    game.act("dm", "FORCE_STEP")
    assert record(script) == PlayStatistics(begun=1, finished=1, accusations=1, caught=1)


def test_answers_show_only_from_finished_games_and_as_text(script, play, editor):
    play(script, answer="<b>会的</b>")
    play(script, answer="还没散场", finish=False)
    retracted = play(script, answer="说错了", finish=False)
    retracted.act("dm", "UNDO")
    retracted.act("dm", "FORCE_STEP")
    html = editor.get(url(script, "plays")).text
    assert "你会原谅他吗？" in html
    assert "&lt;b&gt;会的&lt;/b&gt;</p><small>角色p0" in html
    assert "还没散场" not in html
    assert "说错了" not in html
