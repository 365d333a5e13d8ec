"""The witch is shown the wolves' victim, and has one antidote and one poison."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.attacks import WITCH_POISON, WOLF_KILL, Attack, Shield
from rules.engines.werewolf.facts import Fact, Learned, Marked, Signal
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.stages.base import current_stage
from rules.engines.werewolf.state import NightMove, Player

SAVE = "NIGHT_WITCH_SAVE"
POISON = "NIGHT_WITCH_POISON"
GROUP = _("Witch")


class WitchOptions(Options):
    witch_can_save_self: Annotated[bool, About(_("The witch may save herself"), GROUP, "witch")] = (
        True
    )
    witch_save_first_night_only: Annotated[
        bool, About(_("The antidote works on night 1 only"), GROUP, "witch")
    ] = False
    witch_self_save_first_night_only: Annotated[
        bool, About(_("If she may save herself, then on night 1 only"), GROUP, "witch")
    ] = False
    witch_one_potion_per_night: Annotated[
        bool, About(_("The witch uses at most one potion a night"), GROUP, "witch")
    ] = False
    witch_blind_without_antidote: Annotated[
        bool, About(_("With the antidote spent, she is not shown the victim"), GROUP, "witch")
    ] = False


@dataclass(frozen=True, slots=True)
class Sighting:
    night: int
    victim: SeatId | None


@dataclass(frozen=True, slots=True)
class Cupboard:
    saved: SeatId | None = None
    poisoned: SeatId | None = None
    shown: tuple[Sighting, ...] = ()


class Witch(Role[Cupboard]):
    id = "witch"
    blank_memory = Cupboard()
    options = WitchOptions
    question = _("Will you use the antidote or the poison tonight?")
    wakes_after = ("werewolf",)
    moves_a_night = 2
    lines = {
        "witch_shown_victim": _("%(seat)s is shown the wolves' victim: %(target)s."),
        "witch_shown_nobody": _("%(seat)s is shown that the wolves attacked nobody."),
        "witch_saved": _("%(seat)s gives the antidote to %(target)s."),
        "witch_poisoned": _("%(seat)s poisons %(target)s."),
    }
    phrases = {WITCH_POISON: _("poisoned by the witch")}
    pick_marks = {POISON: _("Poisoned")}

    def wake(self, game: Game, me: Player[Cupboard]) -> None:
        if me.memory.saved and game.options_of(WitchOptions).witch_blind_without_antidote:
            return
        victim = game.state.night.victim
        game.remember(me, shown=(*me.memory.shown, Sighting(game.round, victim)))
        if victim:
            game.emit("witch_shown_victim", only(me.id), seat=me.id, target=victim)
        else:
            game.emit("witch_shown_nobody", only(me.id), seat=me.id)

    def night_actions(self, game: Game, me: Player[Cupboard]) -> tuple[Action, ...]:
        one_only = game.options_of(WitchOptions).witch_one_potion_per_night
        if one_only and any(game.picked(me.id, potion) is not None for potion in (SAVE, POISON)):
            return ()
        actions: tuple[Action, ...] = ()
        victim = game.state.night.victim
        if victim and self._may_save(game, me, victim):
            actions += (Action(SAVE, _("Save %(seat)s", seat=Who(victim))),)
        if not me.memory.poisoned:
            actions += game.aim(POISON, _("Use the poison"))
        return actions

    def _may_save(self, game: Game, me: Player[Cupboard], victim: SeatId) -> bool:
        rules = game.options_of(WitchOptions)
        herself_too = rules.witch_can_save_self and (
            game.round == 1 or not rules.witch_self_save_first_night_only
        )
        return (
            not me.memory.saved
            and (victim != me.id or herself_too)
            and (game.round == 1 or not rules.witch_save_first_night_only)
        )

    def night_hint(self, game: Game, me: Player[Cupboard]) -> Wording:
        seen = _tonight(game, me)
        return _sighting(seen[0]) if seen else _("With no antidote, you are not shown the victim.")

    def act(self, game: Game, me: Player[Cupboard], pick: NightMove) -> None:
        if pick.action == SAVE:
            game.remember(me, saved=game.state.night.victim)
            game.emit("witch_saved", only(me.id), seat=me.id, target=game.state.night.victim)
        else:
            game.remember(me, poisoned=pick.targets[0])
            game.emit("witch_poisoned", only(me.id), seat=me.id, target=pick.targets[0])

    def signals(self, game: Game, me: Player[Cupboard]) -> Iterator[Signal]:
        if self.id in current_stage(game.state).called():
            yield from (Signal((me.id,), _sighting(s)) for s in _tonight(game, me))

    def attacks(self, game: Game, me: Player[Cupboard]) -> Iterator[Attack]:
        for target in game.picked(me.id, POISON) or ():
            yield Attack(target, WITCH_POISON)

    def shields(self, game: Game, me: Player[Cupboard]) -> Iterator[Shield]:
        if me.memory.saved and game.picked(me.id, SAVE) is not None:
            yield Shield(game.redirected(me.id, SAVE, me.memory.saved), (WOLF_KILL,), is_cure=True)

    def facts(self, game: Game, me: Player[Cupboard]) -> Iterator[Fact]:
        mine, cupboard = only(me.id), me.memory
        for sighting in cupboard.shown:
            yield Learned(_sighting(sighting), mine)
        if cupboard.saved:
            yield Learned(_("Your antidote went to %(seat)s", seat=Who(cupboard.saved)), mine)
        else:
            yield Marked(me.id, "antidote", _("Has the antidote"), mine)
        if cupboard.poisoned:
            yield Learned(_("Your poison went to %(seat)s", seat=Who(cupboard.poisoned)), mine)
        else:
            yield Marked(me.id, "poison", _("Has the poison"), mine)
        for sighting in _tonight(game, me):
            if sighting.victim:
                yield Marked(sighting.victim, "wolf_target", _("Wolves' target"), mine)
                if game.picked(me.id, SAVE) is not None:
                    yield Marked(sighting.victim, SAVE.lower(), _("Given the antidote"), mine)


def _tonight(game: Game, me: Player[Cupboard]) -> list[Sighting]:
    return [seen for seen in me.memory.shown if seen.night == game.round and game.at_night]


def _sighting(seen: Sighting) -> Wording:
    if seen.victim is None:
        return _("Night %(night)s: the wolves attacked nobody", night=seen.night)
    return _(
        "Night %(night)s: the wolves attacked %(seat)s", night=seen.night, seat=Who(seen.victim)
    )


ROLE = Witch()
