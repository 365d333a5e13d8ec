"""What one viewer may know: the shapes of `View.table`, then the code that fills them in.

A viewer's shape has no field for what it may not know.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import field
from functools import cache
from typing import Any, Final, NamedTuple

from rules.engines.core.actors import DM, SeatId, Viewer
from rules.engines.core.engine import Result, View
from rules.engines.core.events import DM_ONLY, EVERYONE, only
from rules.engines.core.values import latest, rebuilt, record
from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf import log
from rules.engines.werewolf.attacks import SELF_REVEAL
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.facts import Fact, Learned, Listed, Marked, RoleKnown, Signal
from rules.engines.werewolf.game import Game, Rulebook
from rules.engines.werewolf.judge import awards, penalties
from rules.engines.werewolf.stages import dying_question, untold
from rules.engines.werewolf.stages.base import current_stage
from rules.engines.werewolf.stages.night import DAYBREAK_NEWS, NO_MOVE, NightStep, daybreak_cue
from rules.engines.werewolf.stages.speeches import Speeches
from rules.engines.werewolf.state import Ballot, Count, News, Player, Poll, State


@record
class Mark:
    id: str
    label: Wording


@record
class RoleBadge:
    id: str
    name: Wording
    team: str


@record
class Vote:
    # None is an abstention.
    target: SeatId | None
    label: Wording


@record
class SeatView:
    id: SeatId
    alive: bool
    role: RoleBadge | None
    # Where false, a phone shows the role only while held, like the secret marks.
    role_is_public: bool
    marks: tuple[Mark, ...]
    secret_marks: tuple[Mark, ...]
    vote: Vote | None

    @property
    def is_speaking(self) -> bool:
        return any(mark.id == "speaking" for mark in self.marks)


class KnownSeat(NamedTuple):
    """A seat without its public marks and its vote, which change at every speech and vote.

    The open grid on the same page has them. Sending them twice adds half to a vote's bytes.
    """

    id: SeatId
    alive: bool
    role: RoleBadge | None
    secret_marks: tuple[Mark, ...]
    marks: tuple[Mark, ...] = ()
    vote: None = None
    is_speaking: bool = False


@record
class BoardEntry:
    id: str
    name: Wording
    team: str
    team_label: Wording
    count: int
    rules: Wording


@record
class Me:
    seat: SeatId
    alive: bool
    role: str
    name: Wording
    team: str
    team_label: Wording
    rules: Wording
    learned: tuple[Wording, ...]


@record
class StepView:
    roles: tuple[str, ...]
    names: tuple[Wording, ...]
    # The living holders of those roles.
    seats: tuple[SeatId, ...]
    current: bool
    done: bool
    # The step is being called for show: nobody in it has a move.
    idle: bool


@record
class SpeakingOrder:
    spoken: tuple[SeatId, ...]
    current: SeatId
    # The next speaker first.
    waiting: tuple[SeatId, ...]


@record
class PollView:
    round: int
    kind: str
    label: Wording
    counts: tuple[Count, ...]


@record
class Table:
    round: int
    seats: tuple[SeatView, ...]
    board: tuple[BoardEntry, ...]
    # None for the DM and the big screen.
    me: Me | None
    # None but during speeches.
    speaking: SpeakingOrder | None = field(default=None, kw_only=True)
    # Every finished vote, oldest first.
    polls: tuple[PollView, ...] = field(default=(), kw_only=True)

    @property
    def known_seats(self) -> list[KnownSeat]:
        return [KnownSeat(seat.id, seat.alive, seat.role, seat.secret_marks) for seat in self.seats]

    @property
    def living(self) -> list[SeatId]:
        return [seat.id for seat in self.seats if seat.alive]

    @property
    def has_sealed_ballot(self) -> bool:
        """Whether this viewer's ballot is in, and not yet shown."""
        own = [seat for seat in self.seats if self.me and seat.id == self.me.seat]
        return any(mark.id == "sealed_vote" for seat in own for mark in seat.secret_marks)

    def may_hear_a_shot(self, phase: str) -> bool:
        """Whether the table is waiting on deaths, when only a dying shot can be owed."""
        return phase == "day_announce" and not self.speaking


