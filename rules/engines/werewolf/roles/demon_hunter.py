"""The demon hunter (猎魔人) hunts from night 2: a wolf dies, or else he does."""

from collections.abc import Iterator

from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.attacks import HUNT_DEATH, Attack
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import FromSecondNight, ImmuneToPoison


class Hunt(NightPower):
    action = "NIGHT_DEMON_HUNT"
    verb = _("Hunt this seat")
    question = _("Whom will you hunt tonight?")
    event = "hunt_named"
    mark = _("Hunted")
    lines = {event: _("%(seat)s (%(role)s) hunts %(targets)s.")}
    phrases = {HUNT_DEATH: _("died in the demon hunt")}

    def night_hint(self, game: Game, me: Me) -> Wording:
        return _("A wolf dies. If it is anyone else, you do.")

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        for seat in game.carried_out(me.id, self.action):
            yield Attack(seat if game.team(seat) == WOLVES else me.id, HUNT_DEATH)


ROLE = Combined("demon_hunter", Hunt(), FromSecondNight(), ImmuneToPoison(), order=0.1)
