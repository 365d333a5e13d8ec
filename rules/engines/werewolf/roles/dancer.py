"""The dancer (舞者) names three seats from night 2. If they split two to one, the one dies."""

from collections.abc import Iterator

from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import DANCE_DEATH, WOLF_KILL, Attack, Shield
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import FromSecondNight, ImmuneToPoison, NeverTwice

DANCE = "NIGHT_DANCE"
MASK = "NIGHT_MASK"


class Dance(NightPower):
    action = DANCE
    verb = _("Dance with these three")
    question = _("Which three will dance tonight?")
    event = "dance_named"
    mark = _("Dancing")
    may_name_self = True
    needs_all_targets = True
    lines = {event: _("%(seat)s (%(role)s) calls %(targets)s to dance.")}
    phrases = {DANCE_DEATH: _("the odd one out in the dance")}

    def __init__(self) -> None:
        super().__init__()
        self.targets = 3

    def must_act(self, game: Game) -> bool:
        return True

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        masked = game.targets_of(MASK)
        dancers = game.carried_out(me.id, DANCE)
        sides = [(game.team(seat) == WOLVES) != (seat in masked) for seat in dancers]
        for seat, side in zip(dancers, sides, strict=True):
            if sides.count(side) == 1:
                yield Attack(seat, DANCE_DEATH)

    def shields(self, game: Game, me: Me) -> Iterator[Shield]:
        if me.id in (dancers := game.carried_out(me.id, DANCE)):
            yield from (Shield(seat, (WOLF_KILL,), is_wall=True) for seat in dancers)


ROLE = Combined("dancer", Dance(), FromSecondNight(), NeverTwice(), ImmuneToPoison(), order=0.1)
