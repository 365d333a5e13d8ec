"""The day: its speaking order, its discussion, and its vote (open or sealed) with one runoff."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Self

from rules.engines.core.actors import SeatId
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
from rules.engines.werewolf.state import Ballot

DAY_VOTE: Final = "DAY_VOTE"
DAY_SKIP_VOTE: Final = "DAY_SKIP_VOTE"

ABSTAIN: Final = Action(DAY_SKIP_VOTE, _("Abstain from the vote"), minor=True)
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
        tally = count_aloud(game, game.state.ballots, weights, kind)
        dead: list[SeatId] = []
        if not tally.leaders:
            game.announce("no_votes")
        elif game.options.day_vote_majority and tally.top_score <= tally.abstentions:
            game.announce("no_majority")
        elif len(tally.leaders) == 1:
            dead = _execute(game, tally.leaders[0])
        elif self.tied:
            game.announce("tied_again")
        else:
            game.announce("vote_tied", seats=list(tally.leaders))
            game.do_next(RunoffSpeeches(tally.leaders), type(self)(tally.leaders))
            return
        game.do_next(Aftermath(False, tuple(dead)))

    def key(self, game: Game) -> str:
        return f"{game.round}:{'runoff' if self.tied else 'vote'}:{self.owing(game)[0]}"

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
        return f"{game.round}:{'runoff' if self.tied else 'vote'}"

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


def _may_vote(game: Game, seat: SeatId) -> bool:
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
    return deaths.kill_openly(game, [Attack(seat, EXECUTION)])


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
