import pytest

from rules.engines.core.wording import Refused
from rules.engines.werewolf.scenario import rehearsal
from rules.engines.werewolf.scenario.expectations import CHECKS
from rules.engines.werewolf.scenario.runner import run_scenario
from rules.engines.werewolf.scenario.steps import KINDS, MOST_STEPS, read_steps
from rules.engines.werewolf.scenario.vocabulary import explore
from rules.werewolf.bundled import bundled_content
from rules.werewolf.scenarios import in_each_language, say

DEAL = ["piper", "werewolf", "witch", "hunter", *["villager"] * 4]
SEATS = [f"p{number}" for number in range(1, 9)]
CHARM, KILL = "NIGHT_PIPER_CHARM", "NIGHT_WOLF_KILL"
DAWN, NIGHT, GOES_ON = {"kind": "dawn"}, {"kind": "night"}, {"kind": "goes_on"}


def step(kind, seat="", what="", seats="", **more):
    return {"kind": kind, "seat": seat, "what": what, "seats": seats.split(), **more}


def run(*rows, watch=None):
    content = bundled_content(DEAL, {"captainEnabled": False})
    return run_scenario(content, DEAL, read_steps(rows, SEATS), in_each_language, watch)


def statuses(report):
    return [outcome.status for outcome in report.outcomes]


CHARMED = [step("move", "p1", CHARM, "p5 p6"), DAWN]
WOLF_OUT = [step("move", "@all", "DAY_VOTE", "p2")]
HIS_TURN = [step("until", what=CHARM)]
UNMET = [
    (CHARMED, step("dead", seats="p5")),
    (WOLF_OUT, step("dead")),
    (CHARMED, step("wins", what="piper")),
    (WOLF_OUT, step("wins", what="werewolf")),
    (WOLF_OUT, step("wins", what="village", seats="p3")),
    (WOLF_OUT, step("ends", what="all_alive_charmed")),
    (WOLF_OUT, GOES_ON),
    (CHARMED, step("phase", what="night")),
    (HIS_TURN, step("refused", "p1", CHARM, "p5 p6")),
    (HIS_TURN, step("refused", "p1", CHARM, "p5", text="必须选择目标玩家")),
    ([], step("refused_all_night", "p1", CHARM, "p5 p6")),
    (CHARMED, step("refused_all_night", "p1", CHARM, "p5 p6")),
    ([], step("asked", "p1", CHARM)),
    (HIS_TURN, step("asked", "p1", CHARM, count=1)),
    (HIS_TURN, step("asked", "p1", CHARM, "p2 p3")),
    (CHARMED, step("marked", "p5", "charmed", "p5 p6")),
    (CHARMED, step("listed", "p1", "piperCharmedIds", "p5")),
    (CHARMED, step("listed", "p1", "misspelt")),
    (CHARMED, step("told", what="piper_charm_applied", seats="p1 p5")),
    (CHARMED, step("told", what="piper_charm_applied", seats="p1", text="Something else")),
    ([*CHARMED, NIGHT], step("told", what="piper_charm_applied", seats="p1")),
    (CHARMED, step("unseen", "p1", text="PiperCharmedIds")),
    (CHARMED, step("unseen", "p1", text="魅惑生效")),
]


@pytest.mark.parametrize(("before", "expectation"), UNMET, ids=[row["kind"] for _, row in UNMET])
def test_an_unmet_expectation_fails_and_says_what_was_found(before, expectation):
    report = run(*before, expectation)
    assert statuses(report) == ["done"] * len(before) + ["failed"]
    assert say(report.outcomes[-1].actual)
    assert not report.passed


def test_every_kind_of_expectation_is_shown_to_fail():
    expecting = {name for name, kind in KINDS.items() if kind.expects}
    assert {row["kind"] for _, row in UNMET} == set(CHECKS) == expecting


@pytest.mark.parametrize("rows", [[], CHARMED])
def test_a_scenario_with_no_expectation_cannot_pass(rows):
    assert not run(*rows).passed


def test_moves_need_not_be_listed_in_the_order_of_the_night():
    moves = [step("move", "p3", "NIGHT_WITCH_POISON", "p6"), step("move", "p2", KILL, "p5")]
    assert run(*moves, DAWN, step("dead", seats="p6 p5")).passed


