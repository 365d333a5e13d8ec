"""Electing the captain: standing, speeches, withdrawing, the vote and its runoff."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, Self

from rules.engines.core.actors import DM, Actor, SeatId
from rules.engines.core.engine import Timer
from rules.engines.core.events import EVERYONE
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.stages import show_of_hands
from rules.engines.werewolf.stages.base import ELECTION, Stage
from rules.engines.werewolf.stages.speeches import Speeches
from rules.engines.werewolf.stages.tally import count_aloud
from rules.engines.werewolf.state import NO_VOTE, Adjourned, Ballot

CAPTAIN_REGISTER: Final = "CAPTAIN_REGISTER"
CAPTAIN_WITHDRAW: Final = "CAPTAIN_WITHDRAW"
CAPTAIN_VOTE: Final = "CAPTAIN_VOTE"
CAPTAIN_SKIP_VOTE: Final = "CAPTAIN_SKIP_VOTE"
SECONDS_TO_WITHDRAW: Final = 15

STAND_OR_NOT: Final = (
    Action(CAPTAIN_REGISTER, _("Stand for captain")),
    Action(CAPTAIN_WITHDRAW, _("Do not stand"), minor=True),
)


@dataclass(frozen=True)
class Nominations(Stage):
    name = "captain_register"
    asks_all_alike = True
    invitation = _("Open the captain's election")
    lines = {
        "election_opened": _("The captain's election opens."),
        "candidate_stood": _("%(seat)s stands for captain."),
        "candidate_withdrew": _("%(seat)s withdraws from the election."),
        "candidates_named": _("Standing for captain: %(seats)s."),
        "captain_elected": _("%(seat)s is elected captain."),
        "no_captain": _("Nobody is elected. This game has no captain."),
        "election_adjourned": _("The election is broken off, and goes on tomorrow."),
        "election_resumed": _("The election goes on. Still standing: %(seats)s."),
        "badge_lost": _("The election is broken off for good. This game has no captain."),
    }

    answered: tuple[SeatId, ...] = ()
    candidates: tuple[SeatId, ...] = ()
    # The candidates, and those who have withdrawn.
    stood: tuple[SeatId, ...] = ()

    def begin(self, game: Game) -> Self:
        game.emit("election_opened", EVERYONE)
        return self

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        return tuple([seat for seat in game.living if seat not in self.answered])

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        answered = self.pass_for(game, seat)
        return answered if move.type == CAPTAIN_WITHDRAW else answered._standing_too(game, [seat])

    def _standing_too(self, game: Game, seats: Iterable[SeatId]) -> Self:
        new = game.in_seat_order(s for s in seats if s not in self.stood + self.candidates)
        for seat in new:
            game.emit("candidate_stood", EVERYONE, seat=seat)
        candidates = game.in_seat_order(self.candidates + new)
        return changed(self, candidates=candidates, stood=self.stood + new)

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return changed(self, answered=(*self.answered, seat))

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        if actor == DM:
            return (show_of_hands.candidates_offer(game),)
        return withdrawal(game, actor, self.candidates)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        if actor == DM:
            return changed(
                self._standing_too(game, move.data[show_of_hands.RAISED]), answered=game.living
            )
        return changed(self, candidates=withdraw(game, actor, self.candidates))

    def finish(self, game: Game) -> None:
        if candidates := still_standing(game, self.candidates):
            game.announce("candidates_named", seats=list(candidates))
        game.do_next(Campaign(candidates, stood=self.stood, queue=candidates))

    def prompt(self, game: Game, seat: SeatId) -> Prompt:
        return Prompt(seat, self.key(game), _("Will you stand for captain?"), STAND_OR_NOT)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.captain_register_time, EVERYONE)

    def label(self, game: Game) -> Wording:
        return _("Election: who stands")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("We will now elect a captain. Raise your hand if you stand."),)

    def facts(self, game: Game) -> Iterator[Fact]:
        return candidate_marks(game, self.candidates, self.stood)


@dataclass(frozen=True)
class Campaign(Speeches):
    name = "captain_speech"
    floor = ELECTION
    invitation = _("Go on with the election")

    candidates: tuple[SeatId, ...]
    is_runoff: bool = False
    stood: tuple[SeatId, ...] = ()

    def begin(self, game: Game) -> Self:
        if game.state.adjourned:
            game.update(adjourned=None)
            if standing := still_standing(game, self.candidates):
                game.announce("election_resumed", seats=list(standing))
        return self

    def may_speak(self, game: Game, seat: SeatId) -> bool:
        standing = still_standing(game, self.candidates)
        return seat in standing and len(standing) > 1

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return Speeches.extras(self, game, actor) + withdrawal(game, actor, self.candidates)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        if actor == DM:
            return Speeches.play_extra(self, game, actor, move)
        return changed(self, candidates=withdraw(game, actor, self.candidates))

    def finish(self, game: Game) -> None:
        contested = len(still_standing(game, self.candidates)) > 1
        if contested and not self.is_runoff and game.options.captain_voters == "never_stood":
            game.do_next(LastCall(self.candidates, self.stood))
        else:
            game.do_next(CaptainVote(self.candidates, self.is_runoff, stood=self.stood))

    def break_off(self, game: Game) -> None:
        adjourn_or_lose(game, Adjourned(self.candidates, self.stood, self.queue, self.is_runoff))

    def round_key(self, game: Game) -> str:
        return f"{game.round}:{self.phase()}"

    def phase(self) -> str:
        return "captain_runoff_speech" if self.is_runoff else "captain_speech"

    def label(self, game: Game) -> Wording:
        return _("Election: the tied speak") if self.is_runoff else _("Election: speeches")

    def facts(self, game: Game) -> Iterator[Fact]:
        yield from Speeches.facts(self, game)
        yield from candidate_marks(game, self.candidates, () if self.is_runoff else self.stood)


@dataclass(frozen=True)
class LastCall(Stage):
    """Having heard every speech, a candidate may still withdraw (退水) before the vote."""

    name = "captain_last_call"
    floor = ELECTION

    candidates: tuple[SeatId, ...]
    stood: tuple[SeatId, ...]

    def holds(self) -> bool:
        return True

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return withdrawal(game, actor, self.candidates)

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        return changed(self, candidates=withdraw(game, actor, self.candidates))

    def finish(self, game: Game) -> None:
        game.do_next(CaptainVote(self.candidates, stood=self.stood))

    def break_off(self, game: Game) -> None:
        adjourn_or_lose(game, Adjourned(self.candidates, self.stood))

    def next_step(self, game: Game) -> Wording:
        return _("Close the withdrawals")

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), SECONDS_TO_WITHDRAW, EVERYONE)

    def label(self, game: Game) -> Wording:
        return _("Election: withdrawals")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        return (_("The speeches are over. Any candidate who withdraws, say so now."),)

    def facts(self, game: Game) -> Iterator[Fact]:
        return candidate_marks(game, self.candidates, self.stood)


@dataclass(frozen=True)
class CaptainVote(show_of_hands.SealedVote):
    name = "captain_vote"
    lines = {"election_tied": _("A tie between %(seats)s. They speak again before a second vote.")}

    candidates: tuple[SeatId, ...]
    is_runoff: bool = False
    sealed: tuple[Ballot, ...] = ()
    stood: tuple[SeatId, ...] = ()

    def owing(self, game: Game) -> tuple[SeatId, ...]:
        if len(still_standing(game, self.candidates)) < 2:
            return ()
        return show_of_hands.yet_to_vote(self.voters(game), self.sealed)

    def voters(self, game: Game) -> tuple[SeatId, ...]:
        left_out = () if game.options.captain_voters == "everyone" else self.stood
        if game.state.penalties:
            left_out += tuple(seat for seat in game.living if game.state.bars(seat, NO_VOTE))
        return tuple([seat for seat in game.living if seat not in left_out])

    def pass_for(self, game: Game, seat: SeatId) -> Self:
        return self.play(game, seat, Move(CAPTAIN_SKIP_VOTE))

    def nominees(self, game: Game) -> tuple[SeatId, ...]:
        return still_standing(game, self.candidates)

    def finish(self, game: Game) -> None:
        leaders = still_standing(game, self.candidates)
        if len(leaders) > 1:
            kind = "election_runoff" if self.is_runoff else "election"
            leaders = count_aloud(game, self.sealed, {}, kind).leaders
        if len(leaders) > 1 and not self.is_runoff:
            game.announce("election_tied", seats=list(leaders))
            game.do_next(Campaign(leaders, is_runoff=True, stood=self.stood, queue=leaders))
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
        abstain = Action(CAPTAIN_SKIP_VOTE, _("Abstain from the election"), minor=True)
        actions = (*game.aim(CAPTAIN_VOTE, _("Vote for captain"), barred), abstain)
        return Prompt(seat, self.key(game), _("Who should be captain?"), actions)

    def timer(self, game: Game) -> Timer:
        return Timer(self.key(game), game.options.vote_time, EVERYONE)

    def phase(self) -> str:
        return "captain_runoff_vote" if self.is_runoff else "captain_vote"

    def label(self, game: Game) -> Wording:
        return _("Election: second vote") if self.is_runoff else _("Election: vote")

    def cue(self, game: Game) -> tuple[Wording, ...]:
        names = tuple(map(Who, still_standing(game, self.candidates)))
        if game.options.captain_voters == "never_stood":
            return (_("Those who did not stand, vote for your captain: %(seats)s.", seats=names),)
        return (_("Everyone, vote for your captain: %(seats)s.", seats=names),)

    def facts(self, game: Game) -> Iterator[Fact]:
        yield from candidate_marks(game, self.candidates, () if self.is_runoff else self.stood)
        yield from show_of_hands.sealed_marks(self.sealed)


def opening_today(game: Game) -> tuple[Stage, ...]:
    """The stage with which today's election opens, if there is one."""
    if left := game.state.adjourned:
        return (Campaign(left.candidates, left.is_runoff, left.stood, queue=left.yet_to_speak),)
    return (Nominations(),) if game.round == 1 and game.options.captain_enabled else ()


