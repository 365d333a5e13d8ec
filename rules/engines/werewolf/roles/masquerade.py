"""The masquerade (假面) is a wolf apart, who asks who dances and turns one to the other side."""

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower, Repeats
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.inquiry import Inquiry
from rules.engines.werewolf.powers.traits import Apart, FromSecondNight, ImmuneToPoison
from rules.engines.werewolf.roles.dancer import DANCE, MASK


class AskAboutDance(Inquiry):
    action = "NIGHT_ASK_DANCING"
    verb = _("Ask if this seat dances")
    question = _("Whom will you ask about?")
    lines = {
        "is_dancing": _("%(seat)s learns that %(target)s is dancing."),
        "is_not_dancing": _("%(seat)s learns that %(target)s is not dancing."),
    }

    def night_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        return super().night_actions(game, me) if game.picked(me.id, MASK) is None else ()

    def inquire(self, game: Game, me: Me, targets: tuple[SeatId, ...]) -> None:
        dances = game.redirected(me.id, self.action, targets[0]) in game.targets_of(DANCE)
        kind = "is_dancing" if dances else "is_not_dancing"
        self.note(game, me, targets, (kind,))
        game.emit(kind, only(me.id), seat=me.id, target=targets[0])

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        if "is_dancing" in answer:
            return _("%(seat)s is dancing", seat=Who(about[0]))
        return _("%(seat)s is not dancing", seat=Who(about[0]))


class Mask(NightPower):
    action = MASK
    repeats = Repeats.NOT_RUNNING
    verb = _("Mask this seat")
    question = _("Whom will you mask tonight?")
    event = "mask_named"
    mark = _("Masked")
    may_name_self = True
    lines = {event: _("%(seat)s (%(role)s) masks %(targets)s.")}


class Masquerade(Combined):
    def night_hint(self, game: Game, me: Me) -> Wording:
        return _("Ask first, if you wish, and then mask a seat.")


ROLE = Masquerade(
    "masquerade", Apart(), AskAboutDance(), Mask(), FromSecondNight(), ImmuneToPoison(), order=0.2
)
