import pytest

from rules.engines.jubensha.engine import Jubensha
from tests.rules.engines.jubensha.bot.stage import SUMMER, TIEBREAKER, Stage
from tests.rules.engines.jubensha.table import Table, case


@pytest.mark.parametrize(("path", "language"), [(SUMMER, "zh-hans"), (TIEBREAKER, "en")])
def test_the_language_is_that_of_the_scripts_text(path, language):
    assert Stage(path).engine.language() == language


def test_a_script_with_no_text_has_no_language():
    assert Jubensha({"script": {"roles": [{"id": "p1"}]}}).language() is None


def test_only_roles_marked_ai_start_with_the_computer():
    assert [place.for_ai for place in Stage(SUMMER).engine.places()] == [False, True, True, True]
    assert not any(place.for_ai for place in Table().engine.places())


def test_a_style_line_from_a_private_scene_reaches_only_the_seat_that_was_there():
    overheard, idle = "The boat is not for sale.", "Filthy weather again."
    script = case(style={"lines": [overheard, idle]})
    script["roles"][1]["private"] = 'He told you: "The boat is not for sale."'
    table = Table(script)
    assert table.engine.voice(table.state, "p1") == (idle,)
    assert table.engine.voice(table.state, "p2") == (overheard, idle)


def test_a_ballots_reason_stays_sealed_until_the_count():
    table = Table().until("vote").do("p1", "VOTE", targetId="p2", text="<wet boots>")
    heard = [event for event in table.events if event.audience.includes("p2")]
    assert "<wet boots>" not in repr((table.engine.view(table.state, "p2"), heard))
    table.until("verdict")
    (reason,) = table.engine.view(table.state, "p2").table.vote.counts[0].reasons
    assert (reason.voter, reason.text) == ("Ada", "<wet boots>")
    counted = next(event for event in table.events if event.kind == "votes_counted")
    assert counted.data["ballots"][0]["text"] == "<wet boots>"
