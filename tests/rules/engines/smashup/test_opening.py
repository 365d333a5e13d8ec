"""Content, factions, the deal and the mulligan."""

import pytest

from rules.engines.core.actors import DM
from rules.engines.core.prompts import FORCE_STEP, Move
from rules.engines.core.wording import Refused
from rules.engines.smashup import opening
from rules.engines.smashup.content import build_content, build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.game import Game

DECKS = [["tricksters", "dinosaurs"], ["pirates", "wizards"]]


@pytest.mark.parametrize(
    ("decks", "said"),
    [
        (None, "as a list"),
        ("pirates", "as a list"),
        (DECKS[:1], "takes"),
        (DECKS * 3, "takes"),
        ([DECKS[0], ["pirates"]], "two different"),
        ([DECKS[0], ["pirates", "Pirates"]], "two different"),
        ([DECKS[0], ["pirates", "wizards", "wizards"]], "two different"),
        ([DECKS[0], ["pirates", {}]], "two different"),
        ([DECKS[0], "pirates"], "two different"),
        ([DECKS[0], ["pirates", "ninjas"]], "unknown faction"),
    ],
)
def test_decks_that_cannot_be_played_are_refused_with_the_cause(decks, said):
    with pytest.raises(Refused) as refusal:
        build_content(decks, {})
    assert said in refusal.value.text.msgid


def test_faction_names_may_be_typed_in_any_case():
    typed = [[" Tricksters", "DINOSAURS"], ["pirates", "wizards "]]
    assert build_content(typed, {}) == build_content(DECKS, {})


@pytest.mark.parametrize(
    "content", [{}, {"seats": True}, {"seats": "2"}, {"seats": 2, "options": {"cheat": True}}]
)
def test_an_engine_refuses_content_that_cannot_be_played(content):
    with pytest.raises(Refused):
        SmashUp(content)


def test_a_ruling_is_offered_only_where_its_card_may_be_played():
    without = SmashUp(build_content([DECKS[1], DECKS[1]]))
    assert not without.option_matters("block_the_path_binds")
    assert without.option_matters("decision_time")
    for content in (build_content(DECKS), build_draft_content(2)):
        assert SmashUp(content).option_matters("block_the_path_binds")


def test_the_deal_is_five_cards_each_and_one_base_more_than_players():
    engine = SmashUp(build_content([*DECKS, DECKS[0]]))
    states = [engine.setup(str(seed)).state for seed in range(12)]
    assert [(len(seat.hand), len(seat.deck)) for seat in states[0].seats] == [(5, 35)] * 3
    assert len(states[0].bases) == 4
    assert {state.current for state in states} == {"p1", "p2", "p3"}


def test_factions_are_picked_round_the_table_and_back_and_two_players_share_none():
    engine = SmashUp(build_draft_content(2))
    state, pickers = engine.setup("draft").state, []
    first, second = Game(engine.book, state).clockwise()
    while state.phase == "factions":
        (prompt,) = engine.prompts(state)
        pickers.append(prompt.actor)
        choice = prompt.actions[0].fields[0].choices[0].value
        state = engine.apply(state, prompt.actor, Move("CHOOSE", {"choice": choice})).state
    assert pickers == [first, second, second, first]
    assert len({faction for seat in state.seats for faction in seat.factions}) == 4


@pytest.fixture(scope="module")
def only_p1_lacks_minions():
    engine = SmashUp(build_content(DECKS))
    for seed in range(5000):
        game = Game(engine.book, engine.setup(str(seed)).state)
        if opening.may_redraw(game, "p1") and not opening.may_redraw(game, "p2"):
            return engine, game.state
    raise AssertionError("No such deal")


def test_a_hand_with_no_minion_is_shown_and_redrawn_once(only_p1_lacks_minions):
    engine, state = only_p1_lacks_minions
    step = engine.apply(state, "p1", Move("MULLIGAN"))
    before, after = state.seats[0], step.state.seats[0]
    assert all(engine.book.cards[card].power is None for card in before.hand)
    assert (after.discard, after.hand) == (before.hand, sorted(before.deck[:5]))
    assert [e.data["cards"] for e in step.events if e.kind == "CARDS_DISCARDED"] == [before.hand]
    assert [prompt.actor for prompt in engine.prompts(step.state)] == ["p2"]


def test_a_hand_with_a_minion_is_asked_too_but_must_be_kept(only_p1_lacks_minions):
    engine, state = only_p1_lacks_minions
    assert {prompt.actor for prompt in engine.prompts(state)} == {"p1", "p2"}
    with pytest.raises(Refused):
        engine.apply(state, "p2", Move("MULLIGAN"))


def test_forcing_the_mulligan_keeps_every_hand(only_p1_lacks_minions):
    engine, state = only_p1_lacks_minions
    after = engine.apply(state, DM, Move(FORCE_STEP)).state
    assert (after.phase, after.turn, after.seats) == ("play", 1, state.seats)
