"""The wolf witch (狼巫) learns one card a night. From night 2, that kills the pure white."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.attacks import CHECK_DEATH, Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.inquiry import CheckCard
from rules.engines.werewolf.powers.traits import Hunts


class Scry(CheckCard):
    def barred(self, game: Game, me: Me) -> dict[SeatId, Wording]:
        # Not a wolf apart, whom the bar would give away.
        mates = dict.fromkeys(pack.mates(game, me.id), _("That is one of your pack"))
        return mates | super().barred(game, me)

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        for seat in game.carried_out(me.id, self.action):
            if game.round > 1 and game.player(seat).role == "pure_white":
                yield Attack(seat, CHECK_DEATH)


ROLE = Combined("wolf_witch", Hunts(), Scry(), order=0.3)
