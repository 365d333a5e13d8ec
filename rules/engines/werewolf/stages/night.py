"""Nightfall, the night's steps, and settling what was chosen in them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final, Self

from rules.engines.core.actors import DM, Actor, SeatId
from rules.engines.core.engine import Due, SecretSteps, Timer
from rules.engines.core.events import EVERYONE, only
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.self_play import random_move
from rules.engines.core.values import changed
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.cards import PACK
from rules.engines.werewolf.game import NIGHT_SKIP, Game, Role, Rulebook
from rules.engines.werewolf.pack import KILL
from rules.engines.werewolf.stages import dawn, settling, show_of_hands
from rules.engines.werewolf.stages.base import NEXT_STEP, Stage
from rules.engines.werewolf.state import Night, NightMove

RESOLVE_NIGHT: Final = "RESOLVE_NIGHT"
SKIP: Final = Action(NIGHT_SKIP, _("Do nothing"), minor=True)
NO_MOVE: Final = _("You can make no move tonight.")
# How long a step with nobody to wake lasts, so that it passes for a real one.
IDLE_SECONDS: Final = (4, 9)
DAYBREAK_NEWS: Final = ("night_deaths", "quiet_night")


@dataclass(frozen=True)
class Nightfall(Stage):
    name = "nightfall"
    invitation = _("Let night fall")
    lines = {"night_fell": _("Night %(round)s")}

    def finish(self, game: Game) -> None:
        game.update(round=game.round + 1, night=Night(), ballots=(), news=())
        game.emit("night_fell", EVERYONE, round=game.round, heading=True)
        game.do_next(*_night(game.book, game.round))


@lru_cache(maxsize=256)
def _night(book: Rulebook, night: int) -> tuple[Stage, ...]:
    steps: list[NightStep] = []
    for roles in book.night_steps(night).values():
        before = steps[-1].roles if steps else ()
        ids = tuple(role.id for role in roles)
        steps.append(NightStep(ids, before, again=any(step.roles == ids for step in steps)))
    return (*steps, Settling())


@dataclass(frozen=True)
class NightStage(Stage):
    """Base of the night's stages. They share a label, so players cannot tell who is awake."""

    at_night = True

    def phase(self) -> str:
        return "night"

    def label(self, game: Game) -> Wording:
        return _("Night %(round)s", round=game.round)


@dataclass(frozen=True)
class NightStep(NightStage):
    name = "night_step"
    lines = {
        "night_passed": _("%(seat)s (%(role)s) does nothing."),
        "night_done": _("%(seat)s (%(role)s) does nothing more."),
        "night_lost": _("%(seat)s can make no move tonight."),
    }

    roles: tuple[str, ...]
    roles_before: tuple[str, ...]
    waiting: tuple[SeatId, ...] = ()
    # Its roles are dead or spent.
    idle: bool = False
    again: bool = False

    def begin(self, game: Game) -> Self:
        woken = [p.id for p in game.state.players if p.role in self.roles and p.alive]
        if PACK in self.roles:
            woken = [seat for seat in woken if game.hunts(seat) or not game.role(seat).apart]
        for seat in woken:
            if self._must_pass(game, seat):
                game.emit("night_lost", only(seat), seat=seat)
            else:
                self._acting(game, seat).wake(game, game.player(seat))
        waiting = tuple([seat for seat in woken if self._actions(game, seat)])
        return changed(self, waiting=waiting, idle=not waiting)

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        return self.waiting

    def holds(self) -> bool:
        return self.idle

    def called(self) -> tuple[str, ...]:
        return self.roles

    def is_second_call(self) -> bool:
        return self.again

    def just_called(self, game: Game) -> tuple[str, ...]:
        return self.roles_before

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        role, me = self._acting(game, seat), game.player(seat)
        made = _moves_made(game, seat)
        named = _targets(move)
        landed = tuple([game.redirected(seat, move.type, target) for target in named])
        pick = NightMove(seat, move.type, named, () if landed == named else landed)
        game.update_night(picks=(*game.state.night.picks, pick))
        if move.type == NIGHT_SKIP:
            kind = "night_done" if made else "night_passed"
            game.emit(kind, role.witnesses(game, me), seat=seat, role=game.dealt_as(seat))
        else:
            role.act(game, me, pick)
            if made + 1 < role.moves_a_night and self._actions(game, seat):
                return self
        return changed(self, waiting=tuple([other for other in self.waiting if other != seat]))

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        prompt = self.prompt(game, seat)
        if SKIP in prompt.actions:
            return self.play(game, seat, Move(NIGHT_SKIP))
        return self.play(game, seat, random_move(prompt, game.aside(f"{prompt.key}:{seat}"))[0])

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        can_enter = actor == DM and self._free_to_hunt(game)
        return (show_of_hands.pack_offer(game),) if can_enter else ()

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        step = self
        for wolf in self._free_to_hunt(game):
            step = step.play(game, wolf, Move(KILL, move.data))
        return step

    def _hunting(self, game: Game) -> list[SeatId]:
        return [seat for seat in self.waiting if PACK in self.roles and game.role(seat).hunts]

    def _free_to_hunt(self, game: Game) -> list[SeatId]:
        return [seat for seat in self._hunting(game) if not self._must_pass(game, seat)]

    def _must_pass(self, game: Game, seat: SeatId) -> bool:
        is_hunting = PACK in self.roles and game.role(seat).hunts
        return pack.is_held_back(game, seat) if is_hunting else game.must_pass(seat)

    def passing(self, game: Game) -> list[SeatId]:
        """The seats of this step that the DM must show that they have no move."""
        return [seat for seat in self.waiting if self._must_pass(game, seat)]

    def finish(self, game: Game) -> None:
        for role in game.book.callers(self.roles):
            role.end_step(game)

    def key(self, game: Game) -> str:
        # A wolf with an ability of its own may head two steps.
        head = PACK if PACK in self.roles else self.roles[0]
        return f"{game.round}:night:{head}{':again' * self.again}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        role = self._acting(game, seat)
        key = f"{self.key(game)}:{_moves_made(game, seat)}"
        if self._must_pass(game, seat):
            return Prompt(seat, key, self._question(role), (SKIP,), NO_MOVE)
        hint, passes = (
            role.night_hint(game, game.player(seat)),
            () if role.must_act(game) else (SKIP,),
        )
        return Prompt(seat, key, self._question(role), (*self._actions(game, seat), *passes), hint)

    def _question(self, role: Role[Any]) -> Wording:
        return (self.again and role.second_question) or role.question

    def next_step(self, game: Game) -> Wording:
        return _("Go on with the night")

    def due(self, game: Game) -> Due | None:
        if not self.idle:
            return None
        least, most = IDLE_SECONDS
        tenths = game.aside(self.key(game)).below((most - least) * 10)[0]
        steps = SecretSteps("night_fell", game.options.night_action_time)
        return Due(self.key(game), Move(NEXT_STEP), least + tenths / 10, stands_in_for=steps)

    def timer(self, game: Game) -> Timer | None:
        # A seat that has moved loses the timer, or it would see when the others do.
        seconds = game.options.night_action_time
        return None if self.idle else Timer(self.key(game), seconds, only(*self.waiting))

    def cue(self, game: Game) -> tuple[Wording, ...]:
        lines = list(_close_eyes(game, self.roles_before))
        callers = game.book.callers(self.roles)
        for index, role in enumerate(callers):
            # Roles that share a step are called in turn, so that they do not see each other.
            if index:
                lines += _close_eyes(game, (callers[index - 1].id,))
            name, ask = _addressed(game, role), self._question(role)
            lines.append(_("%(role)s, open your eyes. %(ask)s", role=name, ask=ask))
        return tuple(lines)

    def woken_in_turn(self, game: Game) -> tuple[tuple[SeatId, ...], ...]:
        """The seats that owe a move, grouped by the call of the cue that wakes them."""
        hunting = self._hunting(game)
        call_of = {s: PACK if s in hunting else game.dealt_as(s) for s in self.waiting}
        return tuple(
            tuple(seat for seat in self.waiting if call_of[seat] == role.id)
            for role in game.book.callers(self.roles)
        )

    def _acting(self, game: Game, seat: SeatId) -> Role[Any]:
        """In the pack's step a composed wolf is a wolf like any other."""
        role = game.role(seat)
        if role.hunts and not role.only_hunts and PACK in self.roles:
            return game.book.roles[PACK]
        return role

    def _actions(self, game: Game, seat: SeatId) -> tuple[Action, ...]:
        return self._acting(game, seat).night_actions(game, game.player(seat))


