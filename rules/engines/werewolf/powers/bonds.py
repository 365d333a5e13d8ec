"""Powers that tie a seat's fate to another's."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.events import DM_ONLY
from rules.engines.core.wording import _
from rules.engines.werewolf.attacks import CHARM_DEATH, Attack
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower

BOUND = _("Bound by the charm")


class Charm(NightPower):
    """When its holder dies, the seat last charmed dies too, unless the knight's duel killed."""

    action = "NIGHT_CHARM"
    verb = _("Charm this seat")
    question = _("Whom will you charm tonight?")
    event = "charm_named"
    mark = BOUND
    lines = {event: _("%(seat)s (%(role)s) charms %(targets)s.")}
    phrases = {CHARM_DEATH: _("died with the one who charmed them")}

    def deaths_following(self, game: Game, me: Me, dead: SeatId) -> Iterator[Attack]:
        if dead == me.id and "knight_duel" not in me.causes:
            yield from (Attack(seat, CHARM_DEATH) for seat in self.last_landed(me))

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        yield from super().facts(game, me)
        # The charm outlasts its night. Only the DM may see where a swap has made it land.
        if me.alive and not game.at_night:
            yield from (Marked(seat, "bound", BOUND, DM_ONLY) for seat in self.last_landed(me))


class ChooseModel(NightPower):
    action = "NIGHT_CHOOSE_MODEL"
    verb = _("Take as my model")
    question = _("Who will be your model?")
    event = "model_chosen"
    mark = _("Chosen as a model")
    is_instant = True
    lines = {event: _("%(seat)s (%(role)s) takes %(targets)s as a model.")}

    def is_called(self, night: int) -> bool:
        return night == 1

    def must_act(self, game: Game) -> bool:
        return True

    def model(self, me: Me) -> SeatId | None:
        return next(iter(self.last_landed(me)), None)


class WinWithModel(ChooseModel):
    def sides_with(self, game: Game, me: Me) -> SeatId | None:
        return self.model(me)
