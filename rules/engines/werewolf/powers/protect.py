"""Protecting at night, by the doctor's rules."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.options import Options
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import protector
from rules.engines.werewolf.attacks import Shield
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.power import Kit, NightPower
from rules.engines.werewolf.state import Player


class Protect(NightPower):
    action = "NIGHT_DOCTOR_PROTECT"
    verb = _("Protect")
    question = _("Whom will you protect tonight?")
    options: type[Options] = protector.ProtectorOptions
    event = "shielded"
    mark = _("Protected")
    lines = {event: _("%(seat)s (%(role)s) protects %(targets)s.")}

    def barred(self, game: Game, me: Player[Kit]) -> dict[SeatId, Wording]:
        return protector.barred_seats(game, me.id, self.named_last_night(game, me))

    def stops(self, game: Game) -> tuple[str, ...]:
        return protector.stoppable_causes(game)

    def shields(self, game: Game, me: Player[Kit]) -> Iterator[Shield]:
        for target in game.picked(me.id, self.action) or ():
            yield Shield(target, self.stops(game))
