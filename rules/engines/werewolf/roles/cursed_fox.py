"""The cursed fox (咒狐) survives the pack, dies of the seer's check, and steals any win."""

from collections.abc import Iterator, Sequence

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import CHECK_DEATH, Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me
from rules.engines.werewolf.powers.traits import ImmuneToPack
from rules.engines.werewolf.state import Win


class CursedFox(ImmuneToPack):
    id = "cursed_fox"
    phrases = {"fox_outlasted": _("The cursed fox wins: it saw the game out.")}

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        if me.alive and game.aimed_at(me.id, "seer", "NIGHT_SEER_CHECK"):
            yield Attack(me.id, CHECK_DEATH)

    def steals_win(self, game: Game, me: Me, fallen: Sequence[SeatId]) -> Win | None:
        died_just_now = me.id in fallen and me.id in game.state.night.deaths
        return Win(self.id, "fox_outlasted", (me.id,)) if me.alive or died_just_now else None


ROLE = CursedFox()
