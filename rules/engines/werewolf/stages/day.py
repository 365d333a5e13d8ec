"""The day: its speaking order, its discussion, and its vote (open or sealed) with one runoff."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Self

from rules.engines.core.actors import Actor, SeatId
from rules.engines.core.engine import Timer
from rules.engines.core.events import EVERYONE
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf import deaths
from rules.engines.werewolf.attacks import EXECUTION, Attack
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import TARGET, Game, Role
from rules.engines.werewolf.stages import show_of_hands
from rules.engines.werewolf.stages.aftermath import Aftermath
from rules.engines.werewolf.stages.base import DISCUSSION, Stage
from rules.engines.werewolf.stages.speeches import Speeches
from rules.engines.werewolf.stages.tally import count_aloud
from rules.engines.werewolf.state import NO_VOTE, Ballot

DAY_VOTE: Final = "DAY_VOTE"
DAY_SKIP_VOTE: Final = "DAY_SKIP_VOTE"

ABSTAIN: Final = Action(DAY_SKIP_VOTE, _("Abstain from the vote"), minor=True)
VOID: Final = Action(
    "VOID_VOTE", _("Void the vote"), confirm=_("Show your card, and have everyone vote again?")
)
SECONDS_TO_VOID: Final = 15
VOTE: Final = _("Vote out")
QUESTION: Final = _("Whom do you vote out?")
NOT_TIED: Final = _("Only the tied can be named in a runoff")
IMMUNE: Final = _("That player can no longer be voted out")


@dataclass(frozen=True)
class Discussion(Speeches):
    name = "day_discussion"
    floor = DISCUSSION
    invitation = _("Open the discussion")
    lines = {"discussion_opened": _("The discussion opens with %(seat)s.")}

    def begin(self, game: Game) -> Self:
        opened = changed(self, queue=self.queue or _speaking_order(game))
        game.emit("discussion_opened", EVERYONE, seat=opened.owing(game)[0])
        return opened

    def label(self, game: Game) -> Wording:
        return _("Day %(round)s: discussion", round=game.round)


@dataclass(frozen=True)
class RunoffSpeeches(Speeches):
    name = "day_runoff_speech"
    floor = DISCUSSION

    tied: tuple[SeatId, ...]

    def begin(self, game: Game) -> Self:
        return changed(self, queue=tuple(s for s in _speaking_order(game) if s in self.tied))

    def phase(self) -> str:
        return "day_discussion"

    def label(self, game: Game) -> Wording:
        return _("Day %(round)s: the tied speak", round=game.round)

    def facts(self, game: Game) -> Iterator[Fact]:
        yield from Speeches.facts(self, game)
        yield from _tied_marks(self.tied)


@dataclass(frozen=True)
class DayVote(Stage):
    name = "day_vote"
    lines = {
        "voted": _("%(seat)s votes for %(target)s."),
        "abstained": _("%(seat)s abstains."),
        "vote_tied": _("A tie between %(seats)s. They speak again, then the others vote."),
        "executed": _("%(seat)s is voted out."),
        "no_votes": _("No votes were cast. Nobody is voted out."),
        "no_majority": _("No one has more votes than there are abstentions. Nobody is voted out."),
        "tied_again": _("A second tie. Nobody is voted out."),
    }

    # Empty but in a runoff.
    tied: tuple[SeatId, ...] = ()
    queue: tuple[SeatId, ...] = ()
    # How many of today's votes were voided before this one.
    retaken: int = 0

    def begin(self, game: Game) -> Self:
        game.update(ballots=())
        return changed(self, queue=tuple([s for s in _speaking_order(game) if s not in self.tied]))

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        if self.tied and not any(map(game.is_alive, self.tied)):
            return ()
        for seat in self.queue:
            if _may_vote(game, seat):
                return (seat,)
        return ()

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        target = move.data.get(TARGET)
        game.update(ballots=(*game.state.ballots, Ballot(seat, target)))
        if target:
            game.emit("voted", EVERYONE, seat=seat, target=target)
        else:
            game.emit("abstained", EVERYONE, seat=seat)
        return changed(self, queue=self.queue[self.queue.index(seat) + 1 :])

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return self.play(game, seat, Move(DAY_SKIP_VOTE))

    def finish(self, game: Game) -> None:
        captain = game.state.captain
        weights = {captain: game.options.captain_vote_weight} if captain else {}
        kind = "exile_runoff" if self.tied else "exile"
        named = game.targets(self._barred(game))[0]
        cursed = [
            s for role, me in game.cast_with(Role.extra_votes) for s in role.extra_votes(game, me)
        ]
        tally = count_aloud(
            game, game.state.ballots, weights, kind, [s for s in cursed if s in named]
        )
        lacks_majority = game.options.day_vote_majority and tally.top_score <= tally.abstentions
        verdict = Verdict(tally.leaders, lacks_majority, bool(self.tied), self.name, self.retaken)
        # Whether the card's holder lives is a secret, so the table waits until it has been shown.
        unseen = (role.may_void_a_vote and not me.role_is_public for role, me in game.cast())
        game.do_next(changed(verdict, may_be_voided=not self.tied and any(unseen)))

    def _round_key(self, game: Game) -> str:
        return f"{game.round}:{'runoff' if self.tied else 'vote'}{'+' * self.retaken}"

    def key(self, game: Game) -> str:
        return f"{self._round_key(game)}:{self.owing(game)[0]}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        actions = (*game.aim(DAY_VOTE, VOTE, self._barred(game)), ABSTAIN)
        return Prompt(seat, self.key(game), QUESTION, actions)

    def _barred(self, game: Game) -> dict[SeatId, Wording]:
        """Why each seat that cannot be named cannot, death aside."""
        if self.tied:
            return {seat: NOT_TIED for seat in game.book.seats if seat not in self.tied}
        cast = game.cast_with(Role.may_be_voted_out)
        return {me.id: IMMUNE for role, me in cast if not role.may_be_voted_out(game, me)}

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.vote_time, EVERYONE)

    def label(self, game: Game) -> Wording:
        if self.tied:
            return _("Day %(round)s: runoff", round=game.round)
        return _("Day %(round)s: vote", round=game.round)

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("%(seat)s, your vote, please.", seat=Who(self.owing(game)[0])),)

    def facts(self, game: Game) -> Iterator[Fact]:
        yield Marked(self.owing(game)[0], "voting", _("Voting now"), EVERYONE)
        yield from _tied_marks(self.tied)


@dataclass(frozen=True)
class SealedDayVote(show_of_hands.SealedVote, DayVote):
    name = "day_vote_sealed"

    sealed: tuple[Ballot, ...] = ()

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        if self.tied and not any(map(game.is_alive, self.tied)):
            return ()
        return show_of_hands.yet_to_vote(self.voters(game), self.sealed)

    def finish(self, game: Game) -> None:
        game.update(ballots=self.sealed)
        DayVote.finish(self, game)

    def key(self, game: Game) -> str:
        return self._round_key(game)

    def phase(self) -> str:
        return DayVote.name

    def cue(self, game: Game) -> tuple[Wording, ...]:
        if self.tied:
            names = tuple(map(Who, self.nominees(game)))
            return (_("All but %(seats)s, vote between them: three, two, one.", seats=names),)
        return (_("Everyone, vote at once: three, two, one."),)

    def facts(self, game: Game) -> Iterator[Fact]:
        yield from _tied_marks(self.tied)
        yield from show_of_hands.sealed_marks(self.sealed)

    def voters(self, game: Game) -> tuple[SeatId, ...]:
        return tuple([s for s in game.living if s not in self.tied and _may_vote(game, s)])

    def nominees(self, game: Game) -> tuple[SeatId, ...]:
        return game.targets(self._barred(game))[0]


@dataclass(frozen=True)
class Verdict(Stage):
    """Carries out a counted vote. On a board with the order prince, it first waits for him."""

    name = "verdict"
    lines = {
        "vote_voided": _("%(seat)s is the %(role)s, and voids the vote. Everyone votes again.")
    }

    leaders: tuple[SeatId, ...]
    lacks_majority: bool
    was_runoff: bool
    # The name of the vote's own stage.
    vote: str
    retaken: int
    may_be_voided: bool = False
    voided_by: SeatId | None = None

    def holds(self) -> bool:
        return self.may_be_voided and not self.voided_by

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        if actor not in game.living or not game.role(actor).may_void_a_vote:
            return ()
        title = _("Before the vote takes effect")
        offer = Prompt(actor, self.key(game), title, (VOID,), slot="interrupt")
        return () if game.player(actor).role_is_public else (offer,)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        game.update_player(actor, role_is_public=True)
        game.announce("vote_voided", seat=actor, role=game.player(actor).role)
        return changed(self, voided_by=actor)

    def finish(self, game: Game) -> None:
        vote = SealedDayVote if self.vote == SealedDayVote.name else DayVote
        leaders, dead = tuple(filter(game.is_alive, self.leaders)), []
        if self.voided_by:
            game.do_next(Objection(queue=(self.voided_by,)), vote(retaken=self.retaken + 1))
            return
        if not leaders:
            game.announce("no_votes")
        elif self.lacks_majority:
            game.announce("no_majority")
        elif len(leaders) == 1:
            dead = _execute(game, leaders[0])
        elif self.was_runoff:
            game.announce("tied_again")
        else:
            game.announce("vote_tied", seats=list(leaders))
            game.do_next(RunoffSpeeches(leaders), vote(leaders))
            return
        game.do_next(Aftermath(False, tuple(dead)))

    def key(self, game: Game) -> str:
        return f"{game.round}:counted:{self.retaken}"

    def next_step(self, game: Game) -> Wording:
        return _("Let the vote stand")

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), SECONDS_TO_VOID, EVERYONE)

    def phase(self) -> str:
        return DayVote.name

    def label(self, game: Game) -> Wording:
        return _("Day %(round)s: the count", round=game.round)

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("Does anyone show a card before the vote takes effect?"),)


@dataclass(frozen=True)
class Objection(Speeches):
    """The speech of the seat that voided the vote. It has no `floor`, so nobody can break in."""

    name = "day_objection"

    def phase(self) -> str:
        return "day_discussion"

    def label(self, game: Game) -> Wording:
        return _("Day %(round)s: discussion", round=game.round)


def _may_vote(game: Game, seat: SeatId) -> bool:
    if game.state.penalties and game.state.bars(seat, NO_VOTE):
        return False
    voter = game.player(seat)
    return not voter.causes and game.book.roles[voter.role].may_vote(voter)


def _speaking_order(game: Game) -> tuple[SeatId, ...]:
    """Every seat, from the one after the night's first victim."""
    victims = game.state.night.deaths
    return game.clockwise_from(game.book.seat_index[victims[0]] + 1 if victims else 0)


