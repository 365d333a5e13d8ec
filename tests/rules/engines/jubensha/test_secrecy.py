import json
import re

import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.jubensha.table import CASE, SEATS, Table, case


def markers(text):
    return set(re.findall(r"<[^<>]+>", text))


ALL_MARKERS = markers(json.dumps(CASE))


def own(seat):
    return {marker for marker in ALL_MARKERS if re.search(rf" {seat}\b", marker)}


def up_to_the_reveal(table):
    while table.phase != "reveal":
        yield table
        table.step()


@pytest.mark.parametrize("viewer", [*SEATS, SCREEN])
def test_before_the_reveal_a_viewer_has_its_own_book_and_the_rules_so_far(viewer):
    allowed = own(viewer)
    for table in up_to_the_reveal(Table()):
        allowed |= {f"<rule {table.phase}>"} & ALL_MARKERS
        assert markers(table.sees(viewer)) == allowed


def test_the_dm_has_everything_from_the_start():
    assert markers(json.dumps(Table().view(DM))) == ALL_MARKERS


def test_a_briefing_step_shows_its_name_and_hides_its_detail():
    table = Table(case(phases=[])).until("step-1")
    assert table.view("p1")["phase_label"] == "Inquiry"
    assert "<detail>" not in table.sees("p1")


@pytest.mark.parametrize("viewer", ["p1", SCREEN])
def test_games_that_differ_only_in_what_is_hidden_look_the_same(viewer):
    other = case(clues=CASE["clues"][:1], emotional=[], asides=[], reveal={})
    other["truth"] = {"culprits": ["p10"]}
    other["roles"][1] = {key: other["roles"][1][key] for key in ("id", "name", "public")}
    other["liberty_to_slip"] = CASE["liberty_to_slip"][:1]
    tables = zip(up_to_the_reveal(Table()), up_to_the_reveal(Table(other)), strict=True)
    for one, two in tables:
        assert one.sees(viewer) == two.sees(viewer)


def test_a_seat_knows_whether_it_is_the_culprit():
    books = [Table().view(seat)["table"]["book"] for seat in SEATS]
    assert [book["is_culprit"] for book in books] == [False, True, False]
    assert Table(case(truth={})).view("p2")["table"]["book"]["is_culprit"] is None
