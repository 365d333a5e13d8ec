"""The crow (乌鸦) curses a seat, which has one more vote against it the next day."""

from collections.abc import Iterable

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower, Repeats


class Crow(NightPower):
    id = "crow"
    repeats = Repeats.NOT_RUNNING
    action = "NIGHT_CURSE"
    verb = _("Curse this seat")
    question = _("Whom will you curse tonight?")
    event = "curse_named"
    mark = _("Cursed")
    may_name_self = True
    lines = {event: _("%(seat)s (%(role)s) curses %(targets)s.")}

    def extra_votes(self, game: Game, me: Me) -> Iterable[SeatId]:
        return game.carried_out(me.id, self.action)


ROLE = Crow()
