"""The Werewolf roles and boards that ship with the site, readable with no database."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import TypeAdapter

from rules.engines.core.text import Bilingual
from rules.engines.werewolf.content import ROLE_CARDS, RoleCards, build_content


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
    return yaml.load(files(__name__).joinpath(name).read_bytes(), yaml.CSafeLoader)
