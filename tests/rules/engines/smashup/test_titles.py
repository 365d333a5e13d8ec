"""A question says what it is about."""

import pytest
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.prompts import Move
from tests.rules.engines.smashup.playing import HOWL, JUNGLE, LIBRARY, MATE, REX, position

END_TURN = Move("END_TURN")
BASES = [
    {"id": JUNGLE, "minions": [f"p1 {MATE}", f"p2 {MATE}", f"p2 {MATE}"]},
    {"id": LIBRARY, "minions": [f"p1 {REX}"], "actions": ["p2 trickster_pay_the_piper"]},
]
READY = {"id": JUNGLE, "minions": [f"p1 {REX}"] * 2}


def choice(value):
    return Move("CHOOSE", {"choice": value})


def asked(moves, **given):
    """The title and hint in English, and the base that the view says they concern."""
    engine, state = position(**given)
    for move in moves:
        state = engine.apply(state, "p1", move).state
    (prompt,) = engine.prompts(state)
    with translation.override("en"):
        return word(prompt.title), word(prompt.hint), engine.view(state, "p2").table.waiting.base


def after_playing(card, at, *answers):
    moves = [Move(f"PLAY:{card}", {"base": at}), *map(choice, answers)]
    player = {"hand": [card, HOWL, REX], "deck": [HOWL, "pirate_cannon", "wizard_scry"]}
    return asked(moves, players={"p1": player}, bases=BASES)


@pytest.mark.parametrize(
    ("play", "title", "base"),
    [
        (("pirate_broadside", ""), "Broadside: Choose a base", ""),
        (("pirate_broadside", "", JUNGLE), "Broadside, at Jungle Oasis: Choose a player", JUNGLE),
        (("dino_rampage", ""), "Rampage: Choose a minion", ""),
        (
            ("pirate_saucy_wench", JUNGLE),
            "Saucy Wench, at Jungle Oasis: Choose what to destroy",
            JUNGLE,
        ),
        ((MATE, LIBRARY), "Pay the Piper, at Great Library: Choose what to discard", LIBRARY),
        (
            ("trickster_block_the_path", JUNGLE),
            "Block the Path, at Jungle Oasis: Name a faction",
            JUNGLE,
        ),
        (
            ("pirate_sea_dogs", "", "pirates", JUNGLE),
            "Sea Dogs, at Jungle Oasis: Move to which base?",
            JUNGLE,
        ),
        (("wizard_portal", "", HOWL), "Portal: Which card is number 2 from the top?", ""),
    ],
)
def test_a_question_names_its_card_and_its_base(play, title, base):
    worded, _hint, concerned = after_playing(*play)
    assert (worded, concerned) == (title, base)


def test_a_later_question_recalls_the_faction_named():
    _title, hint, _base = after_playing("pirate_sea_dogs", "", "pirates")
    assert hint.startswith("Named: Pirates.")


def test_a_window_names_the_base_that_scores():
    title, _hint, base = asked([END_TURN], players={"p1": {"hand": [MATE]}}, bases=[READY])
    assert (title, base) == ("Before Jungle Oasis scores: play a Special?", JUNGLE)


def test_an_ability_in_a_window_names_the_base_that_scores_and_not_its_own():
    bases = [READY, {"id": LIBRARY, "minions": ["p1 pirate_king"]}]
    title, _hint, base = asked([END_TURN], bases=bases)
    assert (title, base) == ("Pirate King, as Jungle Oasis scores: Use this ability?", JUNGLE)
