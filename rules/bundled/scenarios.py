"""The scenarios that ship with the site, readable with no database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rules.bundled import read_bundled
from rules.engines.core.text import Bilingual


@dataclass(frozen=True)
class BundledScenario:
    number: int
    title: Bilingual
    seats: list[str]
    size: int
    options: dict[str, Any]
    steps: list[dict[str, Any]]

    @property
    def deal(self) -> list[str]:
        return self.seats + ["villager"] * (self.size - len(self.seats))


@cache
def bundled_scenarios() -> Mapping[str, Sequence[BundledScenario]]:
    """By the id of the role that they are filed under."""
    shape = TypeAdapter(dict[str, list[BundledScenario]])
    return shape.validate_python(read_bundled("scenarios.yml"))
