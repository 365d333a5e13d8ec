"""Frozen content, read once into the form that play needs."""

from collections.abc import Mapping
from typing import Any

from rules.engines.werewolf.content import ROLE_CARDS, check_playable
from rules.engines.werewolf.options import WerewolfOptions
from rules.engines.werewolf.role import Role
from rules.engines.werewolf.roles import ROLES


class Rulebook:
    def __init__(self, content: Mapping[str, Any]) -> None:
        self.options = WerewolfOptions.read(content["options"])
        self.cards: tuple[str, ...] = tuple(content["cards"])
        self.configs = ROLE_CARDS.validate_python(content["roles"])
        check_playable(self.cards, self.configs)
        self.roles = {card: ROLES[card] for card in self.cards}
        self.seats = tuple(f"p{number}" for number in range(1, len(self.cards) + 1))
        self.seat_index = {seat: index for index, seat in enumerate(self.seats)}

    def is_plain(self, role_id: str) -> bool:
        """A villager (民), as against a power role (神)."""
        return role_id == "villager" or self.configs[role_id].abilities == ()

    def night_steps(self, night: int) -> dict[int, list[Role[Any]]]:
        """The roles called at each priority, in order, whether or not their holders live."""
        steps: dict[int, list[Role[Any]]] = {}
        for role in self.roles.values():
            priority = self.configs[role.id].priority
            if priority is not None and role.is_called(night):
                steps.setdefault(priority, []).append(role)
        return dict(sorted(steps.items()))

    def last_called(self, night: int) -> tuple[str, ...]:
        steps = list(self.night_steps(night).values())
        return tuple(role.id for role in steps[-1]) if steps else ()
