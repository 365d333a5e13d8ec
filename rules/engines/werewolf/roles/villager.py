"""The villager has only a voice and a vote."""

from rules.engines.werewolf.game import Role


class Villager(Role[None]):
    id = "villager"


ROLE = Villager()
