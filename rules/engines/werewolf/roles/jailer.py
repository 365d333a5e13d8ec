"""The jailer locks one seat up for the night: it is blocked, and safe from all but poison."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.attacks import ORDINARY_ATTACKS, Shield
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import PowerMemory
from rules.engines.werewolf.powers.block import Block
from rules.engines.werewolf.state import Player


class Jailer(Block):
    id = "jailer"
    action = "NIGHT_JAILER_JAIL"
    verb = _("Jail")
    question = _("Whom will you jail tonight?")
    event = "jailed"
    mark = _("Jailed")
    lines = {event: _("%(seat)s jails %(targets)s.")}

    def barred(self, game: Game, me: Player[PowerMemory]) -> dict[SeatId, Wording]:
        again = _("You cannot jail the same player two nights running")
        return dict.fromkeys(self.named_last_night(game, me), again) | super().barred(game, me)

    def shields(self, game: Game, me: Player[PowerMemory]) -> Iterator[Shield]:
        for target in game.picked(me.id, self.action) or ():
            yield Shield(target, ORDINARY_ATTACKS, is_wall=True)


ROLE = Jailer()
