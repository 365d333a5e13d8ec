"""The gravekeeper (守墓人) is told whether the seat voted out that day was a wolf."""

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Text, Who, _
from rules.engines.werewolf.cards import TEAM_LABELS, VILLAGE, WOLVES
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me
from rules.engines.werewolf.powers.inquiry import Inquiry


class Gravekeeper(Inquiry):
    id = "gravekeeper"
    action = "NIGHT_GRAVE"
    first_night = 2
    question = _("This is what the seat voted out today was.")
    lines = {
        "grave_read": _("%(seat)s learns that %(target)s, who was voted out, was: %(team)s."),
        "grave_empty": _("%(seat)s learns that nobody was voted out."),
    }

    def night_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        return ()

    def wake(self, game: Game, me: Me) -> None:
        exile = game.state.exile
        self.answer(game, me, (exile.seat,) if exile and exile.day == game.round - 1 else ())

    def inquire(self, game: Game, me: Me, targets: tuple[SeatId, ...]) -> None:
        teams = tuple(WOLVES if game.team(seat) == WOLVES else VILLAGE for seat in targets)
        self.note(game, me, targets, teams)
        if targets:
            game.emit("grave_read", only(me.id), seat=me.id, target=targets[0], team=teams[0])
        else:
            game.emit("grave_empty", only(me.id), seat=me.id)

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        if not about:
            return _("Nobody was voted out")
        return _("%(seat)s was: %(team)s", seat=Who(about[0]), team=TEAM_LABELS[answer[0]])


ROLE = Gravekeeper()
