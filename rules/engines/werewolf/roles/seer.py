"""The seer learns the team of one seat a night."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.prompts import Action
from rules.engines.core.text import Who, _
from rules.engines.werewolf.facts import Fact, Learned, Marked, Signal
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.role import Role
from rules.engines.werewolf.state import Pick, Player
from rules.engines.werewolf.teams import TEAM_LABELS

CHECK = "NIGHT_SEER_CHECK"


@dataclass(frozen=True, slots=True)
class Check:
    night: int
    seat: SeatId
    team: str


@dataclass(frozen=True, slots=True)
class Checks:
    made: tuple[Check, ...] = ()


class Seer(Role[Checks]):
    id = "seer"
    blank_memory = Checks()
    question = _("Whom will you check tonight?")
    lines = {"seer_checked": _("%(seat)s checks %(target)s: %(team)s.")}

    def night_actions(self, game: Game, me: Player[Checks]) -> tuple[Action, ...]:
        return game.aim(CHECK, _("Check this seat"), {me.id: _("You cannot check yourself")})

    def act(self, game: Game, me: Player[Checks], pick: Pick) -> None:
        check = Check(game.round, pick.targets[0], game.team(pick.targets[0]))
        game.remember(me, made=(*me.memory.made, check))
        game.emit("seer_checked", only(me.id), seat=me.id, target=check.seat, team=check.team)

    def signals(self, game: Game, me: Player[Checks]) -> Iterator[Signal]:
        for check in me.memory.made:
            if check.night == game.round:
                team = TEAM_LABELS[check.team]
                answer = _("The check on %(seat)s: %(team)s", seat=Who(check.seat), team=team)
                yield Signal((me.id,), answer)

    def facts(self, game: Game, me: Player[Checks]) -> Iterator[Fact]:
        for check in me.memory.made:
            team = TEAM_LABELS[check.team]
            label = _("Checked: %(team)s", team=team)
            yield Marked(check.seat, f"checked_{check.team}", label, only(me.id))
            line = _(
                "Night %(night)s: you checked %(seat)s, %(team)s",
                night=check.night,
                seat=Who(check.seat),
                team=team,
            )
            yield Learned(line, only(me.id))


ROLE = Seer()
