"""Tracking and watching. Both are answered once every choice of the night is in."""

from collections.abc import Iterator, Sequence

from rules.engines.core.actors import SeatId
from rules.engines.core.events import only
from rules.engines.core.wording import Text, Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import NIGHT_SKIP, Game, Rulebook, answer_call
from rules.engines.werewolf.powers.base import PowerMemory, who
from rules.engines.werewolf.powers.inquiry import INQUIRY_LINES, Inquiry
from rules.engines.werewolf.state import Player


def visits(game: Game) -> Iterator[tuple[SeatId, SeatId]]:
    """Who went to whom tonight. One wolf goes for the pack, and a failed move goes nowhere."""
    victim = game.real_victim()
    if victim and (striker := pack.striker(game)):
        yield striker, victim
    for pick in game.standing_picks():
        if pick.action not in (pack.KILL, NIGHT_SKIP):
            # A move that names nobody, as the antidote does, is made at the victim's side.
            for target in pick.lands_on or (victim,):
                if target and target != pick.seat and target in game.book.seat_index:
                    yield pick.seat, target


class Lookout(Inquiry):
    is_instant = False

    def night_hint(self, game: Game, me: Player[PowerMemory]) -> Wording:
        return _("You get the answer when the night ends.")

    def end_night(self, game: Game, me: Player[PowerMemory], landed: Sequence[Attack]) -> None:
        if targets := game.picked(me.id, self.action):
            self.answer(game, me, targets)

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        return answer_call(book.configs[self.id].name)


class TrackVisits(Lookout):
    action = "NIGHT_TRACK"
    verb = _("Track")
    question = _("Whom will you track tonight?")
    event = "tracking"
    mark = _("Tracked")
    lines = {
        event: _("%(seat)s (%(role)s) tracks %(targets)s."),
        "tracked": _("%(seat)s learns that %(target)s visited %(seats)s."),
        "tracked_nowhere": _("%(seat)s learns that %(target)s visited nobody."),
        **INQUIRY_LINES,
    }

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        for target in targets:
            tracked = game.redirected(me.id, self.action, target)
            hosts = game.in_seat_order(host for guest, host in visits(game) if guest == tracked)
            self.note(game, me, (target,), hosts)
            kind = "tracked" if hosts else "tracked_nowhere"
            game.emit(kind, only(me.id), seat=me.id, target=target, seats=list(hosts))

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        if answer:
            return _("%(seat)s visited %(seats)s", seat=who(about), seats=who(answer))
        return _("%(seat)s visited nobody", seat=who(about))


class WatchVisits(Lookout):
    action = "NIGHT_WATCH"
    verb = _("Keep watch")
    question = _("Over whom will you keep watch tonight?")
    event = "watching"
    mark = _("Watched")
    lines = {
        event: _("%(seat)s (%(role)s) keeps watch over %(targets)s."),
        "watched": _("%(seat)s learns that %(target)s was visited by %(seats)s."),
        "watched_nobody": _("%(seat)s learns that nobody visited %(target)s."),
        **INQUIRY_LINES,
    }

    def inquire(self, game: Game, me: Player[PowerMemory], targets: tuple[SeatId, ...]) -> None:
        for target in targets:
            watched = game.redirected(me.id, self.action, target)
            came = (guest for guest, host in visits(game) if host == watched and guest != me.id)
            guests = game.in_seat_order(came)
            self.note(game, me, (target,), guests)
            kind = "watched" if guests else "watched_nobody"
            game.emit(kind, only(me.id), seat=me.id, target=target, seats=list(guests))

    def worded(self, about: tuple[SeatId, ...], answer: tuple[str, ...]) -> Text:
        if answer:
            return _("%(seat)s was visited by %(seats)s", seat=who(about), seats=who(answer))
        return _("Nobody visited %(seat)s", seat=who(about))
