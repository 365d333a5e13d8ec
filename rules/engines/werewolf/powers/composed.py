"""A role that an editor composed: each hook is passed on to the powers that its card lists."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rules.engines.core.events import only
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action, Move
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.attacks import Attack, Shield
from rules.engines.werewolf.cards import HUNT, NEUTRAL, WOLVES, Ability
from rules.engines.werewolf.facts import Fact, Learned, Signal
from rules.engines.werewolf.game import Game, Role, Rulebook, answer_call
from rules.engines.werewolf.powers import POWERS
from rules.engines.werewolf.powers.base import NightPower, PowerMemory
from rules.engines.werewolf.state import NightMove, Player


class Composed(Role[PowerMemory]):
    blank_memory = PowerMemory()

    def __init__(self, role_id: str, team: str, abilities: Sequence[Ability]) -> None:
        powers = [POWERS[a.kind](a.targets, a.uses) for a in abilities if a.kind != HUNT]
        for power in powers:
            power.id = role_id
        self.id = role_id
        self.hunts = any(ability.kind == HUNT for ability in abilities)
        self.wins_by_surviving = team == NEUTRAL
        # The pack shows itself to those who hunt. Any other wolf must be told.
        self._stays_home = team == WOLVES and not self.hunts
        self._parts: list[Role[Any]] = [pack.Wolf(), *powers] if self.hunts else [*powers]
        self._nightly = {p.action: p for p in powers if isinstance(p, NightPower)}
        questions = [power.question for power in self._nightly.values()]
        if questions:
            several = _("Which of your abilities will you use tonight?")
            self.question = several if len(questions) > 1 else questions[0]
        self.moves_a_night = len(questions) + self.hunts
        self.pick_marks = {action: mark for p in powers for action, mark in p.pick_marks.items()}
        self.options = next((p.options for p in powers if p.options is not Options), Options)

    def night_actions(self, game: Game, me: Player[PowerMemory]) -> tuple[Action, ...]:
        return tuple(a for power in self._nightly.values() for a in power.night_actions(game, me))

    def night_hint(self, game: Game, me: Player[PowerMemory]) -> Wording:
        if len(self._nightly) > 1:
            return _("You may use each of them once tonight, in any order.")
        return next(iter(self._nightly.values())).night_hint(game, me)

    def act(self, game: Game, me: Player[PowerMemory], pick: NightMove) -> None:
        self._nightly[pick.action].act(game, me, pick)

    def end_step(self, game: Game) -> None:
        for power in self._nightly.values():
            power.end_step(game)

    def signals(self, game: Game, me: Player[PowerMemory]) -> Iterator[Signal]:
        if self._stays_home and game.round == 1 and not game.at_night:
            yield Signal((me.id,), pack.introduction(game, me.id))
        for part in self._parts:
            yield from part.signals(game, me)

    def gets_past_block(self, game: Game, me: Player[PowerMemory], pick: NightMove) -> bool:
        return any(part.gets_past_block(game, me, pick) for part in self._parts)

    def attacks(self, game: Game, me: Player[PowerMemory]) -> Iterable[Attack]:
        return [attack for part in self._parts for attack in part.attacks(game, me)]

    def shields(self, game: Game, me: Player[PowerMemory]) -> Iterable[Shield]:
        return [shield for part in self._parts for shield in part.shields(game, me)]

    def end_night(self, game: Game, me: Player[PowerMemory], landed: Sequence[Attack]) -> None:
        for part in self._parts:
            part.end_night(game, me, landed)

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        if (self._stays_home and night == 1) or any(
            p.closing_cue(book, night) for p in self._parts
        ):
            return answer_call(book.configs[self.id].name)
        return ()

    def escapes_execution(self, game: Game, me: Player[PowerMemory]) -> bool:
        return any(part.escapes_execution(game, me) for part in self._parts)

    def dying_actions(self, game: Game, me: Player[PowerMemory]) -> tuple[Action, ...]:
        return tuple(action for part in self._parts for action in part.dying_actions(game, me))

    def act_dying(self, game: Game, me: Player[PowerMemory], move: Move) -> Iterable[Attack]:
        return [attack for part in self._parts for attack in part.act_dying(game, me, move)]

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
        if self._stays_home:
            yield from pack.acquaintance(game, me.id)
        if self.wins_by_surviving:
            yield Learned(_("You win if you are alive when the game ends"), only(me.id))
        for part in self._parts:
            yield from part.facts(game, me)
