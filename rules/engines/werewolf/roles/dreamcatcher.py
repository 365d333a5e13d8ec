"""The dreamcatcher (摄梦人) keeps a sleeper safe, but not for two nights running."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from rules.engines.core.actors import SeatId
from rules.engines.core.options import About, Options
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.attacks import DREAM_DEATH, DREAM_LINK, Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import Me, NightPower


class DreamcatcherOptions(Options):
    dreamcatcher_must_act: Annotated[
        bool, About(_("The dreamcatcher cannot pass"), _("Dreamcatcher"), "dreamcatcher")
    ] = False


class Dreamcatcher(NightPower):
    id = "dreamcatcher"
    options = DreamcatcherOptions
    action = "NIGHT_DREAM"
    verb = _("Put to sleep")
    question = _("Whom will you put to sleep tonight?")
    event = "put_to_sleep"
    mark = _("Asleep")
    lines = {event: _("%(seat)s (%(role)s) puts %(targets)s to sleep.")}
    phrases = {
        DREAM_DEATH: _("put to sleep two nights running"),
        DREAM_LINK: _("died with the dreamcatcher"),
    }

    def must_act(self, game: Game) -> bool:
        return game.options_of(DreamcatcherOptions).dreamcatcher_must_act

    def night_hint(self, game: Game, me: Me) -> Wording:
        return _("A seat put to sleep two nights running dies.")

    def spares(self, game: Game, me: Me) -> Iterable[SeatId]:
        return game.carried_out(me.id, self.action)

    def retaliation(self, game: Game, me: Me, landed: Sequence[Attack]) -> Iterator[Attack]:
        last_night = [use for use in self.uses_of(me) if use.night == game.round - 1]
        for seat in self.spares(game, me):
            if any(seat in use.lands_on and not use.blocked for use in last_night):
                yield Attack(seat, DREAM_DEATH)

    def night_deaths_following(self, game: Game, me: Me, dead: SeatId) -> Iterator[Attack]:
        if dead == me.id:
            yield from (Attack(seat, DREAM_LINK) for seat in self.spares(game, me))


ROLE = Dreamcatcher()
