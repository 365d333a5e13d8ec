"""The little girl may peek at the wolves, and dies if they notice."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.cards import PACK
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import PowerMemory
from rules.engines.werewolf.powers.inquiry import Inquiry
from rules.engines.werewolf.state import Player

NOTICED = "caught_peeking"


class LittleGirlOptions(Options):
    little_girl_noticed_percent: Annotated[
        int,
        Field(ge=0, le=100),
        About(_("Chance that a peek is noticed, in percent"), _("Little girl"), "little_girl"),
    ] = 50


class LittleGirl(Inquiry):
    id = "little_girl"
    action = "NIGHT_LITTLE_GIRL_PEEK"
    options = LittleGirlOptions
    verb = _("Peek")
    question = _("Will you peek at the wolves tonight?")
    wakes_after = (PACK,)
    lines = {
        "peeked": _("%(seat)s peeks, and sees %(seats)s go for %(target)s."),
        "peeked_at_nothing": _("%(seat)s peeks, and sees no wolf go out."),
    }
    phrases = {NOTICED: _("caught peeking")}

    def night_actions(self, game: Game, me: Player[PowerMemory]) -> tuple[Action, ...]:
        return (Action(self.action, self.verb),)

    def night_hint(self, game: Game, me: Player[PowerMemory]) -> Wording:
        return _("The wolves notice %(risk)s peeks in 100, and then you die.", risk=_risk(game))

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        victim, wolf = game.state.night.victim, pack.striker(game)
        if victim and wolf:
            self.note(game, me, (), (wolf, victim))
            game.emit("peeked", only(me.id), seat=me.id, seats=[wolf], target=victim)
        else:
            self.note(game, me, (), ())
            game.emit("peeked_at_nothing", only(me.id), seat=me.id)

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        if not answer:
            return _("No wolf went out")
        return _(
            "The wolf %(seat)s went for %(target)s", seat=Who(answer[0]), target=Who(answer[1])
        )

    def attacks(self, game: Game, me: Player[PowerMemory]) -> Iterator[Attack]:
        peeked = game.picked(me.id, self.action) is not None
        if peeked and game.aside(f"{game.round}:peek:{me.id}").below(100)[0] < _risk(game):
            yield Attack(me.id, NOTICED)


def _risk(game: Game) -> int:
    return game.options_of(LittleGirlOptions).little_girl_noticed_percent


ROLE = LittleGirl()
