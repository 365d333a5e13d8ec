"""Frozen content, read once into the form that play needs."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.engines.core.prompts import Action
from rules.engines.werewolf.content import ROLE_CARDS, behaviour, check_playable, roles_in_play
from rules.engines.werewolf.options import WerewolfOptions
from rules.engines.werewolf.pack import PACK, Wolf
from rules.engines.werewolf.role import Role


class Rulebook:
    def __init__(self, content: Mapping[str, Any]) -> None:
        self.options = WerewolfOptions.read(content["options"])
        self.cards: tuple[str, ...] = tuple(content["cards"])
        self.configs = ROLE_CARDS.validate_python(content["roles"])
        check_playable(self.cards, self.configs)
        in_play = roles_in_play(self.cards, self.configs)
        self.configs |= in_play
        self.roles = {role_id: behaviour(role_id, card) for role_id, card in in_play.items()}
        self.hunters = frozenset(role.id for role in self.roles.values() if role.hunts)
        self._steps: dict[int, dict[int, list[Role[Any]]]] = {}
        self.seats = tuple(f"p{number}" for number in range(1, len(self.cards) + 1))
        # By action type, what `Game.aim` was last asked and what it answered.
        self.recent_aims: dict[str, tuple[object, tuple[Action, ...]]] = {}
        self.seat_index = {seat: index for index, seat in enumerate(self.seats)}

    def is_plain(self, role_id: str) -> bool:
        """A villager (民), as against a power role (神)."""
        abilities = self.configs[role_id].abilities
        return role_id == "villager" if abilities is None else not abilities

    def night_steps(self, night: int) -> dict[int, list[Role[Any]]]:
        """The roles called at each priority, in order, whether or not their holders live."""
        if night not in self._steps:
            steps: dict[int, list[Role[Any]]] = {}
            for role in self.roles.values():
                for priority in self._priorities(role, night):
                    steps.setdefault(priority, []).append(role)
            self._steps[night] = dict(sorted(steps.items()))
        return self._steps[night]

    def _priorities(self, role: Role[Any], night: int) -> list[int]:
        own = self.configs[role.id].priority if role.is_called(night) else None
        if not role.hunts:
            return [] if own is None else [own]
        hunt = self.configs[PACK].priority or 0
        if own is None or isinstance(role, Wolf):
            return [hunt]
        # An ability of its own is never asked in front of the pack.
        return [hunt, own + 1 if own == hunt else own]

    def callers(self, step: Sequence[str]) -> list[Role[Any]]:
        """The roles of a step that the DM calls by name: one call wakes every kind of wolf."""
        with_the_pack = self.hunters - {PACK} if PACK in step else ()
        return [self.roles[role_id] for role_id in step if role_id not in with_the_pack]

    def last_step(self, night: int) -> tuple[str, ...]:
        steps = list(self.night_steps(night).values())
        return tuple(role.id for role in steps[-1]) if steps else ()

    def last_called(self, night: int) -> tuple[str, ...]:
        """The roles that the DM may still have to answer as day breaks."""
        recalled = (role.id for role in self.roles.values() if role.closing_cue(self, night))
        return tuple(dict.fromkeys((*self.last_step(night), *recalled)))
