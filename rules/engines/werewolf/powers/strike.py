"""Attacking or poisoning at night, alone."""

from collections.abc import Iterator
from typing import ClassVar

from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import NIGHT_ATTACK, WITCH_POISON, Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import NightPower, PowerMemory
from rules.engines.werewolf.state import Player


class Strike(NightPower):
    action = "NIGHT_VIGILANTE_KILL"
    verb = _("Attack")
    question = _("Will you attack anyone tonight?")
    event = "struck"
    mark = _("Attacked")
    cause: ClassVar[str] = NIGHT_ATTACK
    lines = {event: _("%(seat)s (%(role)s) attacks %(targets)s.")}
    phrases = {NIGHT_ATTACK: _("attacked in the night")}

    def attacks(self, game: Game, me: Player[PowerMemory]) -> Iterator[Attack]:
        for target in game.picked(me.id, self.action) or ():
            yield Attack(target, self.cause)


class Poison(Strike):
    action = "NIGHT_WITCH_POISON"
    verb = _("Use the poison")
    question = _("Will you poison anyone tonight?")
    event = "poisoned"
    mark = _("Poisoned")
    # The witch's own cause, so that every rule on poison holds for this one too.
    cause = WITCH_POISON
    lines = {event: _("%(seat)s (%(role)s) poisons %(targets)s.")}