def _execute(game: Game, seat: SeatId) -> list[SeatId]:
    if game.role(seat).escapes_execution(game, game.player(seat)):
        return []
    game.announce("executed", seat=seat)
    game.note_exile(seat)
    dead = deaths.kill_openly(game, [Attack(seat, EXECUTION)])
    for role, me in game.cast_with(Role.after_exile):
        role.after_exile(game, me, seat)
    return dead


def _tied_marks(tied: tuple[SeatId, ...]) -> Iterator[Fact]:
    return (Marked(seat, "tied", _("In the runoff"), EVERYONE) for seat in tied)


CAPTAIN_CLOCKWISE: Final = "CAPTAIN_CLOCKWISE"
CAPTAIN_COUNTERCLOCKWISE: Final = "CAPTAIN_COUNTERCLOCKWISE"


@dataclass(frozen=True)
class SpeakingDirection(Stage):
    name = "captain_direction"
    invitation = Discussion.invitation
    lines = {
        "speeches_clockwise": _("%(seat)s has the speeches go clockwise."),
        "speeches_counterclockwise": _("%(seat)s has the speeches go counterclockwise."),
    }

    # Empty until chosen. With no captain it stays so, and the usual order holds.
    order: tuple[SeatId, ...] = ()

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        captain = game.state.captain
        return (captain,) if captain and not self.order else ()

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        clockwise = move.type == CAPTAIN_CLOCKWISE
        game.announce("speeches_clockwise" if clockwise else "speeches_counterclockwise", seat=seat)
        return changed(self, order=_order_chosen(game, seat, clockwise))

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return self.play(game, seat, Move(CAPTAIN_CLOCKWISE))

    def finish(self, game: Game) -> None:
        game.do_next(Discussion(queue=self.order))

    def key(self, game: Game) -> str:
        return f"{game.round}:{self.name}:{game.state.captain}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        up, down = (
            Who(next(filter(game.is_alive, _order_chosen(game, seat, way))))
            for way in (True, False)
        )
        actions = (
            Action(CAPTAIN_CLOCKWISE, _("Clockwise from %(seat)s", seat=up)),
            Action(CAPTAIN_COUNTERCLOCKWISE, _("Counterclockwise from %(seat)s", seat=down)),
        )
        hint = _("The captain speaks last.")
        return Prompt(seat, self.key(game), _("Which way do the speeches go?"), actions, hint)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.vote_time, EVERYONE)

    def label(self, game: Game) -> Wording:
        return _("Day %(round)s: speaking order", round=game.round)

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("%(seat)s, choose the speaking direction.", seat=Who(self.owing(game)[0])),)


def _order_chosen(game: Game, captain: SeatId, clockwise: bool) -> tuple[SeatId, ...]:
    """From beside the night's victim if there is just one, and otherwise beside the captain."""
    victims = game.state.night.deaths
    pivot, *ring = game.clockwise_from(
        game.book.seat_index[victims[0] if len(victims) == 1 else captain]
    )
    seats = (*(ring if clockwise else reversed(ring)), pivot)
    return (*(seat for seat in seats if seat != captain), captain)
