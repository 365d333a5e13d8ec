"""The runner tells a pass from a failure, and both from a scenario that is badly written."""

import json

import pytest

from rules.engines.core.wording import Refused
from rules.engines.smashup.scenario import ExpectationResult, run_scenario
from rules.smashup.bundled import bundled_scenarios
from tests.rules.engines.smashup.playing import HOWL, JUNGLE, REX


def scenario(**changes):
    return {
        "given": {"players": {"p1": {"hand": [REX, "trickster_mark_of_sleep"]}}},
        "moves": [{"play": REX, "at": JUNGLE}],
        "expect": {"players": {"p1": {"hand_size": 1}}},
    } | changes


def test_a_pass_comes_with_its_events_and_final_state():
    outcome = run_scenario(scenario())
    assert outcome.passed
    assert [event.kind for event in outcome.events] == ["TURN_STARTED", "MINION_PLAYED"]
    assert json.loads(json.dumps(outcome.final))["bases"][JUNGLE]["minions"] == [f"p1 {REX}"]


@pytest.mark.parametrize(
    ("expect", "failure"),
    [
        ({"players": {"p1": {"vp": 3}}}, ExpectationResult("players.p1.vp", 3, 0)),
        (
            {"event_counts": {"MINION_PLAYED": 0}},
            ExpectationResult("event_counts.MINION_PLAYED", 0, 1),
        ),
        (
            {"bases": {"base_the_factory": {"minions": []}}},
            ExpectationResult("bases.base_the_factory.minions", [], None),
        ),
        (
            {"events": ["MINION_PLAYED", "TURN_STARTED"]},
            ExpectationResult(
                "events", ["MINION_PLAYED", "TURN_STARTED"], ["TURN_STARTED", "MINION_PLAYED"]
            ),
        ),
    ],
)
def test_a_failure_sets_expected_against_actual(expect, failure):
    outcome = run_scenario(scenario(expect=expect))
    assert (outcome.passed, outcome.failures) == (False, [failure])


def test_a_choice_left_open_fails():
    outcome = run_scenario(scenario(moves=[{"play": "trickster_mark_of_sleep"}]))
    assert outcome.failures == [ExpectationResult("asked", "p1 turn", "p1 pick")]


@pytest.mark.parametrize(
    "move",
    [
        {"play": HOWL},
        {"play": REX, "at": JUNGLE, "refused": True},
        {"play": REX, "at": JUNGLE, "by": "p2"},
        "decline",
    ],
)
def test_a_move_that_does_not_go_as_written_fails(move):
    outcome = run_scenario(scenario(moves=[move], expect={"turn": "p1"}))
    assert not outcome.passed
    assert outcome.error.params["number"] == 1


@pytest.mark.parametrize(
    "changes",
    [
        {"expect": {}},
        {"expect": {"players": {"p1": {}}}},
        {"expect": {"players": {"p1": {"hnad": []}}}},
        {"expect": {"players": {"p1": {"vp": {"deep": 1}}}}},
        {"expect": {"bases": {"base_of_nothing": None}}},
        {"expect": {"event_counts": {"MINION_DESTORYED": 0}}},
        {"moves": [{"play": "dino_typo", "refused": True}]},
        {"moves": [{"at": JUNGLE}]},
        {"moves": ["dance"]},
        {"given": None},
        {"given": {"players": {"p3": {}}}},
        {"given": {"players": {"p1": {"hand": ["dino_typo"]}}}},
        {"given": {"bases": [{"id": JUNGLE}, {"id": JUNGLE}]}},
        {"given": {"bases": [{"id": JUNGLE, "minions": [REX]}]}},
        {"given": {"bases": [{"id": JUNGLE, "minions": [f"p1 {HOWL}"]}]}},
        {"given": {"bases": [{"id": JUNGLE, "actions": [f"p1 {REX}"]}]}},
        {"options": {"blockThePathBinds": "nobody"}},
    ],
    ids=str,
)
def test_a_badly_written_scenario_is_refused(changes):
    with pytest.raises(Refused):
        run_scenario(scenario(**changes))


@pytest.mark.parametrize("exclude_unset", [True, False])
def test_a_scenario_runs_the_same_after_being_stored_as_json(exclude_unset):
    for bundled in bundled_scenarios()[::5]:
        stored = json.dumps(bundled.model_dump(mode="json", exclude_unset=exclude_unset))
        assert run_scenario(json.loads(stored)) == run_scenario(bundled)
