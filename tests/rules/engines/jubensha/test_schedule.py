import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.jubensha.table import Table, venue_case


def acts(table, seat="p1"):
    return [(act["title"], act["status"]) for act in table.view(seat)["table"]["book"]["acts"]]


def test_an_act_opens_with_its_phase_and_is_new_only_then():
    table = Table(venue_case())
    assert acts(table) == []
    assert acts(table.until("one")) == [("<act one p1>", "new")]
    assert "The book of p1 has a new act" in table.sees("p1")
    assert acts(table.until("two")) == [("<act one p1>", "open"), ("<act two p1>", "new")]


@pytest.mark.parametrize("viewer", ["p1", SCREEN])
def test_later_acts_and_other_seats_acts_leave_no_trace(viewer):
    bare = venue_case()
    bare["roles"][0]["acts"] = bare["roles"][0]["acts"][1:]
    bare["roles"][1] |= {"acts": [], "cover_story": ""}
    one, two = Table(venue_case()), Table(bare)
    while one.phase != "two":
        assert one.sees(viewer) == two.sees(viewer)
        one.step(), two.step()


@pytest.mark.parametrize(
    ("phase", "opens_in"),
    [("", "opening"), ("ＣＨＡＴ", "chat"), ("Noon", "chat"), ("typo", "reveal")],
)
def test_an_acts_phase_is_read_kindly_and_an_unknown_one_waits_for_the_reveal(phase, opens_in):
    script = venue_case()
    script["roles"][0]["acts"] = [{"phase": phase, "text": "more"}]
    table = Table(script)
    while not acts(table):
        table.step()
    assert table.phase == opens_in


def test_the_dm_reads_every_act_and_a_seat_its_cover_story():
    table = Table(venue_case())
    assert [a["status"] for a in table.view(DM)["table"]["books"][0]["acts"]] == ["sealed"] * 2
    assert table.view("p1")["table"]["book"]["cover_story"] == "<cover p1>"


def test_each_phase_with_minutes_has_a_timer_of_its_own():
    table = Table(venue_case())
    first, none, second = (table.engine.timer(table.until(p).state) for p in ("one", "chat", "two"))
    assert (first.seconds, first.audience.public, none) == (600, True, None)
    assert first.key != second.key
    assert table.engine.timer(table.search("p1", "Tower").state) == second
    assert table.engine.timer(table.until("verdict").state) is None


def test_nicknames_are_shown_and_name_their_owner():
    script = venue_case()
    script["liberty_to_slip"] = ["addy: <slip>"]
    script["scene"]["relations"] = [{"source": "old tom", "target": "Addy", "label": "niece"}]
    seen = Table(script).view("p1")["table"]
    assert seen["cast"][0]["nicknames"] == ["Addy"]
    assert seen["book"]["slips"] == ["addy: <slip>"]
    assert seen["setting"]["relations"] == [
        {"source": "The Keeper", "target": "Ada", "label": "niece"}
    ]
