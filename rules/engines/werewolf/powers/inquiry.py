"""Powers that learn something of other seats. A blocked one gets no answer, never a false one."""

from collections.abc import Iterator
from typing import ClassVar

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.prompts import Action
from rules.engines.core.wording import Bilingual, Text, Who, Wording, _
from rules.engines.werewolf.attacks import CHECK_DEATH
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.facts import Fact, Learned, Marked, Signal
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.base import (
    Discovery,
    Me,
    NightPower,
    PowerMemory,
    SeerResult,
    who,
)
from rules.engines.werewolf.state import NightMove, Player

NO_ANSWER = _("Something was in the way, and nothing was learned")
INQUIRY_LINES = {"learned_nothing": _("%(seat)s (%(role)s) was blocked, and learns nothing.")}


class Inquiry(NightPower):
    is_instant: ClassVar[bool] = True

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        raise NotImplementedError

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        raise NotImplementedError

    def act(self, game: Game, me: Player[PowerMemory], pick: NightMove) -> None:
        super().act(game, me, pick)
        if self.is_instant:
            self.answer(game, me, pick.targets)

    def answer(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        if game.is_blocked(me.id):
            self.note(game, me, targets, None)
            game.emit("learned_nothing", only(me.id), seat=me.id, role=game.dealt_as(me.id))
        else:
            self.inquire(game, me, targets)

    def note(
        self,
        game: Game,
        me: Player[PowerMemory],
        about: tuple[SeatId, ...],
        answer: tuple[str, ...] | None,
    ) -> None:
        found = game.player(me.id).memory.found
        game.remember(me, found=(*found, Discovery(self.action, game.round, about, answer)))

    def signals(self, game: Game, me: Player[PowerMemory]) -> Iterator[Signal]:
        for night, line in self._findings(me):
            if night == game.round:
                yield Signal((me.id,), line)

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
        yield from super().facts(game, me)
        for night, line in self._findings(me):
            yield Learned(_("Night %(night)s: %(finding)s", night=night, finding=line), only(me.id))

    def _findings(self, me: Player[PowerMemory]) -> list[tuple[int, Wording]]:
        return [
            (one.night, NO_ANSWER if one.answer is None else self.worded(one.about, one.answer))
            for one in me.memory.found
            if one.action == self.action
        ]


class CheckTeam(Inquiry):
    action = "NIGHT_SEER_CHECK"
    verb = _("Check this seat")
    question = _("Whom will you check tonight?")
    lines = {"seer_checked": _("%(seat)s checks %(target)s: %(team)s."), **INQUIRY_LINES}

    def barred(self, game: Game, me: Player[PowerMemory]) -> dict[SeatId, Wording]:
        return {me.id: _("You cannot check yourself")}

    def team_heard(self, game: Game, seat: SeatId) -> str:
        return game.seen_team(seat)

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        teams = (self.team_heard(game, game.redirected(me.id, self.action, s)) for s in targets)
        checks = [SeerResult(game.round, s, team) for s, team in zip(targets, teams, strict=True)]
        game.remember(me, made=(*me.memory.made, *checks))
        for check in checks:
            game.emit("seer_checked", only(me.id), seat=me.id, target=check.seat, team=check.team)

    def signals(self, game: Game, me: Player[PowerMemory]) -> Iterator[Signal]:
        yield from super().signals(game, me)
        for check in me.memory.made:
            if check.night == game.round:
                team = TEAM_LABELS[check.team]
                answer = _("The check on %(seat)s: %(team)s", seat=Who(check.seat), team=team)
                yield Signal((me.id,), answer)

    def facts(self, game: Game, me: Player[PowerMemory]) -> Iterator[Fact]:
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
        yield from super().facts(game, me)


class CheckCard(Inquiry):
    action = "NIGHT_CARD_CHECK"
    verb = _("Check this seat")
    question = _("Whom will you check tonight?")
    lines = {"card_checked": _("%(seat)s checks %(target)s: %(role)s."), **INQUIRY_LINES}
    phrases = {CHECK_DEATH: _("killed by a check")}

    def inquire(self, game: Game, me: Me, targets: tuple[SeatId, ...]) -> None:
        for seat in targets:
            card = game.shown_card(game.redirected(me.id, self.action, seat))
            name = game.book.configs[card].name
            self.note(game, me, (seat,), (name.zh, name.en))
            game.emit("card_checked", only(me.id), seat=me.id, target=seat, role=card)

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        return _("%(seat)s was: %(team)s", seat=Who(about[0]), team=Bilingual(*answer))


class Compare(Inquiry):
    verb = _("Compare the two")
    question = _("Which two players will you compare tonight?")
    lines = {
        "compared_alike": _("%(seat)s compares %(targets)s: the same team."),
        "compared_unlike": _("%(seat)s compares %(targets)s: different teams."),
        **INQUIRY_LINES,
    }

    def __init__(self, targets: int = 2, uses: int | None = None) -> None:
        super().__init__(uses=uses)
        self.action, self.targets = "NIGHT_DETECTIVE_COMPARE", targets

    def night_actions(self, game: Game, me: Player[PowerMemory]) -> tuple[Action, ...]:
        return super().night_actions(game, me) if len(game.living) > self.targets else ()

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        alike = len({game.seen_team(game.redirected(me.id, self.action, s)) for s in targets}) == 1
        kind = "compared_alike" if alike else "compared_unlike"
        self.note(game, me, targets, (kind,))
        game.emit(kind, only(me.id), seat=me.id, targets=list(targets))

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        if "compared_alike" in answer:
            return _("%(seats)s are on the same team", seats=who(about))
        return _("%(seats)s are on different teams", seats=who(about))
