"""The Piper's 34 scenarios, from the file that a new site loads."""

import pytest

from rules.engines.werewolf.scenario.runner import run_scenario
from rules.engines.werewolf.scenario.steps import read_steps
from rules.werewolf.bundled import bundled_content, bundled_scenarios
from rules.werewolf.scenarios import in_each_language, say
from tests.rules.engines.werewolf.playing import Table

SCENARIOS = bundled_scenarios()["piper"]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: f"piper_{each.number:02}")
def test_the_bundled_scenario_passes(scenario):
    steps = read_steps(scenario.steps, [f"p{n}" for n in range(1, scenario.size + 1)])
    content = bundled_content(scenario.deal, scenario.options)
    report = run_scenario(content, scenario.deal, steps, in_each_language)
    assert [(o.step, say(o.actual)) for o in report.outcomes if o.status == "failed"] == []
    assert report.passed


def test_all_34_are_there_in_both_languages():
    assert [each.number for each in SCENARIOS] == list(range(1, 35))
    assert len({title for each in SCENARIOS for title in (each.title.zh, each.title.en)}) == 68


def test_piper_08_and_33_clients_read_the_charm_under_these_names_alone():
    table = Table("piper werewolf").night(charm="p3 p4")
    assert set(table.table("p1")["roleStates"]) == {"piperCharmedIds", "piperLastCharmedIds"}
    assert table.events_of("piper_charm_applied")[0].data["targetIds"] == ["p3", "p4"]
    assert "p1's charm takes hold of p3, p4." in table.log("p1")