@record
class TableWithRoleStates(Table):
    roleStates: Mapping[str, tuple[SeatId, ...]]


@record
class DmTable(TableWithRoleStates):
    # Empty by day.
    steps: tuple[StepView, ...]
    signals: tuple[Signal, ...]
    # At dawn, why each seat died or lived.
    explanations: tuple[Wording, ...]

    def signals_to(self, seats: Set[SeatId]) -> list[Signal]:
        return [signal for signal in self.signals if not seats.isdisjoint(signal.to)]


POLL_LABELS: Final = {
    "election": _("Election: vote"),
    "election_runoff": _("Election: second vote"),
    "exile": _("Day %(round)s: vote"),
    "exile_runoff": _("Day %(round)s: runoff"),
}
ABOUT_A_SEAT: Final = (Marked, RoleKnown)


def result_of(state: State) -> Result | None:
    if (win := state.win) is None:
        return None
    headline = log.PHRASES[win.reason]
    return Result(win.winner, win.reason, headline, state.winners, awards=awards.given(state))


class ViewParts:
    """One state's facts, and the parts of a view that are the same for everyone."""

    def __init__(self, game: Game, board: tuple[BoardEntry, ...]) -> None:
        self.game = game
        # What each seat's own role has to say.
        self.by_role = {me.id: list(role.facts(game, me)) for role, me in game.cast()}
        self.facts = list(_facts(game, self.by_role))
        shown = [fact for fact in self.facts if game.state.win or fact.audience.public]
        self.public_seats = _seats(game, shown, game.book.seats)
        self.board, self.speaking = board, _speaking(game)
        self.polls = _polls(game.state.polls)

    def view(self, viewer: Viewer) -> View:
        game, table = self.game, self._table(viewer)
        cue = _cue(game) if viewer == DM else ()
        if game.state.win:
            return View("ended", _("The game is over"), result_of(game.state), table, cue=cue)
        mood = "night" if game.at_night else "day"
        stage = current_stage(game.state)
        if viewer != DM:
            return View(stage.phase(), stage.label(game), None, table, mood)
        cue += dying_question.cue(game)
        question = dying_question.question(game)
        wakes = stage.woken_in_turn(game) if isinstance(stage, NightStep) else ()
        return View(stage.phase(), stage.label(game), None, table, mood, cue, question, wakes)

    def _table(self, viewer: Viewer) -> Table:
        game, speaking, polls = self.game, self.speaking, self.polls
        known = [fact for fact in self.facts if fact.audience.includes(viewer)]
        seats = self.public_seats
        if not game.state.win:
            secrets = (f for f in known if not f.audience.public and isinstance(f, ABOUT_A_SEAT))
            seats = seats | _seats(game, known, [fact.seat for fact in secrets])
        me = _me(game, viewer, known, self.by_role[viewer]) if viewer in self.by_role else None
        if me and me.role != game.player(viewer).role:
            badge = RoleBadge(me.role, me.name, me.team)
            seats = seats | {viewer: rebuilt(seats[viewer], role=badge)}
        common = (game.round, tuple(seats.values()), self.board, me)
        role_states = _role_states(game, viewer, known)
        if viewer == DM:
            steps, signals = tuple(_steps(game)), tuple(_signals(game))
            aids = steps, signals, _explanations(game)
            return DmTable(*common, role_states, *aids, speaking=speaking, polls=polls)
        if role_states:
            return TableWithRoleStates(*common, role_states, speaking=speaking, polls=polls)
        return Table(*common, speaking=speaking, polls=polls)


