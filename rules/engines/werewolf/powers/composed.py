"""A role made of parts: each hook is passed on to its powers and traits.

The club's roles are made this way in `roles/`, and an editor's in the admin.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.options import Options
from rules.engines.core.prompts import Action, Move
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.attacks import Attack, Shield
from rules.engines.werewolf.cards import NEUTRAL, WOLVES, Ability
from rules.engines.werewolf.facts import Fact, Learned, Signal
from rules.engines.werewolf.game import Game, Role, Rulebook, answer_call
from rules.engines.werewolf.powers import POWERS
from rules.engines.werewolf.powers.base import Me, NightPower, Power, PowerMemory
from rules.engines.werewolf.state import NightMove


class Combined(Role[PowerMemory]):
    blank_memory = PowerMemory()

    def __init__(self, role_id: str, *powers: Power, order: float = 0) -> None:
        self.id, self.order = role_id, order
        self._nightly = {p.action: p for p in powers if isinstance(p, NightPower)}
        for power in powers:
            power.id = role_id
            power.shape(self, list(self._nightly.values()))
        self._parts: list[Role[Any]] = [pack.Wolf(), *powers] if self.hunts else [*powers]
        questions = [power.question for power in powers if power.question]
        if questions:
            several = _("Which of your abilities will you use tonight?")
            self.question = several if len(questions) > 1 else questions[0]
        self.moves_a_night = len(questions) + self.hunts
        self.is_armed = any(power.is_armed for power in powers)
        self.redirect_rank = max((power.redirect_rank for power in powers), default=0)
        self.pick_marks = {action: mark for p in powers for action, mark in p.pick_marks.items()}
        self.lines = {kind: line for power in powers for kind, line in power.lines.items()}
        self.phrases = {name: text for power in powers for name, text in power.phrases.items()}
        self.options = next((p.options for p in powers if p.options is not Options), Options)
        self._powers = powers

    def is_called(self, night: int) -> bool:
        return any(power.is_called(night) for power in self._powers)

    def wake(self, game: Game, me: Me) -> None:
        for power in self._powers:
            power.wake(game, game.player(me.id))

    def night_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        return tuple(a for power in self._nightly.values() for a in power.night_actions(game, me))

    def must_act(self, game: Game) -> bool:
        return any(power.must_act(game) for power in self._powers)

    def night_hint(self, game: Game, me: Me) -> Wording:
        if len(self._nightly) > 1:
            return _("You may use each of them once tonight, in any order.")
        return next(iter(self._nightly.values())).night_hint(game, me)

    def act(self, game: Game, me: Me, pick: NightMove) -> None:
        self._nightly[pick.action].act(game, me, pick)

    def end_step(self, game: Game) -> None:
        for power in self._nightly.values():
            power.end_step(game)

    def signals(self, game: Game, me: Me) -> Iterator[Signal]:
        for part in self._parts:
            yield from part.signals(game, me)

    def redirect(self, game: Game, me: Me, mover: SeatId, action: str, target: SeatId) -> SeatId:
        for part in self._parts:
            target = part.redirect(game, me, mover, action, target)
        return target

    def fears(self, game: Game, me: Me, seat: SeatId) -> bool:
        return any(part.fears(game, me, seat) for part in self._parts)

    def gets_past_block(self, game: Game, me: Me, pick: NightMove) -> bool:
        return any(part.gets_past_block(game, me, pick) for part in self._parts)

    def attacks(self, game: Game, me: Me) -> Iterable[Attack]:
        return [attack for part in self._parts for attack in part.attacks(game, me)]

    def shields(self, game: Game, me: Me) -> Iterable[Shield]:
        return [shield for part in self._parts for shield in part.shields(game, me)]

    def is_immune(self, cause: str) -> bool:
        return any(part.is_immune(cause) for part in self._parts)

    def retaliation(self, game: Game, me: Me, landed: Sequence[Attack]) -> Iterable[Attack]:
        return [attack for part in self._parts for attack in part.retaliation(game, me, landed)]

    def end_night(self, game: Game, me: Me, landed: Sequence[Attack]) -> None:
        for part in self._parts:
            part.end_night(game, me, landed)

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        is_answered = any(power.closing_cue(book, night) for power in self._powers)
        return answer_call(book.configs[self.id].name) if is_answered else ()

    def escapes_execution(self, game: Game, me: Me) -> bool:
        return any(part.escapes_execution(game, me) for part in self._parts)

    def deaths_following(self, game: Game, me: Me, dead: SeatId) -> Iterable[Attack]:
        return [attack for part in self._parts for attack in part.deaths_following(game, me, dead)]

    def dying_actions(self, game: Game, me: Me) -> tuple[Action, ...]:
        return tuple(action for part in self._parts for action in part.dying_actions(game, me))

    def act_dying(self, game: Game, me: Me, move: Move) -> Iterable[Attack]:
        return [attack for part in self._parts for attack in part.act_dying(game, me, move)]

    def sides_with(self, game: Game, me: Me) -> SeatId | None:
        return next(filter(None, (part.sides_with(game, me) for part in self._parts)), None)

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        for part in self._parts:
            yield from part.facts(game, me)


class Composed(Combined):
    """A role that an editor composed."""

    def __init__(self, role_id: str, team: str, abilities: Sequence[Ability]) -> None:
        super().__init__(role_id, *(POWERS[a.kind](a.targets, a.uses) for a in abilities))
        follows = any(ability.kind == "wins_with" for ability in abilities)
        self.wins_by_surviving = team == NEUTRAL and not follows
        # The pack shows itself to those who hunt. Any other wolf must be told.
        self._stays_home = team == WOLVES and not self.hunts

    def signals(self, game: Game, me: Me) -> Iterator[Signal]:
        if self._stays_home and game.round == 1 and not game.at_night:
            yield Signal((me.id,), pack.introduction(game, me.id))
        yield from super().signals(game, me)

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        if self._stays_home and night == 1:
            return answer_call(book.configs[self.id].name)
        return super().closing_cue(book, night)

    def facts(self, game: Game, me: Me) -> Iterator[Fact]:
        if self._stays_home:
            yield from pack.acquaintance(game, me.id)
        if self.wins_by_surviving:
            yield Learned(_("You win if you are alive when the game ends"), only(me.id))
        yield from super().facts(game, me)
