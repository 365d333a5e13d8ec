"""Parts with no move of their own: how a wolf stands to the pack, immunities, and limits."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.attacks import WITCH_POISON, WOLF_KILL, Attack
from rules.engines.werewolf.facts import Fact, Learned, Marked, Signal
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.powers.base import Me, NightPower, Power, Repeats, who


class Trait(Power):
    action = ""
    # What it sets on its role, and on each of that role's night powers.
    for_role: ClassVar[dict[str, object]] = {}
    for_powers: ClassVar[dict[str, object]] = {}

    def shape(self, role: Role[Any], nightly: Sequence[NightPower]) -> None:
        vars(role).update(self.for_role)
        for power in nightly:
            vars(power).update(self.for_powers)


class Hunts(Trait):
    for_role = {"hunts": True}


class Apart(Trait):
    for_role = {"hunts": True, "apart": True, "may_self_reveal": False}


class NoSelfReveal(Trait):
    for_role = {"may_self_reveal": False}


class SafeFromPack(Trait):
    for_role = {"is_barred_to_pack": True}


class NotTwiceRunning(Trait):
    for_powers = {"repeats": Repeats.NOT_RUNNING}


class NeverTwice(Trait):
    for_powers = {"repeats": Repeats.NEVER}


class FromSecondNight(Trait):
    for_powers = {"first_night": 2}


class ImmuneToPoison(Trait):
    def is_immune(self, cause: str) -> bool:
        return cause == WITCH_POISON


class ImmuneToPack(Trait):
    def is_immune(self, cause: str) -> bool:
        return cause == WOLF_KILL


class SeesWolves(Trait):
    """Is shown the other wolves' seats, and not their cards."""

    action = "SEE_WOLVES"
    question = _("These are the other wolves.")

    def is_called(self, night: int) -> bool:
        return night == 1

    def end_night(self, game: Game, me: Me, landed: Sequence[Attack]) -> None:
        """Keep what it was shown, so that it never learns of a seat that turns wolf later."""
        if game.round == 1:
            self.spend(game, me, _others(game, me))

    def signals(self, game: Game, me: Me) -> Iterator[Signal]:
        if game.round == 1:
            yield Signal((me.id,), _introduction(game, me))

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        yield Learned(_introduction(game, me), only(me.id))
        for seat in _others(game, me):
            yield Marked(seat, "fellow_wolf", _("A wolf"), only(me.id))


def _others(game: Game, me: Me) -> tuple[SeatId, ...]:
    if shown := [use.targets for use in me.memory.used if use.action == SeesWolves.action]:
        return shown[0]
    return tuple(p.id for p in game.state.players if p.role in game.book.wolves and p.id != me.id)


def _introduction(game: Game, me: Me) -> Wording:
    others = _others(game, me)
    return (
        _("The other wolves: %(seats)s", seats=who(others))
        if others
        else _("You are the only wolf")
    )
