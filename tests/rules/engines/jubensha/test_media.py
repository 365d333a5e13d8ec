import random

import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from rules.engines.jubensha.auditor import Statement, audit
from rules.engines.jubensha.bot.guard import SECRET
from rules.engines.jubensha.script import Script
from tests.rest import example
from tests.rules.engines.jubensha.bot.stage import BOT, Stage
from tests.rules.engines.jubensha.table import SEATS, Table, case


def pages(owner, count):
    return [
        {"picture": f"<scan {owner} {n}>", "text": f"<page {owner} {n}>"}
        for n in range(1, count + 1)
    ]


def scanned(counts=(7, 3, 7), closed=True, **changes):
    script = case(**changes)
    script["meta"] |= {"closed": closed}
    for role, count in zip(script["roles"], counts, strict=True):
        role["pages"] = pages(role["id"], count)
    script["truth"]["pages"] = pages("truth", 1)
    return script


def with_sections(*sections):
    script = case()
    script["roles"][0]["sections"] = list(sections)
    return script


def book(table, seat="p1"):
    return table.view(seat)["table"]["book"]


def open_pages(table):
    return [len(book(table, seat)["pages"]) for seat in SEATS]


def test_an_open_script_has_every_page_and_no_turning():
    table = Table(scanned(closed=False))
    assert open_pages(table) == [7, 3, 7]
    with pytest.raises(Refused):
        table.do(DM, "TURN_PAGE")


def test_a_closed_book_says_whether_it_is_the_culprits_only_at_the_vote():
    table = Table(scanned())
    assert [book(table, seat)["is_culprit"] for seat in SEATS] == [None, None, None]
    table.until("vote")
    assert [book(table, seat)["is_culprit"] for seat in SEATS] == [False, True, False]


def test_only_the_dm_turns_and_a_shorter_book_ends_sooner():
    table = Table(scanned())
    assert open_pages(table) == [1, 1, 1]
    with pytest.raises(Refused):
        table.do("p1", "TURN_PAGE")
    for _turn in range(3):
        table.do(DM, "TURN_PAGE")
    assert open_pages(table) == [4, 3, 4]
    assert [book(table, seat)["has_new_page"] for seat in SEATS] == [True, False, True]
    assert "<page p1 4>" in table.sees("p1") and "<page p1 5>" not in table.sees("p1")


@pytest.mark.parametrize("viewer", ["p1", SCREEN])
def test_pages_that_are_not_open_are_not_counted(viewer):
    one, twin = Table(scanned((3, 3, 3))), Table(scanned((9, 1, 30)))
    for _turn in range(2):
        assert one.sees(viewer) == twin.sees(viewer)
        one.do(DM, "TURN_PAGE"), twin.do(DM, "TURN_PAGE")
    assert one.sees(viewer) == twin.sees(viewer)
    assert one.sees(DM) != twin.sees(DM)


def test_the_main_button_spreads_the_pages_up_to_the_last_search():
    table, reached = Table(scanned((8, 3, 7))), {}
    while table.state.stage != "vote":
        reached[table.phase] = open_pages(table)[0]
        table.do(table.prompts[0].actor, table.prompts[0].actions[0].type)
    assert reached == {"opening": 2, "self-intro": 4, "inquiry": 6, "search": 8, "final": 8}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("phases", [None, [{"id": "reveal"}]])
def test_whatever_prompts_are_answered_the_whole_book_is_open_by_the_vote(seed, phases):
    table, rng = Table(scanned(**({"phases": phases} if phases else {}))), random.Random(seed)
    while table.state.stage != "vote":
        prompt = table.prompts[0]
        action = rng.choice(prompt.actions) if seed else prompt.actions[-1]
        table.do(prompt.actor, action.type, **example(action.schema(), rng))
    assert open_pages(table) == [7, 3, 7]


def test_the_solutions_pages_come_with_the_truth():
    table = Table(scanned()).until("reveal")
    assert "<scan truth 1>" not in table.sees("p1")
    assert "<scan truth 1>" in table.step().sees(SCREEN)


def test_a_document_is_the_dms_unless_it_says_everyone():
    documents = [
        {"title": f"<{audience}>", "audience": audience, "pages": pages(audience, 1)}
        for audience in ("everyone", "dm", "", "players")
    ]
    table = Table(case(documents=documents))
    for viewer in ("p1", SCREEN, DM):
        seen = [
            d["audience"] for d in documents if f"<scan {d['audience']} 1>" in table.sees(viewer)
        ]
        assert seen == (["everyone", "dm", "", "players"] if viewer == DM else ["everyone"])


