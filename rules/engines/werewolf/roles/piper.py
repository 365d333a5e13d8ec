"""The Piper charms seats each night, and wins once every other living seat is charmed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, cast

from pydantic import Field

from rules.engines.core.actors import SeatId
from rules.engines.core.events import EVERYONE, only
from rules.engines.core.fields import PickSeats
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf import deaths
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.facts import Fact, Learned, Listed, Marked, Signal
from rules.engines.werewolf.game import Game, Role, Rulebook
from rules.engines.werewolf.state import NightMove, Player, Win

CHARM = "NIGHT_PIPER_CHARM"
GROUP = _("Piper")
LISTS = {
    "piperCharmedIds": _("Everyone whom the Piper has charmed"),
    "piperLastCharmedIds": _("Those whom the Piper charmed last"),
}


class PiperOptions(Options):
    piper_charm_targets_per_night: Annotated[
        int, Field(ge=1, le=3), About(_("Seats charmed each night"), GROUP, "piper")
    ] = 2
    piper_can_charm_self: Annotated[
        bool, About(_("The Piper may charm himself"), GROUP, "piper")
    ] = False
    piper_can_recharm: Annotated[
        bool, About(_("The charmed may be named again"), GROUP, "piper")
    ] = False
    piper_needs_alive_to_win: Annotated[
        bool, About(_("The Piper must be alive to win"), GROUP, "piper")
    ] = True
    piper_reveal_charmed_list: Annotated[
        bool, About(_("Everyone sees who is charmed"), GROUP, "piper")
    ] = False
    piper_charmed_know_each_other: Annotated[
        bool, About(_("The charmed learn of each other"), GROUP, "piper")
    ] = False


@dataclass(frozen=True, slots=True)
class Charms:
    """Each Piper has his own. The dead stay on the list."""

    charmed: tuple[SeatId, ...] = ()
    last_charmed: tuple[SeatId, ...] = ()
    # Those of them who live to see the latest dawn, where the charmed learn of each other.
    gathered: tuple[SeatId, ...] = ()


class Piper(Role[Charms]):
    id = "piper"
    blank_memory = Charms()
    options = PiperOptions
    question = _("Whom will you charm tonight?")
    win_rank = 2
    lines = {
        "piper_played": _("%(seat)s plays the pipe to %(targets)s."),
        "piper_charm_applied": _("%(seat)s's charm takes hold of %(targetIds)s."),
        "charmed_met": _("The charmed see each other: %(seats)s."),
        "charmed_shown": _("Charmed last night: %(seats)s."),
    }
    phrases = {"all_alive_charmed": _("The Piper wins: everyone left alive is charmed.")}
    pick_marks = {CHARM: _("Charmed tonight")}

    def night_actions(self, game: Game, me: Player[Charms]) -> tuple[Action, ...]:
        rules = game.options_of(PiperOptions)
        barred: dict[SeatId, Wording] = {}
        if not rules.piper_can_recharm:
            barred |= dict.fromkeys(me.memory.charmed, _("The target is already charmed"))
        if not rules.piper_can_charm_self:
            barred[me.id] = _("The Piper cannot charm himself")
        seats, reasons = game.targets(barred)
        count = min(rules.piper_charm_targets_per_night, len(seats))
        targets = PickSeats("targetIds", seats, reasons, count=count)
        return (Action(CHARM, _("Charm"), (targets,)),) if seats else ()

    def act(self, game: Game, me: Player[Charms], pick: NightMove) -> None:
        game.emit("piper_played", only(me.id), seat=me.id, targets=list(pick.targets))

    def end_night(self, game: Game, me: Player[Charms], landed: Sequence[Attack]) -> None:
        """The charmed meet before daybreak, though the deaths may be held back till later."""
        if not game.options_of(PiperOptions).piper_charmed_know_each_other:
            return
        dying = deaths.doomed(game, landed)
        named = () if me.id in dying else game.carried_out(me.id, CHARM)
        living = (s for s in me.memory.charmed + named if game.is_alive(s) and s not in dying)
        game.remember(me, gathered=game.in_seat_order(living))
        if me.id == game.holders(self)[-1].id and (circle := self._circle(game)):
            game.emit("charmed_met", only(*circle), seats=list(circle))

    def _circle(self, game: Game) -> tuple[SeatId, ...]:
        """The charmed who have met, of all Pipers together: they are not told whose they are."""
        return game.in_seat_order(s for piper in game.holders(self) for s in piper.memory.gathered)

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        if not cast(PiperOptions, book.options).piper_charmed_know_each_other:
            return ()
        return (
            _("Those I tap are charmed: open your eyes and see each other."),
            _("The charmed, close your eyes."),
        )

    def signals(self, game: Game, me: Player[Charms]) -> Iterator[Signal]:
        if (
            not game.at_night
            and me.id == game.holders(self)[0].id
            and (circle := self._circle(game))
        ):
            seats = tuple(map(Who, circle))
            yield Signal(circle, _("Tap %(seats)s: they are charmed", seats=seats))

    def after_deaths(self, game: Game, me: Player[Charms], landed: Sequence[Attack]) -> None:
        # Dying tonight voids the charm.
        named = game.carried_out(me.id, CHARM) if me.alive else ()
        new = game.in_seat_order(
            seat for seat in named if game.is_alive(seat) and seat not in me.memory.charmed
        )
        game.remember(me, charmed=game.in_seat_order(me.memory.charmed + new), last_charmed=new)
        if new:
            game.emit("piper_charm_applied", only(me.id), seat=me.id, targetIds=list(new))
        if game.options_of(PiperOptions).piper_reveal_charmed_list:
            self._show_table(game, me)

    def _show_table(self, game: Game, me: Player[Charms]) -> None:
        """One line for all Pipers, after the last: a line each would hint at their seats."""
        pipers = game.holders(self)
        new = game.in_seat_order(seat for piper in pipers for seat in piper.memory.last_charmed)
        if new and me.id == pipers[-1].id:
            game.announce("charmed_shown", seats=list(new))

    def wins(self, game: Game, me: Player[Charms]) -> Win | None:
        if not me.alive and game.options_of(PiperOptions).piper_needs_alive_to_win:
            return None
        living = game.living
        if living and all(seat == me.id or seat in me.memory.charmed for seat in living):
            return Win("piper", "all_alive_charmed", (me.id,))
        return None

    def facts(self, game: Game, me: Player[Charms]) -> Iterator[Fact]:
        charmed = me.memory.charmed
        is_public = game.options_of(PiperOptions).piper_reveal_charmed_list
        audience = EVERYONE if is_public else only(me.id)
        lists = {"piperCharmedIds": charmed, "piperLastCharmedIds": me.memory.last_charmed}
        for key, seats in lists.items():
            yield Listed(key, seats, me.id, audience, LISTS[key])
        for seat in charmed:
            yield Marked(seat, "charmed", _("Charmed"), audience)
        if charmed:
            line = _("You have charmed %(seats)s", seats=tuple(map(Who, charmed)))
            yield Learned(line, only(me.id))
        if game.options_of(PiperOptions).piper_charmed_know_each_other:
            yield from self._circle_facts(game, me)

    def _circle_facts(self, game: Game, me: Player[Charms]) -> Iterator[Fact]:
        circle = self._circle(game)
        # Each is told once. A charmed Piper tells himself, or the order of his lines would
        # show whether another Piper sits before him.
        speaks = me.id == game.holders(self)[0].id
        told = only(*(s for s in circle if s == me.id or (speaks and game.role(s) is not self)))
        for seat in circle:
            yield Marked(seat, "charmed", _("Charmed"), told)
        if told.seats:
            yield Learned(_("The charmed: %(seats)s", seats=tuple(map(Who, circle))), told)


ROLE = Piper()
