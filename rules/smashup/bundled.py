"""The Smash Up scenarios that ship with the site, readable with no database."""

from functools import cache
from importlib.resources import files

import yaml

from rules.engines.smashup.scenario import Scenario, read_scenario


@cache
def bundled_scenarios() -> tuple[Scenario, ...]:
    """`model_dump(mode="json", exclude_unset=True)` gives one as the plain data in the file."""
    text = files(__package__).joinpath("data", "scenarios.yml").read_bytes()
    return tuple(map(read_scenario, yaml.load(text, yaml.CSafeLoader)))