def test_a_seats_own_vote_stands_before_that_of_everyone():
    votes = [step("move", "@all", "DAY_VOTE", "p5"), step("move", "p1", "DAY_VOTE", "p6")]
    lines = [in_each_language(line.text)[1] for line in run(*votes).trace]
    assert "Seat 1 votes for Seat 6." in lines
    assert sum(line.endswith("votes for Seat 5.") for line in lines) == 7


def test_a_move_never_slips_into_a_later_night():
    report = run(DAWN, step("move", "p1", CHARM, "p5 p6"), GOES_ON)
    assert statuses(report) == ["done", "failed", "not_run"]


@pytest.mark.parametrize("targets", ["p99", "p5 p6", ""])
def test_a_move_that_cannot_be_made_ends_the_run_at_its_own_row(targets):
    report = run(step("move", "p1", CHARM, "p5 p6"), step("move", "p2", KILL, targets), GOES_ON)
    assert statuses(report) == ["not_run", "failed", "not_run"]


def test_play_goes_on_past_an_unmet_expectation():
    assert statuses(run(step("dead", seats="p1"), DAWN, GOES_ON)) == ["failed", "done", "passed"]


def test_the_limit_on_moves_holds_across_fresh_starts(monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_MOVES", 30)
    again = step("again", what="voteTime", value=20)
    assert statuses(run(NIGHT, again, NIGHT)) == ["done", "done", "failed"]


def test_nothing_can_be_played_after_the_end():
    assert statuses(run(*WOLF_OUT, NIGHT)) == ["done", "failed"]


def test_starting_again_with_an_impossible_option_fails():
    assert statuses(run(step("again", what="piperCanRecharm", value=7))) == ["failed"]


@pytest.mark.parametrize("text", ["魔笛手不能魅惑自己。", " the piper cannot charm HIMSELF "])
def test_a_refusal_may_be_expected_in_either_language_as_people_type_it(text):
    assert run(*HIS_TURN, step("refused", "p1", CHARM, "p1 p5", text=text)).passed


@pytest.mark.parametrize(
    "row",
    [
        "dawn",
        {"kind": "dance"},
        {"kind": "dawn", "seat": "p1"},
        {"kind": "dead", "colour": "red"},
        step("dead", seats="p9"),
        step("move", "p9", CHARM),
        step("move", "p1"),
        step("unseen", "p1", text=" "),
        step("unseen", "p1", text="a\0"),
        step("again", what="voteTime", value=float("nan")),
    ],
)
def test_a_step_that_makes_no_sense_is_refused_by_its_number(row):
    with pytest.raises(Refused) as refusal:
        read_steps([DAWN, row], SEATS)
    assert say(refusal.value.text).startswith("第 2 步")


def test_too_many_steps_are_refused():
    with pytest.raises(Refused):
        read_steps([DAWN] * (MOST_STEPS + 1), SEATS)


def test_the_pickers_offer_what_the_engine_asks_of_each_seat():
    offers = explore(bundled_content(DEAL, {}), DEAL).offers
    assert (offers[CHARM].actors, offers[CHARM].targets) == ({"p1"}, 2)
    assert (offers["NIGHT_WITCH_SAVE"].actors, offers["NIGHT_WITCH_SAVE"].targets) == ({"p3"}, 0)
    assert offers["DM_KILL"].actors == {"@dm"}
    assert "NIGHT_SEER_CHECK" not in offers


def test_the_pickers_tell_the_judges_declarations_apart():
    labels = explore(bundled_content(DEAL, {}), DEAL).labels["actions"]
    assert labels["DM_DEFEAT"] != labels["DM_VOID"]


def test_a_move_out_of_turn_is_offered_by_the_pickers_and_can_be_played():
    deal = ["knight", *DEAL[1:]]
    content = bundled_content(deal, {"captainEnabled": False})
    [duel] = [kind for kind, each in explore(content, deal).offers.items() if each.actors == {"p1"}]
    steps = read_steps([step("move", "p1", duel, "p2"), step("wins", what="village")], SEATS)
    assert run_scenario(content, deal, steps, in_each_language).passed


def test_the_pickers_learn_the_move_that_a_scenario_is_about_to_bring_about():
    offered = set()

    def watch(engine, state, events):
        offered.update(a.type for prompt in engine.prompts(state) for a in prompt.actions)

    run(step("move", "p2", KILL, "p4"), watch=watch)
    assert "HUNTER_SHOOT" in offered
