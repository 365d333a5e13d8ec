"""The vigilante shoots at night, and pays for killing one of the village."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.engines.core.actors import SeatId
from rules.engines.core.events import DM_ONLY, only
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Who, _
from rules.engines.werewolf.attacks import VIGILANTE_KILL, Attack
from rules.engines.werewolf.cards import VILLAGE
from rules.engines.werewolf.facts import Fact, Learned, Marked
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.state import NightMove, Player

KILL = "NIGHT_VIGILANTE_KILL"
RECOIL = "vigilante_recoil"
GROUP = _("Vigilante")


class VigilanteOptions(Options):
    vigilante_max_shots: Annotated[
        int, Field(ge=1, le=3), About(_("The vigilante's shots"), GROUP, "vigilante")
    ] = 1
    vigilante_can_shoot_first_night: Annotated[
        bool, About(_("The vigilante may shoot on night 1"), GROUP, "vigilante")
    ] = True
    vigilante_misfire_penalty: Annotated[
        Literal["none", "lose_ability", "suicide_next_night"],
        About(
            _("After killing one of the village"),
            GROUP,
            "vigilante",
            choices={
                "none": _("No penalty"),
                "lose_ability": _("Can shoot no more"),
                "suicide_next_night": _("Dies of remorse the next night"),
            },
        ),
    ] = "suicide_next_night"


@dataclass(frozen=True, slots=True)
class Gun:
    fired_at: tuple[SeatId, ...] = ()
    taken_away: bool = False
    recoil_night: int = 0


class Vigilante(Role[Gun]):
    id = "vigilante"
    blank_memory = Gun()
    options = VigilanteOptions
    question = _("Will you shoot anyone tonight?")
    lines = {
        "vigilante_fired": _("%(seat)s fires at %(target)s."),
        "vigilante_misfired": _("%(seat)s has killed one of the village."),
    }
    phrases = {VIGILANTE_KILL: _("shot by the vigilante"), RECOIL: _("remorse for a misfire")}
    pick_marks = {KILL: _("Vigilante's target")}

    def night_actions(self, game: Game, me: Player[Gun]) -> tuple[Action, ...]:
        rules, gun = game.options_of(VigilanteOptions), me.memory
        if (
            len(gun.fired_at) >= rules.vigilante_max_shots
            or gun.taken_away
            or gun.recoil_night == game.round
            or (game.round == 1 and not rules.vigilante_can_shoot_first_night)
        ):
            return ()
        return game.aim(KILL, _("Shoot"), {me.id: _("You cannot shoot yourself")})

    def act(self, game: Game, me: Player[Gun], pick: NightMove) -> None:
        game.remember(me, fired_at=me.memory.fired_at + pick.targets)
        game.emit("vigilante_fired", only(me.id), seat=me.id, target=pick.targets[0])

    def attacks(self, game: Game, me: Player[Gun]) -> Iterator[Attack]:
        for target in game.picked(me.id, KILL) or ():
            yield Attack(target, VIGILANTE_KILL)
        if me.memory.recoil_night == game.round:
            yield Attack(me.id, RECOIL)

    def after_deaths(self, game: Game, me: Player[Gun], landed: Sequence[Attack]) -> None:
        for target in game.carried_out(me.id, KILL):
            causes = [attack.cause for attack in landed if attack.target == target]
            if causes == [VIGILANTE_KILL] and game.team(target) == VILLAGE:
                self._misfire(game, me)

    def _misfire(self, game: Game, me: Player[Gun]) -> None:
        # Telling the vigilante would tell him the victim's team.
        game.emit("vigilante_misfired", DM_ONLY, seat=me.id)
        penalty = game.options_of(VigilanteOptions).vigilante_misfire_penalty
        if penalty == "lose_ability":
            game.remember(me, taken_away=True)
        elif penalty == "suicide_next_night":
            game.remember(me, recoil_night=game.round + 1)

    def facts(self, game: Game, me: Player[Gun]) -> Iterator[Fact]:
        gun = me.memory
        left = game.options_of(VigilanteOptions).vigilante_max_shots - len(gun.fired_at)
        yield Marked(me.id, "shots", _("Shots left: %(count)s", count=left), only(me.id))
        for target in gun.fired_at:
            yield Learned(_("You fired at %(seat)s", seat=Who(target)), only(me.id))
        if me.alive and (gun.taken_away or gun.recoil_night >= game.round):
            yield Marked(me.id, "misfired", _("Misfired"), DM_ONLY)


ROLE = Vigilante()
