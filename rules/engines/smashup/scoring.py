"""The scoring phase, with its two windows."""

from dataclasses import replace
from operator import itemgetter

from rules.engines.core.actors import SeatId
from rules.engines.core.events import EVERYONE
from rules.engines.smashup import board, piles, playing
from rules.engines.smashup.effects import GainPoints
from rules.engines.smashup.factions import FACTION_OF
from rules.engines.smashup.game import Game, Handlers
from rules.engines.smashup.selectors import Kind
from rules.engines.smashup.state import Allowance, Frame, PendingQuestion, Scope
from rules.engines.smashup.steps import (
    AwardPlaces,
    OfferSpecial,
    OpenWindow,
    ReplaceBase,
    ScoreBases,
)
from rules.engines.smashup.triggers import AfterScoring, BeforeScoring, Scoring, WhenScoring


def _score_bases(game: Game, step: ScoreBases, scope: Scope) -> None:
    state, power = game.state, board.powers(game)
    # Once a turn for each base: enough First Mates could otherwise sail round the deck for ever.
    ready = tuple(
        base
        for base in state.bases
        if base not in state.scored and board.is_ready_to_score(game, base, power)
    )
    state.phase, state.allowances = "score", []
    if len(ready) > 1:
        ready = game.ask(PendingQuestion(state.current, "score", "base", ready))
    if ready:
        state.scoring = ready[0]
        state.scored.append(state.scoring)
        game.emit("SCORING_STARTED", EVERYONE, base=state.scoring)
        before, after = OpenWindow(BeforeScoring()), OpenWindow(AfterScoring())
        game.then(before, AwardPlaces(), after, ReplaceBase(), step)


def _queue(game: Game, moment: type[Scoring]) -> None:
    base = game.state.scoring
    for trigger, effect, scope in board.in_play(game, moment):
        if base in board.bases(game, trigger.at, scope):
            game.state.triggers.append(Frame(effect, replace(scope, that_base=base)))


def _open_window(game: Game, step: OpenWindow, scope: Scope) -> None:
    _queue(game, type(step.window))
    game.then(OfferSpecial(step.window, game.state.current))


def _offer_special(game: Game, step: OfferSpecial, scope: Scope) -> None:
    if step.passes == len(game.state.seats):
        return
    specials, chosen = game.book.specials(type(step.window)), None
    if _might_hold(game, step.seat, specials):
        allowed = [Allowance(kind) for kind in Kind]
        topic = "before_scoring" if isinstance(step.window, BeforeScoring) else "after_scoring"
        chosen = playing.offer_hand(game, step.seat, topic, allowed, specials)
    passes = 0 if chosen else step.passes + 1
    game.then(OfferSpecial(step.window, game.clockwise(step.seat)[1], passes))
    if chosen:
        playing.play(game, step.seat, *chosen)


def _might_hold(game: Game, seat_id: SeatId, specials: list[str]) -> bool:
    """Whether the seat could hold a Special, by public facts: being asked must not leak a hand."""
    seat = game.seat(seat_id)
    return bool(seat.hand) and any(
        FACTION_OF[card] in seat.factions
        and seat.discard.count(card) < game.book.cards[card].copies
        for card in specials
    )


def _award_places(game: Game, step: AwardPlaces, scope: Scope) -> None:
    state = game.state
    base = game.book.bases[state.scoring]
    totals = board.totals(game, base.id, board.powers(game))
    ranking = board.ranking(totals)
    state.base_winners = [seat for seat, place in ranking.items() if place == 1]
    places = []
    for seat, place in sorted(ranking.items(), key=itemgetter(1)):
        points = base.award(place)
        game.seat(seat).vp += points
        places.append({"seat": seat, "place": place, "power": totals[seat], "vp": points})
    game.emit("BASE_SCORED", EVERYONE, base=state.scoring, places=places)
    _queue(game, WhenScoring)


def _gain_points(game: Game, effect: GainPoints, scope: Scope) -> None:
    if points := board.amount(game, effect.amount, scope):
        for seat in board.players(game, effect.who, scope):
            game.seat(seat).vp += points
            game.emit("VP_AWARDED", EVERYONE, seat=seat, amount=points, by=scope.card)


def _replace_base(game: Game, step: ReplaceBase, scope: Scope) -> None:
    state, old = game.state, game.state.scoring
    for action in game.attached():
        if action.base == old:
            piles.detach(game, action, "scored")
    for minion in game.minions(old):
        piles.put_away(game, minion)
    if not state.base_deck:
        state.base_deck, state.base_discard = piles.shuffled(game, state.base_discard), []
    new = state.base_deck.pop(0)
    state.bases[state.bases.index(old)] = new
    state.base_discard.append(old)
    state.lowered.pop(old, None)
    state.scoring, state.base_winners = "", []
    game.emit("BASE_REPLACED", EVERYONE, base=old, new=new)


HANDLERS: Handlers = {
    ScoreBases: _score_bases,
    OpenWindow: _open_window,
    OfferSpecial: _offer_special,
    AwardPlaces: _award_places,
    GainPoints: _gain_points,
    ReplaceBase: _replace_base,
}
