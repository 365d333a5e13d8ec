"""The nightmare (噩梦之影) fears a seat, which can only pass that night."""

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import Hunts, NotTwiceRunning


class Fear(NightPower):
    action = "NIGHT_FEAR"
    verb = _("Fear this seat")
    question = _("Whom will you fear tonight?")
    event = "fear_named"
    mark = _("Feared")
    is_instant = True
    lines = {event: _("%(seat)s (%(role)s) fears %(targets)s.")}

    def barred(self, game: Game, me: Me) -> dict[SeatId, Wording]:
        mates = pack.mates(game, me.id) if game.round > 1 else ()
        return dict.fromkeys(mates, _("That is one of your pack")) | super().barred(game, me)

    def night_hint(self, game: Game, me: Me) -> Wording:
        return _("If you fear a wolf, the pack cannot kill tonight.")

    def fears(self, game: Game, me: Me, seat: SeatId) -> bool:
        return seat in game.carried_out(me.id, self.action)


class Nightmare(Combined):
    def knows_pack(self, game: Game, me: Me) -> bool:
        """On night 1 it chooses before it meets them."""
        has_chosen = any(pick.seat == me.id for pick in game.state.night.picks)
        return game.round > 1 or has_chosen or not game.at_night


ROLE = Nightmare("nightmare", Hunts(), Fear(), NotTwiceRunning(), order=-0.1)