def adjourn_or_lose(game: Game, left: Adjourned) -> None:
    # An election held after day 1 has been broken off once already.
    if game.round == 1 and game.options.captain_lost_on_self_reveal == "second":
        game.update(adjourned=left)
        game.announce("election_adjourned")
    else:
        game.announce("badge_lost")


def still_standing(game: Game, candidates: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    return tuple(filter(game.is_alive, candidates))


def withdrawal(game: Game, actor: Actor, candidates: tuple[SeatId, ...]) -> tuple[Prompt, ...]:
    if actor not in still_standing(game, candidates):
        return ()
    confirm = _("Withdraw from the election?")
    action = Action(CAPTAIN_WITHDRAW, _("Withdraw as a candidate"), minor=True, confirm=confirm)
    return (Prompt(actor, "withdraw", _("You are a candidate"), (action,), slot="election"),)


def withdraw(game: Game, seat: SeatId, candidates: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    game.announce("candidate_withdrew", seat=seat)
    return tuple(other for other in candidates if other != seat)


def candidate_marks(
    game: Game, candidates: tuple[SeatId, ...], stood: tuple[SeatId, ...]
) -> Iterator[Fact]:
    for seat in still_standing(game, candidates):
        yield Marked(seat, "candidate", _("Candidate"), EVERYONE)
    if game.options.captain_voters == "never_stood":
        for seat in still_standing(game, stood):
            if seat not in candidates:
                yield Marked(seat, "withdrawn", _("Withdrew: no vote"), EVERYONE)
