"""The roles, boards and scenarios that ship with the site, readable with no database."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import TypeAdapter

from rules.engines.core.wording import Bilingual
from rules.engines.werewolf.cards import RoleCards
from rules.engines.werewolf.content import ROLE_CARDS, build_content


@dataclass(frozen=True)
class BundledBoard:
    name: Bilingual
    roles: dict[str, int]
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def cards(self) -> list[str]:
        return list(Counter(self.roles).elements())


@cache
def bundled_roles() -> RoleCards:
    return ROLE_CARDS.validate_python(read_bundled("roles.yml") | read_bundled("club_roles.yml"))


@cache
def bundled_boards() -> Mapping[str, BundledBoard]:
    return TypeAdapter(dict[str, BundledBoard]).validate_python(read_bundled("boards.yml"))


def bundled_content(cards: Sequence[str], options: Mapping[str, object]) -> dict[str, Any]:
    """Content for these cards, with the roles as they ship. Raises Refused."""
    return build_content(cards, bundled_roles(), options)


def read_bundled(name: str) -> Any:
    return yaml.load(files(__package__).joinpath("data", name).read_bytes(), yaml.CSafeLoader)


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
