"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import random

import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.draws import Draws
from rules.engines.core.prompts import Move
from rules.engines.smashup import questions, stack
from rules.engines.smashup.choosing import card_in
from rules.engines.smashup.game import Game
from tests.rules.engines.smashup.playing import (
    HOWL,
    JUNGLE,
    MATE,
    REX,
    position,
    random_table,
    whole_game,
)

# By the rules these show the viewer something that was hidden, so the twins part there.
TURN_UP_CARDS = {"DRAW_SEEN", "CARDS_DISCARDED", "CARDS_REVEALED", "BASE_REPLACED", "BASES_LAID"}
SEARCHER = "wizard_scry"


def redealt(engine, state, viewer, chance, actor, named):
    """Other hands, every deck and the dice are new. The cards that `actor` names stay put."""
    twin = state.clone()
    twin.draws = Draws(str(chance.random()))
    chance.shuffle(twin.base_deck)
    for seat in twin.seats:
        loose_hand, kept = list(seat.hand), []
        for card in list(seat.hand) if seat.id == viewer else named if seat.id == actor else ():
            if card in loose_hand:
                loose_hand.remove(card)
                kept.append(card)
        loose = loose_hand + seat.deck[seat.revealed :]
        chance.shuffle(loose)
        seat.hand = sorted(kept + loose[: len(loose_hand)])
        seat.deck[seat.revealed :] = loose[len(loose_hand) :]
    if twin.question:
        twin.question, twin.questions_asked = None, twin.questions_asked - 1
        stack.run_on(Game(engine.book, twin))
    return twin


def cards_named(move):
    """As many of each as the hand must hold for the move: `card#2` needs two."""
    values = questions.answer_in(move)
    return [
        card_in(value) for value in values for _copy in range(int(value.partition("#")[2] or 1))
    ]


def seen_by(engine, state, viewer):
    prompts = engine.prompts(state)
    return (
        engine.view(state, viewer),
        [prompt for prompt in prompts if prompt.actor == viewer],
        [(prompt.actor, prompt.key) for prompt in prompts],
        engine.timer(state),
    )


def until_cards_turn_up(step, viewer):
    """The viewer's events, and whether that is all of them."""
    heard = []
    for event in step.events:
        if event.audience.includes(viewer):
            if event.kind in TURN_UP_CARDS:
                return [*heard, event.kind], False
            heard.append(event)
    return heard, True


def searches(*states):
    """Whether a search finds anything is public, and depends on the deck."""
    return any(piece.card == SEARCHER for state in states for piece in state.pieces)


@pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 16), marks=pytest.mark.slow)], ids=str
)
@pytest.mark.slow
def test_redealing_the_hidden_cards_changes_no_view_prompt_or_event(seeds):
    for seed in seeds:
        engine, chance, differed = random_table(seed), random.Random(seed), 0
        for state, prompt, move, step in whole_game(engine, seed):
            named = cards_named(move)
            if move.type == questions.MULLIGAN or SEARCHER in named or searches(state, step.state):
                continue
            viewer = chance.choice([*engine.book.seats, SCREEN])
            twin = redealt(engine, state, viewer, chance, prompt.actor, named)
            differed += [s.hand for s in twin.seats] != [s.hand for s in state.seats]
            assert seen_by(engine, twin, viewer) == seen_by(engine, state, viewer)
            twin_step = engine.apply(twin, prompt.actor, move)
            heard, complete = until_cards_turn_up(step, viewer)
            if not searches(twin_step.state):
                assert until_cards_turn_up(twin_step, viewer) == (heard, complete)
                if complete:
                    after = seen_by(engine, step.state, viewer)
                    assert seen_by(engine, twin_step.state, viewer) == after
        assert differed > 50


def told(engine, state, moves, viewer):
    """All that the viewer sees while p1 makes these moves."""
    seen = []
    for move in moves:
        step = engine.apply(state, "p1", move)
        state = step.state
        heard = [event for event in step.events if event.audience.includes(viewer)]
        seen.append((heard, seen_by(engine, state, viewer)))
    return seen


def choice(card):
    return Move("CHOOSE", {"choice": card})


def test_only_the_drawer_is_told_what_was_drawn():
    games = [position(players={"p1": {"deck": [card] * 2}}) for card in (REX, HOWL)]
    for viewer, alike in [("p2", True), (SCREEN, True), ("p1", False)]:
        first, second = (told(*game, [Move("END_TURN")], viewer) for game in games)
        assert (first == second) is alike


def test_a_window_looks_the_same_whether_or_not_a_special_is_held():
    ready = [{"id": JUNGLE, "minions": [f"p1 {REX}"] * 2}]
    first, second = (
        told(
            *position(players={"p2": {"hand": [held], "deck": [hidden]}}, bases=ready),
            [Move("END_TURN")],
            "p1",
        )
        for held, hidden in [(MATE, "pirate_full_sail"), ("pirate_full_sail", MATE)]
    )
    assert first == second


def test_the_order_that_cards_are_put_back_in_stays_secret():
    deck = [HOWL, HOWL, "pirate_cannon"]
    game = position(players={"p1": {"hand": ["wizard_portal"], "deck": deck}})
    first, second = (
        told(*game, [Move("PLAY:wizard_portal"), choice(top), choice(HOWL)], "p2")
        for top in ("pirate_cannon", HOWL)
    )
    assert first == second


def test_a_search_shows_only_the_card_found():
    first, second = (
        told(
            *position(players={"p1": {"hand": [SEARCHER, held], "deck": [HOWL, hidden]}}),
            [Move(f"PLAY:{SEARCHER}"), choice(HOWL)],
            "p2",
        )
        for held, hidden in [(MATE, "pirate_cannon"), ("pirate_cannon", MATE)]
    )
    assert first == second


def test_the_dm_sees_the_hands_but_no_decks_order():
    first, second = (
        position(players={"p1": {"hand": [MATE], "deck": deck}})
        for deck in ([REX, HOWL], [HOWL, REX])
    )
    view = first[0].view(first[1], DM)
    assert view == second[0].view(second[1], DM)
    assert [held.card.id for held in view.table.hands["p1"]] == [MATE]
