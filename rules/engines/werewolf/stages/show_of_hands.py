"""Sealed ballots, and the DM's way of entering a show of hands for many seats at once."""

from collections.abc import Iterator
from typing import Final, Self

from rules.engines.core.actors import DM, Actor, SeatId
from rules.engines.core.events import only
from rules.engines.core.fields import Choice, ChooseMany, PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.values import changed
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf import pack
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import TARGET, Game
from rules.engines.werewolf.stages.base import Stage, current_stage
from rules.engines.werewolf.state import Ballot

DM_NAME_CANDIDATES: Final = "DM_NAME_CANDIDATES"
DM_ENTER_VOTES: Final = "DM_ENTER_VOTES"
DM_REST_VOTE: Final = "DM_REST_VOTE"
DM_REST_ABSTAIN: Final = "DM_REST_ABSTAIN"
DM_PACK_KILL: Final = "DM_PACK_KILL"
RAISED: Final = "seatIds"
SLOT: Final = "hands"


class SealedVote(Stage):
    """Everyone votes at once, and the ballots are shown when all are in."""

    asks_all_alike = True
    sealed: tuple[Ballot, ...]

    def voters(self, game: Game) -> tuple[SeatId, ...]:
        raise NotImplementedError

    def nominees(self, game: Game) -> tuple[SeatId, ...]:
        raise NotImplementedError

    def play(self, game: Game, seat: SeatId, move: Move) -> Self:
        return changed(self, sealed=(*self.sealed, Ballot(seat, move.data.get(TARGET))))

    def extras(self, game: Game, actor: Actor) -> tuple[Prompt, ...]:
        return (votes_offer(game, self.voters(game), self.nominees(game)),) if actor == DM else ()

    def play_extra(self, game: Game, actor: Actor, move: Move) -> Self:
        return changed(self, sealed=entered(game, self.sealed, move))


def candidates_offer(game: Game) -> Prompt:
    raised = _raised(game.living, _("Who has a hand up"))
    action = Action(DM_NAME_CANDIDATES, _("These stand, and nobody else"), (raised,))
    return Prompt(
        DM, f"hands:{current_stage(game.state).key(game)}", _("Show of hands"), (action,), slot=SLOT
    )


def votes_offer(game: Game, voters: tuple[SeatId, ...], nominees: tuple[SeatId, ...]) -> Prompt:
    """Those who have voted stay on offer, so that a slip can be put right."""
    target = PickSeat(TARGET, nominees, label=_("The vote is for"))
    raised = _raised(voters, _("Who votes so"))
    actions = (
        Action(DM_ENTER_VOTES, _("Enter these votes"), (target, raised)),
        Action(DM_REST_VOTE, _("All the rest vote so"), (target,), minor=True),
        Action(DM_REST_ABSTAIN, _("All the rest abstain"), minor=True),
    )
    return Prompt(
        DM, f"hands:{current_stage(game.state).key(game)}", _("Show of hands"), actions, slot=SLOT
    )


def pack_offer(game: Game) -> Prompt:
    target = PickSeat(TARGET, *game.targets(pack.barred(game)), label=_("The pack points at"))
    action = Action(DM_PACK_KILL, _("Enter for the whole pack"), (target,))
    return Prompt(
        DM, f"hands:{current_stage(game.state).key(game)}", _("Show of hands"), (action,), slot=SLOT
    )


def entered(game: Game, sealed: tuple[Ballot, ...], move: Move) -> tuple[Ballot, ...]:
    """The ballots after one of the moves of `votes_offer`."""
    voters = (
        move.data[RAISED] if move.type == DM_ENTER_VOTES else current_stage(game.state).owing(game)
    )
    kept = [ballot for ballot in sealed if ballot.voter not in voters]
    target = move.data.get(TARGET)
    # "All the rest" does not have the target vote for itself.
    spared = target if move.type == DM_REST_VOTE else None
    return (*kept, *(Ballot(voter, None if voter == spared else target) for voter in voters))


def yet_to_vote(voters: tuple[SeatId, ...], sealed: tuple[Ballot, ...]) -> tuple[SeatId, ...]:
    voted = {ballot.voter for ballot in sealed}
    return tuple([seat for seat in voters if seat not in voted])


def sealed_marks(sealed: tuple[Ballot, ...]) -> Iterator[Fact]:
    for ballot in sealed:
        label = _("Votes for %(seat)s", seat=Who(ballot.target)) if ballot.target else _("Abstains")
        yield Marked(ballot.voter, "sealed_vote", label, only(ballot.voter))


def _raised(seats: tuple[SeatId, ...], label: Wording) -> ChooseMany:
    return ChooseMany(RAISED, tuple(Choice(seat, Who(seat)) for seat in seats), label)
