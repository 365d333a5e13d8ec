"""The blood moon (血月使徒) seals a night by self-revealing, and outlives a last exile."""

from collections.abc import Iterator, Sequence

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import LAST_NIGHT, Attack
from rules.engines.werewolf.cards import VILLAGE, WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, Power
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import Hunts


class Linger(Power):
    action = "LINGER"
    lines = {
        "night_sealed": _("%(seat)s is the blood moon. No village ability works tonight."),
        "moon_lingers": _("%(seat)s is the blood moon and the last wolf, and lives until dawn."),
    }
    phrases = {LAST_NIGHT: _("voted out the day before")}

    def escapes_execution(self, game: Game, me: Me) -> bool:
        if any(game.team(seat) == WOLVES for seat in game.living if seat != me.id):
            return False
        self.spend(game, me, ())
        game.update_player(me.id, role_is_public=True)
        game.note_exile(me.id)
        game.announce("moon_lingers", seat=me.id)
        return True

    def retaliation(self, game: Game, me: Me, landed: Sequence[Attack]) -> Iterator[Attack]:
        """Not one of its `attacks`, from which sleep would spare it."""
        if me.alive and any(use.night == game.round - 1 for use in self.uses_of(me)):
            yield Attack(me.id, LAST_NIGHT)


class BloodMoon(Combined):
    def self_reveal(self, game: Game, me: Me) -> None:
        game.remember(me, sealed_night=game.round + 1)
        game.update_player(me.id, role_is_public=True)
        game.announce("night_sealed", seat=me.id)

    def fears(self, game: Game, me: Me, seat: SeatId) -> bool:
        return me.memory.sealed_night == game.round and game.team(seat) == VILLAGE


ROLE = BloodMoon("blood_moon", Hunts(), Linger())