def test_an_acts_pictures_wait_with_it():
    script = case()
    script["roles"][0]["acts"] = [{"phase": "search", "pictures": ["<drawing>"]}]
    table = Table(script)
    assert "<drawing>" not in table.sees("p1")
    assert "<drawing>" in table.until("search").sees("p1")
    assert "<drawing>" not in table.sees("p2")


def test_the_screen_gets_a_sound_only_while_it_plays_and_never_its_title():
    table = Table(case(sounds=[{"title": "<dirge>", "file": "<mp3>"}, {"title": "no file"}]))
    assert "<mp3>" in table.sees(DM) and "<mp3>" not in table.sees(SCREEN)
    before = table.sees("p1")
    table.do(DM, "PLAY_SOUND", soundId="s1").do(DM, "PLAY_SOUND", soundId="s1")
    assert table.view(SCREEN)["table"]["playing"] == {"sound": "<mp3>", "take": 2}
    assert "<dirge>" not in table.sees(SCREEN) and table.sees("p1") == before
    with pytest.raises(Refused):
        table.do(DM, "PLAY_SOUND", soundId="s2")
    assert "<mp3>" not in table.do(DM, "STOP_SOUND").sees(SCREEN)


def test_a_sections_text_is_more_of_its_kind():
    table = Table(
        with_sections(
            {"kind": "public", "text": "She paints."},
            {"kind": "secret", "text": "<more secret>"},
            {"kind": "goals", "text": "- <goal c>\n- <goal d>"},
            {"kind": "diary", "text": "<prose>"},
        )
    )
    others = table.sees("p2")
    assert "She paints." in others and not any(m in others for m in ("<more", "<goal c", "<prose"))
    told = table.until("closing").do("p1", "CLOSING_DONE").view(SCREEN)["table"]["reveal"]
    assert told["secrets"][0]["text"] == "<secret p1>\n\n<more secret>"
    assert [goal["text"] for goal in told["goal_sheets"][0]["goals"]][2:] == [
        "<goal c>",
        "<goal d>",
    ]


def test_a_section_of_goals_leaves_the_points_with_their_own_goal():
    script = with_sections({"kind": "goals", "text": "<goal c>"})
    script["roles"][0]["scored_goals"] = [{"text": "<scored>", "points": 3}]
    shown = book(Table(script))
    assert dict(zip(shown["goals"], shown["goal_points"], strict=True))["<scored>"] == 3


def test_a_field_has_one_place_in_the_book():
    sections = [{"heading": name, "kind": "private"} for name in "ab"]
    shown = book(Table(with_sections(*sections)))["sections"]
    assert [(each["heading"], each["kind"]) for each in shown] == [("a", "private"), ("b", "")]


STOLEN = "You stole the brass compass from the harbour chapel last winter."


def test_an_ai_seat_is_told_its_sections_and_open_pages_and_keeps_a_secret_section():
    script = scanned()
    script["roles"][0]["sections"] = [{"kind": "secret", "text": STOLEN}, {"text": "<prose>"}]
    script["documents"] = [{"audience": "everyone", "text": "<notice>"}, {"text": "<handbook>"}]
    stage = Stage(script, people=()).until("self-intro")
    sight = stage.sight("p1")
    told = BOT.briefing(sight, next(iter(BOT.turns(sight))))
    assert STOLEN in told.partition("What you must hide")[2]
    assert all(text in told for text in ("<prose>", "<page p1 1>", "<notice>"))
    assert not any(text in told for text in ("<page p1 2>", "<page p2 1>", "<handbook>"))
    assert stage.objection("p1", STOLEN.replace("You", "I")) == SECRET


@pytest.mark.parametrize("key", ["sections", "pages"])
def test_the_auditor_knows_whose_book_a_passage_is_in(key):
    script = case()
    script["roles"][0][key] = [{"text": STOLEN}]
    line = "Ada stole the brass compass from the harbour chapel last winter."
    own = Statement("p1", STOLEN.replace("You", "I"))
    [report] = audit(Script.model_validate(script), [Statement("p2", line)])
    assert report.source == STOLEN
    assert audit(Script.model_validate(script), [own]) == []