def _seats(game: Game, known: Sequence[Fact], seats: Sequence[SeatId]) -> dict[SeatId, SeatView]:
    about: dict[SeatId, list[Fact]] = {seat: [] for seat in seats}
    for fact in known:
        if isinstance(fact, ABOUT_A_SEAT) and fact.seat in about:
            about[fact.seat].append(fact)
    votes = _votes(game.state.ballots)
    return {s: _seat(game, game.player(s), facts, votes.get(s)) for s, facts in about.items()}


def _speaking(game: Game) -> SpeakingOrder | None:
    if game.state.win or not isinstance(stage := current_stage(game.state), Speeches):
        return None
    current, *waiting = (seat for seat in stage.queue if stage.may_speak(game, seat))
    return SpeakingOrder(stage.spoken, current, tuple(waiting))


@latest
def _polls(polls: tuple[Poll, ...]) -> tuple[PollView, ...]:
    return tuple(map(_poll, polls))


def _poll(poll: Poll) -> PollView:
    label = Text(POLL_LABELS[poll.kind].msgid, {"round": poll.round})
    return PollView(poll.round, poll.kind, label, poll.counts)


def _facts(game: Game, by_role: Mapping[SeatId, Sequence[Fact]]) -> Iterator[Fact]:
    state = game.state
    if state.captain:
        yield Marked(state.captain, "captain", _("Captain"), EVERYONE)
    if not state.win:
        yield from current_stage(game.state).facts(game)
        yield from untold.doom_marks(game)
    else:
        yield from awards.marks(game)
    if state.penalties:
        yield from penalties.marks(game)
    for _role, me in game.cast():
        yield RoleKnown(me.id, EVERYONE if me.role_is_public else only(me.id))
        yield from by_role[me.id]
        for cause in me.causes:
            audience = EVERYONE if cause == SELF_REVEAL else DM_ONLY
            yield Marked(me.id, cause, log.cause_of_death(game.book, cause), audience)
    for seat, is_up in state.night.shot_signals:
        yield Learned(_shot_signal(is_up), only(seat))
    if game.at_night:
        for pick in state.night.picks:
            if label := game.role(pick.seat).pick_marks.get(pick.action):
                for target in pick.targets:
                    yield Marked(target, pick.action.lower(), label, only(pick.seat))
        for fix in state.night.corrections:
            label = _("Back at dawn") if fix.alive else _("Out at dawn")
            yield Marked(fix.seat, "held_correction", label, DM_ONLY)


def _seat(game: Game, player: Player[Any], known: Sequence[Fact], vote: Vote | None) -> SeatView:
    ended = game.state.win is not None
    is_public = ended or player.role_is_public
    if not known:
        return SeatView(player.id, player.alive, None, is_public, (), (), vote)
    badge = None
    marks: list[Marked] = []
    secrets: list[Marked] = []
    for fact in known:
        if isinstance(fact, RoleKnown):
            config = game.book.configs[player.role]
            badge = RoleBadge(player.role, config.name, config.team)
        elif isinstance(fact, Marked):
            (marks if ended or fact.audience.public else secrets).append(fact)
    return SeatView(player.id, player.alive, badge, is_public, _marks(marks), _marks(secrets), vote)


def _marks(facts: Sequence[Marked]) -> tuple[Mark, ...]:
    """Sorted, because the order in which roles gave them follows the roles' seats."""
    if not facts:
        return ()
    marks: list[Mark] = []
    for fact in sorted(facts, key=lambda fact: fact.id):
        if (mark := Mark(fact.id, fact.label)) not in marks:
            marks.append(mark)
    return tuple(marks)


@latest
def _votes(ballots: tuple[Ballot, ...]) -> dict[SeatId, Vote]:
    return {ballot.voter: _vote(ballot.target) for ballot in ballots}


@cache
def _vote(target: SeatId | None) -> Vote:
    return Vote(target, _("Votes for %(seat)s", seat=Who(target)) if target else _("Abstains"))


