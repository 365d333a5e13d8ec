"""The spirit knight (恶灵骑士) cannot die at night, and once kills who checks or poisons it."""

from collections.abc import Iterator, Sequence

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, Power
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import Hunts, NoSelfReveal, SafeFromPack

REFLECTION = "reflection"
# The first that lands on it is the one that dies.
PROVOKED_BY = (("seer", "NIGHT_SEER_CHECK"), ("witch", "NIGHT_WITCH_POISON"))


class Reflect(Power):
    action = "REFLECT"
    phrases = {REFLECTION: _("struck back by the spirit knight")}

    def is_immune(self, cause: str) -> bool:
        return True

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        yield from (Attack(seat, REFLECTION) for seat in self._provoker(game, me))

    def end_night(self, game: Game, me: Me, landed: Sequence[Attack]) -> None:
        if struck := self._provoker(game, me):
            self.spend(game, me, struck)

    def _provoker(self, game: Game, me: Me) -> tuple[SeatId, ...]:
        seats = [seat for move in PROVOKED_BY for seat in game.aimed_at(me.id, *move)]
        return () if self.uses_of(me) else tuple(seats[:1])


ROLE = Combined("spirit_knight", Hunts(), Reflect(), NoSelfReveal(), SafeFromPack())
