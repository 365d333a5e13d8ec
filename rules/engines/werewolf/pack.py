"""The wolves know each other, and vote each night on one victim.

Every role that hunts shares one step, which is called and ordered as the role `PACK` is,
whether or not that card is in the deck. A new kind of wolf extends `Wolf` and sets `id`.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules.engines.core.actors import SeatId
from rules.engines.core.events import Audience, only
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.attacks import WOLF_KILL, Attack
from rules.engines.werewolf.cards import PACK, WOLVES
from rules.engines.werewolf.facts import Fact, Learned, Marked, RoleKnown, Signal
from rules.engines.werewolf.game import TARGET, Game, Role
from rules.engines.werewolf.stages.base import current_stage
from rules.engines.werewolf.state import NightMove, Player

KILL = "NIGHT_WOLF_KILL"
TENTATIVE = "NIGHT_WOLF_TENTATIVE"


@dataclass(frozen=True, slots=True)
class Leaning:
    target: SeatId | None = None
    night: int = 0


class Wolf(Role[Leaning]):
    id = PACK
    hunts = True
    only_hunts = True
    blank_memory = Leaning()
    question = _("Whom will you attack tonight?")
    lines = {
        "wolf_leaned": _("%(seat)s suggests attacking %(target)s."),
        "wolf_voted": _("%(seat)s votes to attack %(target)s."),
        "wolves_chose": _("The wolves attack %(target)s."),
        "wolves_chose_nobody": _("The wolves attack nobody."),
    }
    phrases = {WOLF_KILL: _("killed by the wolves")}

    def night_actions(self, game: Game, me: Player[Leaning]) -> tuple[Action, ...]:
        return game.aim(KILL, _("Attack"), barred(game))

    def night_hint(self, game: Game, me: Player[Leaning]) -> Wording:
        return _("The seat with most votes is attacked. A tie means no attack.")

    def witnesses(self, game: Game, me: Player[Leaning]) -> Audience:
        return self._hunting(game)

    def act(self, game: Game, me: Player[Leaning], pick: NightMove) -> None:
        game.emit("wolf_voted", self._hunting(game), seat=me.id, target=pick.targets[0])

    def end_step(self, game: Game) -> None:
        votes = Counter(p.targets[0] for p in game.state.night.picks if p.action == KILL)
        leaders = [seat for seat, count in votes.items() if count == max(votes.values())]
        if len(leaders) == 1:
            game.update_night(victim=leaders[0])
            game.emit("wolves_chose", self._hunting(game), target=leaders[0])
        else:
            game.emit("wolves_chose_nobody", self._hunting(game))

    def signals(self, game: Game, me: Player[Leaning]) -> Iterator[Signal]:
        if game.round == 1 and any(not game.role(mate).hunts for mate in mates(game, me.id)):
            yield Signal((me.id,), introduction(game, me.id))

    def extras(self, game: Game, seat: SeatId) -> tuple[Prompt, ...]:
        if self.id != PACK or not self._is_choosing(game, seat):
            return ()
        title = _("Suggest a target to the pack")
        actions = game.aim(TENTATIVE, _("Suggest"), barred(game))
        hint = _("A suggestion is not counted, and you can change it.")
        return (Prompt(seat, f"{game.round}:tentative", title, actions, hint, slot="night"),)

    def play_extra(self, game: Game, seat: SeatId, move: Move) -> None:
        target = move.data[TARGET]
        game.remember(game.player(seat), target=target, night=game.round)
        game.emit_off_record("wolf_leaned", self._hunting(game), seat=seat, target=target)

    def attacks(self, game: Game, me: Player[Leaning]) -> Iterator[Attack]:
        victim = game.state.night.victim
        # The pack makes one attack, however many it numbers.
        if victim and me.id == striker(game):
            yield Attack(victim, WOLF_KILL)

    def facts(self, game: Game, me: Player[Leaning]) -> Iterator[Fact]:
        yield from acquaintance(game, me.id)
        if game.at_night:
            yield from self._tonight(game, me)

    def _tonight(self, game: Game, me: Player[Leaning]) -> Iterator[Fact]:
        pack = self._hunting(game)
        if victim := game.state.night.victim:
            yield Marked(victim, "wolf_target", _("Wolves' target"), pack)
            return
        for target in game.picked(me.id, KILL) or ():
            yield Marked(target, "wolf_vote", _("%(seat)s attacks", seat=Who(me.id)), pack)
        if me.memory.target and me.memory.night == game.round and self._is_choosing(game, me.id):
            label = _("%(seat)s suggests", seat=Who(me.id))
            yield Marked(me.memory.target, "wolf_tentative", label, pack)

    def _is_choosing(self, game: Game, seat: SeatId) -> bool:
        stage = current_stage(game.state)
        is_asked = PACK in stage.called() and game.role(seat).hunts and seat in stage.owing(game)
        return is_asked and not is_held_back(game, seat)

    def _hunting(self, game: Game) -> Audience:
        hunters = game.book.hunters
        seats = [p.id for p in game.state.players if p.role in hunters and not p.causes]
        return only(*(filter(game.hunts, seats) if game.book.apart else seats))


def barred(game: Game) -> dict[SeatId, Wording]:
    """The wolves whom the pack cannot name."""
    if not (roles := game.book.barred_to_pack):
        return {}
    return {
        p.id: _("The pack cannot attack that seat") for p in game.state.players if p.role in roles
    }


def is_held_back(game: Game, seat: SeatId) -> bool:
    """Whether it can only pass in the pack's step. One feared wolf stops them all."""
    if game.must_pass(seat):
        return True
    fearful = game.book.overriding[Role.fears]
    return bool(fearful) and any(game.is_feared(s) for s in game.living if game.team(s) == WOLVES)


def striker(game: Game) -> SeatId | None:
    """The wolf who goes to the victim: the first to have voted so that is not blocked."""
    night = game.state.night
    for pick in night.picks:
        if pick.action == KILL and night.victim in pick.targets and pick.seat not in night.blocked:
            return pick.seat
    return None


def acquaintance(game: Game, seat: SeatId) -> tuple[Fact, ...]:
    """What a wolf knows of its team, whether or not it hunts."""
    knows = game.role(seat).knows_pack(game, game.player(seat))
    return _acquaintance(seat, mates(game, seat)) if knows else ()


@lru_cache(maxsize=1024)
def _acquaintance(seat: SeatId, pack: tuple[SeatId, ...]) -> tuple[Fact, ...]:
    known = [RoleKnown(mate, only(seat)) for mate in pack]
    return (*known, Learned(_introducing(pack), only(seat)))


def introduction(game: Game, seat: SeatId) -> Wording:
    return _introducing(mates(game, seat))


def _introducing(pack: tuple[SeatId, ...]) -> Wording:
    if pack:
        return _("Your pack: %(seats)s", seats=tuple(map(Who, pack)))
    return _("You are the only wolf")


def mates(game: Game, seat: SeatId) -> tuple[SeatId, ...]:
    """The wolves that it knows as its pack."""
    wolves = () if game.role(seat).apart else game.book.pack
    return tuple([p.id for p in game.state.players if p.role in wolves and p.id != seat])