@dataclass(frozen=True)
class Settling(NightStage):
    """Waits for the host's worker, so that a night is resolved by one job, once."""

    name = "settling"
    lines = {
        **settling.LINES,
        "day_broke": _("Day %(round)s"),
        "night_deaths": _("Died last night: %(seats)s."),
        "quiet_night": _("Nobody died last night."),
    }

    def holds(self) -> bool:
        return True

    def just_called(self, game: Game) -> tuple[str, ...]:
        return game.book.last_step(game.round)

    def due(self, game: Game) -> Due:
        return Due(self.key(game), Move(RESOLVE_NIGHT), 0)

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return _close_eyes(game, self.just_called(game))

    def finish(self, game: Game) -> None:
        dawn.break_day(game, settling.settle(game), Nightfall())


STAGES: Final = (Nightfall, NightStep, Settling)


def daybreak_cue(game: Game, *, with_recalls: bool = True) -> tuple[Wording, ...]:
    """The night is settled in an instant, so its last step's closing words are said here."""
    book = game.book
    last = book.last_step(game.round)
    closing = _close_eyes(game, last) if last else ()
    recalled = book.roles.values() if with_recalls else ()
    recalls = (line for role in recalled for line in book.closing_cue(role, game.round))
    return (*closing, *recalls, _("Day breaks: everyone, open your eyes."))


def without_recalls(game: Game, cue: tuple[Wording, ...]) -> tuple[Wording, ...]:
    """The cue without waking anyone for a hand signal. Their phones show the same thing."""
    daybreak = daybreak_cue(game)
    if cue[: len(daybreak)] != daybreak:
        return cue
    return (*daybreak_cue(game, with_recalls=False), *cue[len(daybreak) :])


def _moves_made(game: Game, seat: SeatId) -> int:
    return [pick.seat for pick in game.state.night.picks].count(seat)


def _targets(move: Move) -> tuple[SeatId, ...]:
    seats: list[SeatId] = []
    for value in move.data.values():
        seats += value if isinstance(value, list) else [value]
    return tuple(seats)


def _addressed(game: Game, role: Role[Any]) -> Wording:
    name = game.book.configs[role.id].name
    return _("%(role)s pack", role=name) if role.id == PACK else name


def _close_eyes(game: Game, roles: tuple[str, ...]) -> tuple[Wording, ...]:
    if roles:
        last = game.book.callers(roles)[-1]
        return (_("%(role)s, close your eyes.", role=_addressed(game, last)),)
    if game.round == 1:
        return (_("Look at your card and remember it. Night falls: everyone, close your eyes."),)
    return (_("Night falls: everyone, close your eyes."),)
