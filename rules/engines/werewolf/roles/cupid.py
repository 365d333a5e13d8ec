"""Cupid links two lovers on night 1. They die together, and may win together."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.fields import PickSeats, Say
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.attacks import LOVER_DEATH, Attack
from rules.engines.werewolf.facts import Fact, Learned, Marked, Signal
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.state import NightMove, Player, Win

LINK = "NIGHT_CUPID_LINK"
CHAT = "LOVERS_CHAT"
GROUP = _("Cupid")


class CupidOptions(Options):
    cupid_can_self_love: Annotated[
        bool, About(_("Cupid may be one of the lovers"), GROUP, "cupid")
    ] = True
    same_side_lovers_separate: Annotated[
        bool, About(_("Lovers of one team also form a team of their own"), GROUP, "cupid")
    ] = False
    cupid_joins_lovers: Annotated[
        bool,
        About(
            _("Cupid wins with the lovers, and joins mixed lovers as a third side"), GROUP, "cupid"
        ),
    ] = False
    lovers_night_chat: Annotated[
        bool, About(_("The lovers may type to each other at night"), GROUP, "cupid")
    ] = False


@dataclass(frozen=True, slots=True)
class Couple:
    lovers: tuple[SeatId, ...] = ()

    def partners_of(self, seat: SeatId) -> list[SeatId]:
        return [other for other in self.lovers if other != seat] if seat in self.lovers else []


class Cupid(Role[Couple]):
    id = "cupid"
    blank_memory = Couple()
    options = CupidOptions
    question = _("Which two players will fall in love?")
    win_rank = 3
    lines = {
        "cupid_linked": _("%(seat)s links %(targets)s."),
        "lovers_met": _("%(seats)s are lovers."),
        "lovers_chat": _("%(seat)s whispers: %(text)s"),
    }
    phrases = {
        LOVER_DEATH: _("a broken heart"),
        "only_lovers_remain": _("The lovers win: they are the last two alive."),
        "only_third_side_remains": _("Cupid and the lovers win: nobody else is left."),
    }

    def is_called(self, night: int) -> bool:
        return night == 1

    def night_actions(self, game: Game, me: Player[Couple]) -> tuple[Action, ...]:
        barred: dict[SeatId, Wording] = {}
        if not game.options_of(CupidOptions).cupid_can_self_love:
            barred[me.id] = _("Cupid cannot be one of the lovers")
        pair = PickSeats("lovers", *game.targets(barred), count=2)
        return (Action(LINK, _("Link the lovers"), (pair,)),)

    def act(self, game: Game, me: Player[Couple], pick: NightMove) -> None:
        lovers = game.in_seat_order(pick.targets)
        game.remember(me, lovers=lovers)
        game.emit("cupid_linked", only(me.id), seat=me.id, targets=list(lovers))
        # Apart from the event above, which would tell the pair who Cupid is.
        game.emit("lovers_met", only(*lovers), seats=list(lovers))

    def gets_past_block(self, game: Game, me: Player[Couple], pick: NightMove) -> bool:
        return True

    def signals(self, game: Game, me: Player[Couple]) -> Iterator[Signal]:
        if lovers := me.memory.lovers:
            text = _("Tap %(seats)s: they are lovers, and may see each other", seats=_who(lovers))
            yield Signal(lovers, text)

    def extras(self, game: Game, seat: SeatId) -> tuple[Prompt, ...]:
        allowed = game.at_night and game.options_of(CupidOptions).lovers_night_chat
        if not (allowed and game.is_alive(seat) and self._living_partners(game, seat)):
            return ()
        action = Action(CHAT, _("Whisper"), (Say("text"),))
        title = _("Whisper to your lover")
        return (Prompt(seat, f"{game.round}:lovers", title, (action,), slot="talk"),)

    def play_extra(self, game: Game, seat: SeatId, move: Move) -> None:
        audience = only(seat, *self._living_partners(game, seat))
        game.emit_off_record("lovers_chat", audience, seat=seat, text=move.data["text"])

    def _living_partners(self, game: Game, seat: SeatId) -> list[SeatId]:
        partners = (p for cupid in game.holders(self) for p in cupid.memory.partners_of(seat))
        return [partner for partner in partners if game.is_alive(partner)]

    def deaths_following(self, game: Game, me: Player[Couple], dead: SeatId) -> Iterator[Attack]:
        for partner in me.memory.partners_of(dead):
            yield Attack(partner, LOVER_DEATH)

    def defectors(self, game: Game, me: Player[Couple]) -> tuple[SeatId, ...]:
        """The pair, and on club boards Cupid, if they are a team of its own."""
        lovers = me.memory.lovers
        mixed = len({game.team(lover) for lover in lovers}) > 1
        rules = game.options_of(CupidOptions)
        if not (lovers and (mixed or rules.same_side_lovers_separate)):
            return ()
        return game.in_seat_order((*lovers, me.id)) if rules.cupid_joins_lovers else lovers

    def sides_with(self, game: Game, me: Player[Couple]) -> SeatId | None:
        joins = game.options_of(CupidOptions).cupid_joins_lovers and not self.defectors(game, me)
        return me.memory.lovers[0] if joins and me.memory.lovers else None

    def wins(self, game: Game, me: Player[Couple]) -> Win | None:
        team = self.defectors(game, me)
        if not (team and game.living and set(game.living) <= set(team)):
            return None
        if game.options_of(CupidOptions).cupid_joins_lovers:
            return Win("lovers", "only_third_side_remains", team)
        return Win("lovers", "only_lovers_remain", team) if team == game.living else None

    def facts(self, game: Game, me: Player[Couple]) -> Iterator[Fact]:
        lovers = me.memory.lovers
        if lovers:
            yield Learned(_("You linked %(seats)s", seats=_who(lovers)), only(me.id))
        for lover in lovers:
            yield Marked(lover, "lover", _("Lover"), only(me.id, *lovers))
            partner = Who(me.memory.partners_of(lover)[0])
            yield Learned(_("You are in love with %(seat)s", seat=partner), only(lover))


def _who(seats: tuple[SeatId, ...]) -> tuple[Wording, ...]:
    return tuple(map(Who, seats))


ROLE = Cupid()
