"""The Smash Up scenarios that ship with the site, readable with no database."""

from functools import cache

from rules.bundled import read_bundled
from rules.engines.smashup.scenario import Scenario, read_scenario


@cache
def bundled_scenarios() -> tuple[Scenario, ...]:
    """`model_dump(mode="json", exclude_unset=True)` gives one as the plain data in the file."""
    return tuple(map(read_scenario, read_bundled("smashup_scenarios.yml")))
