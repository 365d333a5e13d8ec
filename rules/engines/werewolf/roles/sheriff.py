"""The sheriff, who is not the captain, learns whether one seat is suspicious."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.wording import Text, _
from rules.engines.werewolf.cards import VILLAGE
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import PowerMemory, who
from rules.engines.werewolf.powers.inquiry import Inquiry
from rules.engines.werewolf.state import Player

VERDICTS = {"suspicious": _("Suspicious"), "innocent": _("Innocent")}


class Sheriff(Inquiry):
    id = "sheriff"
    action = "NIGHT_SHERIFF_CHECK"
    verb = _("Investigate")
    question = _("Whom will you investigate tonight?")
    lines = {
        "found_suspicious": _("%(seat)s investigates %(target)s: suspicious."),
        "found_innocent": _("%(seat)s investigates %(target)s: innocent."),
    }

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        checked = game.redirected(me.id, self.action, targets[0])
        verdict = "innocent" if game.seen_team(checked) == VILLAGE else "suspicious"
        self.note(game, me, targets, (verdict,))
        game.emit(f"found_{verdict}", only(me.id), seat=me.id, target=targets[0])

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        return _(
            "The verdict on %(seat)s: %(verdict)s", seat=who(about), verdict=VERDICTS[answer[0]]
        )

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
        yield from super().facts(game, me)
        for finding in me.memory.found:
            for verdict in finding.answer or ():
                yield Marked(finding.about[0], verdict, VERDICTS[verdict], only(me.id))


ROLE = Sheriff()
