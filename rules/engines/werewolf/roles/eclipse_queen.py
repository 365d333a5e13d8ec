"""The eclipse queen (蚀时狼妃) marks a seat, and the village's moves on it turn back."""

from collections.abc import Iterator, Sequence

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.cards import VILLAGE
from rules.engines.werewolf.facts import Fact, Learned
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.traits import Hunts, NoSelfReveal, NotTwiceRunning, SafeFromPack

# Checks, poison and guards.
TURNED_BACK = {
    "NIGHT_SEER_CHECK",
    "NIGHT_SHERIFF_CHECK",
    "NIGHT_CARD_CHECK",
    "NIGHT_WITCH_POISON",
    "NIGHT_BODYGUARD_PROTECT",
    "NIGHT_DOCTOR_PROTECT",
    "NIGHT_GUARDIAN_ANGEL_PROTECT",
}


class Eclipse(NightPower):
    action = "NIGHT_ECLIPSE"
    verb = _("Eclipse this seat")
    question = _("Which seat will you eclipse tonight?")
    event = "eclipse_named"
    mark = _("Eclipsed")
    may_name_self = True
    is_instant = True
    redirect_rank = 2
    lines = {
        event: _("%(seat)s (%(role)s) eclipses %(targets)s."),
        "eclipse_spent": _("%(seat)s turned a move back, and has lost the power."),
    }

    def is_spent(self, me: Me) -> bool:
        return me.memory.is_lost

    def redirect(self, game: Game, me: Me, mover: SeatId, action: str, target: SeatId) -> SeatId:
        return mover if self._turns_back(game, me, mover, action, target) else target

    def end_night(self, game: Game, me: Me, landed: Sequence[Attack]) -> None:
        for pick in game.standing_picks():
            aims = (game.redirected(pick.seat, pick.action, s, below=2) for s in pick.targets)
            if any(self._turns_back(game, me, pick.seat, pick.action, seat) for seat in aims):
                game.remember(me, is_lost=True)
                game.emit("eclipse_spent", only(me.id), seat=me.id)
                return

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        yield from super().facts(game, me)
        if me.memory.is_lost:
            yield Learned(_("You turned a move back, and have lost the power"), only(me.id))

    def _turns_back(self, game: Game, me: Me, mover: SeatId, action: str, target: SeatId) -> bool:
        is_caught = action.removesuffix("_MANY") in TURNED_BACK and game.team(mover) == VILLAGE
        return is_caught and target in game.carried_out(me.id, self.action)


ROLE = Combined(
    "eclipse_queen",
    Hunts(),
    Eclipse(),
    NotTwiceRunning(),
    NoSelfReveal(),
    SafeFromPack(),
    order=-0.2,
)
