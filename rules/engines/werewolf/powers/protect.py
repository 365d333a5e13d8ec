"""Protecting at night: the doctor, the bodyguard and the ability follow the same options."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.attacks import (
    NIGHT_ATTACK,
    VIGILANTE_KILL,
    WITCH_POISON,
    WOLF_KILL,
    Shield,
)
from rules.engines.werewolf.facts import Fact, Learned
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.powers.base import NightPower, PowerMemory
from rules.engines.werewolf.state import NightMove, Player

GROUP = _("Doctor and bodyguard")


class ProtectorOptions(Options):
    allow_doctor_self_protect: Annotated[
        bool, About(_("A protector may protect themselves"), GROUP, "doctor")
    ] = True
    allow_repeated_protect: Annotated[
        bool, About(_("The same seat may be protected two nights running"), GROUP, "doctor")
    ] = False
    protect_against_vigilante: Annotated[
        bool, About(_("Protection stops the vigilante's shot"), GROUP, "doctor")
    ] = True
    protect_against_poison: Annotated[
        bool, About(_("Protection stops the witch's poison"), GROUP, "doctor")
    ] = False


def barred_seats(game: Game, me: SeatId, last_night: tuple[SeatId, ...]) -> dict[SeatId, Wording]:
    rules = game.options_of(ProtectorOptions)
    barred: dict[SeatId, Wording] = {}
    if not rules.allow_repeated_protect:
        for seat in last_night:
            barred[seat] = _("You cannot protect the same player two nights running")
    if not rules.allow_doctor_self_protect:
        barred[me] = _("You cannot protect yourself")
    return barred


def stoppable_causes(game: Game) -> tuple[str, ...]:
    rules = game.options_of(ProtectorOptions)
    stops = [WOLF_KILL, NIGHT_ATTACK]
    if rules.protect_against_vigilante:
        stops.append(VIGILANTE_KILL)
    if rules.protect_against_poison:
        stops.append(WITCH_POISON)
    return tuple(stops)


@dataclass(frozen=True, slots=True)
class LastProtected:
    seat: SeatId | None = None
    night: int = 0


class Protector(Role[LastProtected]):
    action: ClassVar[str]
    blank_memory = LastProtected()
    options: type[Options] = ProtectorOptions
    question = _("Whom will you protect tonight?")
    lines = {"protected": _("%(seat)s (%(role)s) protects %(target)s.")}

    def night_actions(self, game: Game, me: Player[LastProtected]) -> tuple[Action, ...]:
        last = me.memory
        last_night = (last.seat,) if last.seat and last.night == game.round - 1 else ()
        return game.aim(self.action, _("Protect"), barred_seats(game, me.id, last_night))

    def act(self, game: Game, me: Player[LastProtected], pick: NightMove) -> None:
        game.remember(me, seat=pick.targets[0], night=game.round)
        game.emit("protected", only(me.id), seat=me.id, role=self.id, target=pick.targets[0])

    def shields(self, game: Game, me: Player[LastProtected]) -> Iterator[Shield]:
        for target in game.picked(me.id, self.action) or ():
            yield Shield(target, stoppable_causes(game), spoils_cure=self.spoils_cure(game))

    def spoils_cure(self, game: Game) -> bool:
        return False

    def facts(self, game: Game, me: Player[LastProtected]) -> Iterator[Fact]:
        if last := me.memory.seat:
            line = _(
                "Night %(night)s: you protected %(seat)s", night=me.memory.night, seat=Who(last)
            )
            yield Learned(line, only(me.id))


class Protect(NightPower):
    action = "NIGHT_DOCTOR_PROTECT"
    verb = _("Protect")
    question = _("Whom will you protect tonight?")
    options: type[Options] = ProtectorOptions
    event = "shielded"
    mark = _("Protected")
    lines = {event: _("%(seat)s (%(role)s) protects %(targets)s.")}

    def barred(self, game: Game, me: Player[PowerMemory]) -> dict[SeatId, Wording]:
        return barred_seats(game, me.id, self.named_last_night(game, me))

    def stops(self, game: Game) -> tuple[str, ...]:
        return stoppable_causes(game)

    def shields(self, game: Game, me: Player[PowerMemory]) -> Iterator[Shield]:
        for target in game.picked(me.id, self.action) or ():
            yield Shield(target, self.stops(game))
