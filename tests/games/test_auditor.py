"""The auditor at a live table."""

import pytest

from games.ai import prompts
from games.models import ModelServer
from games.services import auditor
from rules.engines.jubensha.auditor.hearing import Hearing
from tests.games.tables import publish
from tests.in_process import Browser, run_jobs

SCRIPT = """
meta: {title: 灯塔, genre: deduction}
scene: {victim: {name: 守塔人, time_window: ["21:00", "22:00"]}}
roles:
  - {id: p1, name: 阿岚, private: 21:00 到 22:00 你一直在厨房。}
  - {id: p2, name: 老柏, secret: 你把铜钥匙扔进了枯井。}
truth:
  culprit: p2
  timeline:
    - {at: "21:00-22:00", who: p1, doing: 在厨房}
    - {at: "21:30", who: p2, doing: 在塔顶}
clues: [{id: c1, title: 井底, text: 老柏把铜钥匙扔进了枯井。}]
"""
KNOWS_TOO_MUCH = ("p1", "SAY", {"text": "老柏把铜钥匙扔进了枯井。"})


@pytest.fixture
def game(start_game, tmp_path):
    (tmp_path / "script.yml").write_text(SCRIPT, "utf-8")
    return start_game(game="jubensha", script=publish(tmp_path / "script.yml"))


def audit_after(game, *move):
    game.act(*move)
    run_jobs()
    return game.view("dm")["dm"]["audit"]


def test_a_report_quotes_both_sides_and_reaches_the_dm_alone(game):
    [report] = audit_after(game, *KNOWS_TOO_MUCH)["reports"]
    assert (report["rule"], report["statement"]) == ("out-of-bounds", KNOWS_TOO_MUCH[2]["text"])
    assert "铜钥匙" in report["source"]
    assert "out-of-bounds" not in game.get("p1", "view/").text
    assert "越界" not in Browser().get(game.join_urls["p1"]).text


def test_a_clue_on_the_table_may_be_spoken_of(game):
    game.act("dm", "RELEASE_CLUE", {"clueId": "c1", "to": "everyone"})
    assert audit_after(game, *KNOWS_TOO_MUCH)["reports"] == []


def test_a_verdict_outlasts_later_reviews(game):
    which = {"reportId": audit_after(game, *KNOWS_TOO_MUCH)["reports"][0]["id"]}
    assert audit_after(game, "dm", "KEEP_REPORT", which)["unread"] == 0
    game.act("dm", "DISMISS_REPORT", which)
    assert audit_after(game, "p2", "SAY", {"text": "胡说。"})["reports"] == []


def test_a_noted_claim_is_checked_and_drawn_and_no_player_learns_of_it(game):
    before = game.view("p1")
    claim = {"seatId": "p1", "when": "21:30", "where": "塔顶"}
    audit = audit_after(game, "dm", "NOTE_CLAIM", claim)
    assert [report["rule"] for report in audit["reports"]] == ["timeline"]
    tracks = [(track["name"], track["claimed"]) for track in audit["table"]["chart"]["tracks"]]
    assert tracks == [("阿岚", False), ("阿岚", True), ("老柏", False)]
    assert (audit["table"]["places"], game.view("p1")) == (["塔顶"], before)
    assert game.attempt("dm", "NOTE_CLAIM", claim | {"when": "后来"}).status_code == 422


@pytest.mark.slow
def test_a_mended_claim_takes_its_reports_with_it(game):
    claim = {"seatId": "p1", "when": "21:30", "where": "塔顶"}
    [noted] = audit_after(game, "dm", "NOTE_CLAIM", claim)["table"]["claims"]
    assert len(audit_after(game, "p1", "SAY", {"text": "21:30 我在厨房"})["reports"]) == 2
    auditor._places.clear()  # As after a restart.
    mended = claim | {"claimId": noted["id"], "where": "厨房"}
    audit = audit_after(game, "dm", "MEND_CLAIM", mended)
    [noted] = audit["table"]["claims"]
    assert (audit["reports"], noted["where"]) == ([], "厨房")
    audit = audit_after(game, "dm", "REMOVE_CLAIM", {"claimId": noted["id"]})
    assert audit["table"]["claims"] == audit["table"]["places"] == []


def test_each_line_is_heard_once_until_an_undo(game, monkeypatch):
    heard, hear = [], Hearing.hear
    monkeypatch.setattr(
        Hearing,
        "hear",
        lambda self, said, **how: heard.append(said.text) or hear(self, said, **how),
    )
    game.act("dm", "RELEASE_CLUE", {"clueId": "c1", "to": "everyone"})
    audit_after(game, "p2", "SAY", {"text": "一"})
    audit_after(game, "p2", "SAY", {"text": "二"})
    assert heard == ["一", "二"]
    game.act("dm", "UNDO")
    assert audit_after(game, *KNOWS_TOO_MUCH)["reports"]


def test_past_the_limit_notes_go_before_warnings_and_kept_reports_stay(monkeypatch):
    monkeypatch.setattr(auditor, "MOST_REPORTS", 1)
    kinds = {"a": ("note", "kept"), "b": ("warning", ""), "c": ("warning", ""), "d": ("note", "")}
    reports = {
        key: {"severity": kind, "verdict": verdict} for key, (kind, verdict) in kinds.items()
    }
    assert list(auditor._trimmed(reports)) == ["a", "c"]


@pytest.mark.parametrize(("source", "kept"), [("把铜钥匙扔进了枯井", 1), ("剧本里没有这句话", 0)])
def test_a_model_adds_only_reports_that_quote_something_real(game, monkeypatch, source, kept):
    ModelServer.objects.create(enabled=True, base_url="http://127.0.0.1/v1", model="stand-in")
    answer = {"faults": [{"line": 0, "rule": "out-of-bounds", "source": source}]}
    monkeypatch.setattr(prompts, "ask_json", lambda *question: (answer, 70))
    audit = audit_after(game, "p1", "SAY", {"text": "开门的东西让他丢到地底下去了。"})
    assert (len(audit["reports"]), game.view("dm")["dm"]["ai_tokens"]) == (kept, 70)
