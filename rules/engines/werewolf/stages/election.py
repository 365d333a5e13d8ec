"""Electing the captain on day 1."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, Self

from rules.engines.core.actors import DM, Actor, SeatId
from rules.engines.core.engine import Timer
from rules.engines.core.events import EVERYONE, only
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.text import Who, Wording, _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import TARGET, Game
from rules.engines.werewolf.stage import Stage
from rules.engines.werewolf.stages.speeches import Speeches
from rules.engines.werewolf.stages.tally import count_aloud
from rules.engines.werewolf.state import Ballot

CAPTAIN_REGISTER: Final = "CAPTAIN_REGISTER"
CAPTAIN_WITHDRAW: Final = "CAPTAIN_WITHDRAW"
CAPTAIN_VOTE: Final = "CAPTAIN_VOTE"
CAPTAIN_SKIP_VOTE: Final = "CAPTAIN_SKIP_VOTE"


@dataclass(frozen=True, slots=True)
class Nominations(Stage):
    name = "captain_register"
    invitation = _("Open the captain's election")
    lines = {
        "election_opened": _("The captain's election opens."),
        "candidate_stood": _("%(seat)s stands for captain."),
        "candidate_withdrew": _("%(seat)s withdraws from the election."),
        "candidates_named": _("Standing for captain: %(seats)s."),
        "captain_elected": _("%(seat)s is elected captain."),
        "no_captain": _("Nobody is elected. This game has no captain."),
    }

    answered: tuple[SeatId, ...] = ()
    candidates: tuple[SeatId, ...] = ()

    def begin(self, game: Game) -> Self:
        game.emit("election_opened", EVERYONE)
        return self

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        return tuple(seat for seat in game.living if seat not in self.answered)

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        answered = self.pass_for(game, seat)
        if move.type == CAPTAIN_WITHDRAW:
            return answered
        game.emit("candidate_stood", EVERYONE, seat=seat)
        return replace(answered, candidates=game.in_seat_order((*self.candidates, seat)))

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return replace(self, answered=(*self.answered, seat))

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return _withdrawal(game, actor, self.candidates)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        return replace(self, candidates=_withdraw(game, actor, self.candidates))

    def finish(self, game: Game) -> None:
        if candidates := _standing(game, self.candidates):
            game.announce("candidates_named", seats=list(candidates))
        game.do_next(Campaign(candidates, queue=candidates))

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        actions = (
            Action(CAPTAIN_REGISTER, _("Stand for captain")),
            Action(CAPTAIN_WITHDRAW, _("Do not stand"), minor=True),
        )
        return Prompt(seat, self.key(game), _("Will you stand for captain?"), actions)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.captain_register_time, EVERYONE)

    def label(self, game: Game) -> Wording:
        return _("Election: who stands")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("We will now elect a captain. Raise your hand if you stand."),)

    def facts(self, game: Game) -> Iterator[Fact]:
        return _candidate_marks(game, self.candidates)


@dataclass(frozen=True, slots=True)
class Campaign(Speeches):
    name = "captain_speech"

    candidates: tuple[SeatId, ...]
    is_runoff: bool = False

    def may_speak(self, game: Game, seat: SeatId) -> bool:
        standing = _standing(game, self.candidates)
        return seat in standing and len(standing) > 1

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return Speeches.extras(self, game, actor) + _withdrawal(game, actor, self.candidates)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        if actor == DM:
            return Speeches.play_extra(self, game, actor, move)
        return replace(self, candidates=_withdraw(game, actor, self.candidates))

    def finish(self, game: Game) -> None:
        game.do_next(CaptainVote(self.candidates, self.is_runoff))

    def round_key(self, game: Game) -> str:
        return f"{game.round}:{self.phase()}"

    def phase(self) -> str:
        return "captain_runoff_speech" if self.is_runoff else "captain_speech"

    def label(self, game: Game) -> Wording:
        return _("Election: the tied speak") if self.is_runoff else _("Election: speeches")

    def facts(self, game: Game) -> Iterator[Fact]:
        yield from Speeches.facts(self, game)
        yield from _candidate_marks(game, self.candidates)


@dataclass(frozen=True, slots=True)
class CaptainVote(Stage):
    """Everyone votes at once, and the ballots are shown when all are in."""

    name = "captain_vote"
    lines = {"election_tied": _("A tie between %(seats)s. They speak again before a second vote.")}

    candidates: tuple[SeatId, ...]
    is_runoff: bool = False
    sealed: tuple[Ballot, ...] = ()

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        if len(_standing(game, self.candidates)) < 2:
            return ()
        voted = [ballot.voter for ballot in self.sealed]
        return tuple(seat for seat in game.living if seat not in voted)

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        return replace(self, sealed=(*self.sealed, Ballot(seat, move.data.get(TARGET))))

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return self.play(game, seat, Move(CAPTAIN_SKIP_VOTE))

    def finish(self, game: Game) -> None:
        leaders = _standing(game, self.candidates)
        if len(leaders) > 1:
            leaders = count_aloud(game, self.sealed, {}).leaders
        if len(leaders) > 1 and not self.is_runoff:
            game.announce("election_tied", seats=list(leaders))
            game.do_next(Campaign(leaders, is_runoff=True, queue=leaders))
            return
        if len(leaders) > 1 and game.options.captain_tie_breaker == "random":
            leaders = (game.draw(leaders),)
        if len(leaders) == 1:
            game.update(captain=leaders[0])
            game.announce("captain_elected", seat=leaders[0])
        else:
            game.announce("no_captain")

    def key(self, game: Game) -> str:
        return f"{game.round}:{self.phase()}"

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        reason = _("That player is not a candidate")
        barred = {other: reason for other in game.book.seats if other not in self.candidates}
        abstain = Action(CAPTAIN_SKIP_VOTE, _("Abstain from the vote"), minor=True)
        actions = (*game.aim(CAPTAIN_VOTE, _("Vote for captain"), barred), abstain)
        return Prompt(seat, self.key(game), _("Who should be captain?"), actions)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.vote_time, EVERYONE)

    def phase(self) -> str:
        return "captain_runoff_vote" if self.is_runoff else "captain_vote"

    def label(self, game: Game) -> Wording:
        return _("Election: second vote") if self.is_runoff else _("Election: vote")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        names = tuple(map(Who, _standing(game, self.candidates)))
        return (_("Everyone, vote for your captain: %(seats)s.", seats=names),)

    def facts(self, game: Game) -> Iterator[Fact]:
        yield from _candidate_marks(game, self.candidates)
        for ballot in self.sealed:
            label = _("Abstains")
            if ballot.target:
                label = _("Votes for %(seat)s", seat=Who(ballot.target))
            yield Marked(ballot.voter, "sealed_vote", label, only(ballot.voter))


def _standing(game: Game, candidates: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    return tuple(filter(game.is_alive, candidates))


def _withdrawal(game: Game, actor: Actor, candidates: tuple[SeatId, ...]) -> tuple[Prompt, ...]:
    if actor not in _standing(game, candidates):
        return ()
    confirm = _("Withdraw from the election?")
    action = Action(CAPTAIN_WITHDRAW, _("Withdraw as a candidate"), minor=True, confirm=confirm)
    return (Prompt(actor, "withdraw", _("You are a candidate"), (action,), slot="election"),)


def _withdraw(game: Game, seat: SeatId, candidates: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    game.announce("candidate_withdrew", seat=seat)
    return tuple(other for other in candidates if other != seat)


def _candidate_marks(game: Game, candidates: tuple[SeatId, ...]) -> Iterator[Fact]:
    for seat in _standing(game, candidates):
        yield Marked(seat, "candidate", _("Candidate"), EVERYONE)