def board_of(book: Rulebook) -> tuple[BoardEntry, ...]:
    entries = []
    for role_id, count in Counter(book.cards).items():
        card = book.configs[role_id]
        team_label = TEAM_LABELS[card.team]
        entries.append(BoardEntry(role_id, card.name, card.team, team_label, count, card.rules))
    return tuple(entries)


def _me(game: Game, seat: SeatId, known: Sequence[Fact], mine: Sequence[Fact]) -> Me:
    me = game.player(seat)
    role = me.role if me.role_is_public or game.state.win else game.dealt_as(seat)
    card = game.book.configs[role]
    # The seat's own role speaks first: in seat order, the lines would place Cupid.
    lines = [fact for fact in known if isinstance(fact, Learned)]
    own = [fact for fact in mine if isinstance(fact, Learned) and fact.audience.includes(seat)]
    others = [] if own == lines else sorted((fact for fact in lines if fact not in own), key=repr)
    learned = tuple(fact.line for fact in own + others)
    team_label = TEAM_LABELS[card.team]
    return Me(seat, me.alive, role, card.name, card.team, team_label, card.rules, learned)


def _role_states(game: Game, viewer: Viewer, known: Sequence[Fact]) -> dict[str, tuple[str, ...]]:
    lists = [fact for fact in known if isinstance(fact, Listed)]
    if not lists:
        return {}
    states = {}
    for key in sorted({fact.key for fact in lists}):
        named = [fact for fact in lists if fact.key == key]
        shown = [fact for fact in named if fact.owner == viewer] or named
        states[key] = game.in_seat_order(seat for fact in shown for seat in fact.seats)
    return states


def _steps(game: Game) -> Iterator[StepView]:
    if not game.at_night:
        return
    done, stage, earlier = True, current_stage(game.state), set()
    for roles in game.book.night_steps(game.round).values():
        ids = tuple(role.id for role in roles)
        current = ids == stage.called() and (ids in earlier) == stage.is_second_call()
        earlier.add(ids)
        done = done and not current
        yield StepView(
            roles=ids,
            names=tuple(game.book.configs[role_id].name for role_id in ids),
            seats=tuple(seat for seat in game.living if game.player(seat).role in ids),
            current=current,
            done=done,
            idle=current and stage.holds(),
        )


def _signals(game: Game) -> Iterator[Signal]:
    if game.state.win:
        return
    stage, shots = current_stage(game.state), dict(game.state.night.shot_signals)
    for role_id in stage.just_called(game) + stage.called():
        role = game.book.roles[role_id]
        for me in game.holders(role):
            yield from role.signals(game, me)
            if me.id in shots:
                yield Signal((me.id,), _shot_signal(shots[me.id]))
    if isinstance(stage, NightStep):
        yield from (Signal((seat,), NO_MOVE) for seat in stage.passing(game))


def _shot_signal(is_up: bool) -> Wording:
    if is_up:
        return _("Thumb up: nothing last night would stop your shot")
    return _("Thumb down: you could not shoot last night")


def _explanations(game: Game) -> tuple[Wording, ...]:
    if not any(news.kind in (*DAYBREAK_NEWS, "deaths_untold") for news in game.state.news):
        return ()
    return tuple(
        log.describe(game.book, "fate_explained", {"seat": fate.seat, "account": fate.steps})
        for fate in game.state.night.fates
    )


def _cue(game: Game) -> tuple[Wording, ...]:
    state = game.state
    news = tuple(log.aloud(game.book, item.kind, item.data) for item in state.news)
    if any(map(_opens_day, state.news)):
        news = (*daybreak_cue(game), *news)
    if state.win:
        return (*news, log.PHRASES[state.win.reason])
    return (*news, *current_stage(game.state).cue(game))


def _opens_day(news: News) -> bool:
    told_at_dawn = news.kind in DAYBREAK_NEWS and untold.LATE not in news.data
    return told_at_dawn or news.kind == "deaths_untold"
