"""The mechanical wolf (机械狼) is a wolf apart, who learns one seat's card and copies its move."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.attacks import NIGHT_ATTACK, WITCH_POISON, WOLF_KILL, Attack, Shield
from rules.engines.werewolf.cards import PACK
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game, Rulebook
from rules.engines.werewolf.powers.base import Me, NightPower, Repeats
from rules.engines.werewolf.powers.composed import Combined
from rules.engines.werewolf.powers.inquiry import CheckCard
from rules.engines.werewolf.powers.shoot import Shoot
from rules.engines.werewolf.powers.strike import Poison
from rules.engines.werewolf.powers.traits import Apart
from rules.engines.werewolf.roles.seer import Seer
from rules.engines.werewolf.stages.base import current_stage

BOTH_ATTACKS = "both_attacks"


class Learn(CheckCard):
    action = "NIGHT_LEARN"
    verb = _("Learn this card")
    question = _("Will you learn a card tonight?")

    def inquire(self, game: Game, me: Me, targets: tuple[SeatId, ...]) -> None:
        super().inquire(game, me, targets)
        card = game.shown_card(game.redirected(me.id, self.action, targets[0]))
        game.remember(me, copied=card)

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        yield from super().facts(game, me)
        if card := me.memory.copied:
            label = _("Has learnt: %(role)s", role=game.book.configs[card].name)
            yield Marked(me.id, "has_learnt", label, only(me.id))


class Guard(NightPower):
    action = "NIGHT_MECHANICAL_SHIELD"
    verb = _("Protect")
    event = "shielded"
    mark = _("Protected")
    may_name_self = True

    def is_spent(self, me: Me) -> bool:
        return me.memory.is_lost

    def shields(self, game: Game, me: Me) -> Iterator[Shield]:
        for seat in game.carried_out(me.id, self.action):
            yield Shield(seat, (WOLF_KILL,), spoils_cure=True)
            yield Shield(seat, (WITCH_POISON,))

    def end_night(self, game: Game, me: Me, landed: Sequence[Attack]) -> None:
        held = (a.target for a in game.state.night.stopped if a.cause in (WOLF_KILL, WITCH_POISON))
        if set(held).intersection(game.carried_out(me.id, self.action)):
            game.remember(me, is_lost=True)


class SecondAttack(NightPower):
    action = "NIGHT_MECHANICAL_ATTACK"
    verb = _("Attack once more")
    event = "attacked_again"
    mark = _("Attacked once more")
    lines = {event: _("%(seat)s (%(role)s) also attacks %(targets)s.")}
    phrases = {BOTH_ATTACKS: _("attacked twice over")}

    def night_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        return super().night_actions(game, me) if game.hunts(me.id) else ()

    def attacks(self, game: Game, me: Me) -> Iterator[Attack]:
        for seat in game.carried_out(me.id, self.action):
            yield Attack(seat, BOTH_ATTACKS if seat == game.state.night.victim else NIGHT_ATTACK)


class Check(Seer):
    # The seer's own file declares them.
    options: type[Options] = Options


class Psychic(CheckCard):
    repeats = Repeats.NEVER


LEARN, SECOND_ATTACK, GUN = Learn(uses=1), SecondAttack(uses=1), Shoot()
COPIES = {"psychic": Psychic(), "seer": Check(), "witch": Poison(uses=1), "bodyguard": Guard()}


class MechanicalWolf(Combined):
    """It is called twice a night: to learn, and later for the move that it has learnt."""

    def __init__(self) -> None:
        super().__init__("mechanical_wolf", Apart(), LEARN, SECOND_ATTACK, *COPIES.values(), GUN)
        self.question = LEARN.question
        self.second_question = _("Will you use the ability that you have learnt?")
        self.moves_a_night = 1

    def priorities(self, book: Rulebook, night: int) -> list[float]:
        witch = book.configs["witch"].priority if "witch" in book.roles else None
        last = max(
            witch or 0, book.configs[PACK].priority or 0, book.configs[self.id].priority or 0
        )
        return [(book.configs[self.id].priority or 0) + 0.5, last + 0.6]

    def night_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        if not current_stage(game.state).is_second_call():
            return LEARN.night_actions(game, me)
        power = _copied_power(game, me)
        is_ready = power and LEARN.uses_of(me)[0].night < game.round
        return power.night_actions(game, me) if power and is_ready else ()

    def night_hint(self, game: Game, me: Me) -> Wording:
        return ""

    def shown_as(self, me: Me) -> str:
        return me.memory.copied or self.id

    def has_gun(self, me: Me) -> bool:
        return me.memory.copied == "hunter"

    def dying_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        return GUN.dying_actions(game, me) if self.has_gun(me) else ()

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        parts: tuple[Any, ...] = (pack.Wolf(), LEARN, _copied_power(game, me))
        for part in parts:
            yield from part.facts(game, me) if part else ()


def _copied_power(game: Game, me: Me) -> NightPower | None:
    card = me.memory.copied
    return SECOND_ATTACK if card in game.book.wolves else COPIES.get(card)


ROLE = MechanicalWolf()
