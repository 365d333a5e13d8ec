"""The Smash Up scenarios that ship with the site, readable with no database."""

from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from rules.engines.smashup.scenario import Scenario, read_scenario


@cache
def bundled_scenarios() -> tuple[Scenario, ...]:
    """`model_dump(mode="json", exclude_unset=True)` gives one as the plain data in the file."""
    text = files("rules.bundled").joinpath("smashup_scenarios.yml").read_text(encoding="utf-8")
    return tuple(map(read_scenario, YAML(typ="safe").load(text)))
