"""The wolves know each other, and vote each night on one victim."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.events import Audience, only
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.text import Who, Wording, _
from rules.engines.werewolf.attacks import WOLF_KILL, Attack
from rules.engines.werewolf.facts import Fact, Learned, Marked, RoleKnown
from rules.engines.werewolf.game import TARGET, Game
from rules.engines.werewolf.role import Role
from rules.engines.werewolf.state import Pick, Player
from rules.engines.werewolf.teams import WOLVES

KILL = "NIGHT_WOLF_KILL"
TENTATIVE = "NIGHT_WOLF_TENTATIVE"


@dataclass(frozen=True, slots=True)
class Leaning:
    target: SeatId | None = None
    night: int = 0


class Wolf(Role[Leaning]):
    id = "werewolf"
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
        return game.aim(KILL, _("Attack"))

    def night_hint(self, game: Game, me: Player[Leaning]) -> Wording:
        return _("The seat with most votes is attacked. A tie means no attack.")

    def witnesses(self, game: Game, me: Player[Leaning]) -> Audience:
        return self._hunting(game)

    def act(self, game: Game, me: Player[Leaning], pick: Pick) -> None:
        game.emit("wolf_voted", self._hunting(game), seat=me.id, target=pick.targets[0])

    def end_step(self, game: Game) -> None:
        votes = Counter(p.targets[0] for p in game.state.night.picks if p.action == KILL)
        leaders = [seat for seat, count in votes.items() if count == max(votes.values())]
        if len(leaders) == 1:
            game.update_night(victim=leaders[0])
            game.emit("wolves_chose", self._hunting(game), target=leaders[0])
        else:
            game.emit("wolves_chose_nobody", self._hunting(game))

    def extras(self, game: Game, seat: SeatId) -> tuple[Prompt, ...]:
        if not self._is_choosing(game, game.player(seat)):
            return ()
        title = _("Suggest a target to the pack")
        actions = game.aim(TENTATIVE, _("Suggest"))
        hint = _("A suggestion is not counted, and you can change it.")
        return (Prompt(seat, f"{game.round}:tentative", title, actions, hint, slot="night"),)

    def play_extra(self, game: Game, seat: SeatId, move: Move) -> None:
        target = move.data[TARGET]
        game.remember(game.player(seat), target=target, night=game.round)
        game.emit_off_record("wolf_leaned", self._hunting(game), seat=seat, target=target)

    def attacks(self, game: Game, me: Player[Leaning]) -> Iterator[Attack]:
        victim = game.state.night.victim
        # The pack makes one attack, however many it numbers.
        if victim and me.id == game.holders(self)[0].id:
            yield Attack(victim, WOLF_KILL)

    def facts(self, game: Game, me: Player[Leaning]) -> Iterator[Fact]:
        mates = [s for s in game.book.seats if s != me.id and game.team(s) == WOLVES]
        for mate in mates:
            yield RoleKnown(mate, only(me.id))
        if mates:
            yield Learned(_("Your pack: %(seats)s", seats=tuple(map(Who, mates))), only(me.id))
        else:
            yield Learned(_("You are the only wolf"), only(me.id))
        if game.at_night:
            yield from self._tonight(game, me)

    def _tonight(self, game: Game, me: Player[Leaning]) -> Iterator[Fact]:
        pack = self._hunting(game)
        if victim := game.state.night.victim:
            yield Marked(victim, "wolf_target", _("Wolves' target"), pack)
            return
        for target in game.picked(me.id, KILL) or ():
            yield Marked(target, "wolf_vote", _("%(seat)s attacks", seat=Who(me.id)), pack)
        if me.memory.target and me.memory.night == game.round and self._is_choosing(game, me):
            label = _("%(seat)s suggests", seat=Who(me.id))
            yield Marked(me.memory.target, "wolf_tentative", label, pack)

    def _is_choosing(self, game: Game, player: Player[Leaning]) -> bool:
        return player.role == self.id and game.at_night and player.id in game.stage.owing(game)

    def _hunting(self, game: Game) -> Audience:
        return only(*(wolf.id for wolf in game.holders(self) if wolf.alive))
