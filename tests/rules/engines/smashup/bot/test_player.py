import pytest

from rules.common.translation import word
from rules.engines.core.bot import Turn, sight_of
from rules.engines.core.draws import Draws
from rules.engines.core.self_play import SelfPlay
from rules.engines.smashup import board
from rules.engines.smashup.bot.guard import READS_ITS_HAND
from rules.engines.smashup.bot.imagining import imagine
from rules.engines.smashup.bot.player import SmashUpBot
from rules.engines.smashup.content import build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.factions import CARDS
from rules.engines.smashup.game import Game
from rules.engines.smashup.position import snapshot
from rules.werewolf.balance.simulation import wilson
from tests.rules.engines.smashup.playing import (
    JUNGLE,
    LIBRARY,
    MATE,
    MOTHERSHIP,
    REX,
    position,
    random_table,
    whole_game,
)

BOT = SmashUpBot()
GNOME, WENCH, MAGE = "trickster_gnome", "pirate_saucy_wench", "wizard_enchantress"


def sight(engine, state, seat="p1", events=()):
    options = engine.book.options
    return sight_of(
        engine, state, seat, options=options, events=events, computer_seats=[seat], word=word
    )


def turn_of(hand, *bases, vp=0, **given):
    """The table once the bot has played p1's turn, and every choice in it."""
    engine, state = position(players={"p1": {"hand": hand}, "p2": {"vp": vp}}, bases=bases, **given)
    events = []
    while state.turn == 1 and not state.winner:
        [prompt] = engine.prompts(state)
        move = BOT.decide(sight(engine, state, prompt.actor, events), Turn(prompt), Draws("bot"))
        step = engine.apply(state, prompt.actor, move)
        state, events = step.state, [*events, *step.events]
    return snapshot(Game(engine.book, state))


def at(base, *minions, actions=()):
    return {"id": base, "minions": minions, "actions": actions}


def test_it_breaks_a_contested_base_when_that_wins_it():
    after = turn_of([WENCH], at(JUNGLE, "p1 pirate_buccaneer", "p2 pirate_king"))
    assert after["players"]["p1"]["vp"] == 2


def test_it_does_not_break_a_base_for_another_players_win():
    after = turn_of([GNOME], at(LIBRARY, *[f"p2 {REX}"] * 3), vp=12)
    assert (after["winner"], after["players"]["p2"]["vp"]) == ("", 12)
    assert GNOME not in after["players"]["p1"]["hand"]


def test_it_keeps_a_boost_until_it_breaks_a_base():
    boost = "dino_augmentation"
    assert boost in turn_of([boost], at(JUNGLE, f"p1 {REX}"))["players"]["p1"]["hand"]
    assert turn_of([boost], at(JUNGLE, f"p1 {REX}", f"p2 {MAGE}"))["players"]["p1"]["vp"] == 2


@pytest.mark.parametrize("card", ["pirate_cannon", "pirate_broadside", "pirate_powderkeg", WENCH])
def test_it_does_not_destroy_its_own_minions_for_nothing(card):
    after = turn_of([card], at(LIBRARY, f"p1 {MAGE}", f"p1 {MAGE}", f"p2 {GNOME}"))
    assert MAGE not in after["players"]["p1"]["discard"]


@pytest.mark.parametrize("card", ["pirate_cannon", "pirate_broadside"])
def test_it_sees_a_card_with_several_choices_through(card):
    library, ship = at(LIBRARY, f"p1 {MAGE}"), at(MOTHERSHIP, f"p1 {MAGE}", *[f"p2 {MATE}"] * 2)
    players = turn_of([card], library, ship)["players"]
    assert (players["p1"]["discard"], players["p2"]["discard"]) == ([card], [MATE, MATE])


def test_it_disenchants_only_what_is_not_its_own():
    card, mist = "trickster_disenchant", "trickster_enshrouding_mist"
    assert turn_of([card], at(JUNGLE, actions=[f"p1 {mist}"]))["players"]["p1"]["discard"] == []
    both = at(JUNGLE, actions=[f"p1 {mist}", f"p2 {mist}"])
    assert turn_of([card], both)["bases"][JUNGLE]["actions"] == [f"p1 {mist}"]


def test_it_keeps_a_good_minion_out_of_a_trap():
    trapped = at(MOTHERSHIP, actions=["p2 trickster_flame_trap"])
    assert turn_of([REX], trapped)["players"]["p1"]["discard"] == []


def test_it_takes_an_extra_play_only_with_a_card_for_it():
    summon = "wizard_summon"
    assert summon in turn_of([summon, GNOME])["players"]["p1"]["hand"]
    assert turn_of([summon, GNOME, WENCH])["players"]["p1"]["hand"] == [REX, REX]


def test_it_saves_a_minion_from_a_base_that_has_scored():
    after = turn_of([], at(JUNGLE, f"p1 {REX}", f"p1 {MATE}", f"p2 {GNOME}"))
    assert after["players"]["p1"]["discard"] == [REX]


def test_it_discards_its_weakest_cards():
    assert turn_of(["dino_howl"] * 10)["players"]["p1"]["discard"] == ["dino_howl"] * 2


def test_the_game_that_it_imagines_has_the_real_powers_and_pile_sizes():
    engine = random_table(5)
    for state, prompt, _move, _step in whole_game(engine, 5):
        if state.turn and state.questions_asked % 5 == 0:
            imagined = imagine(sight(engine, state, prompt.actor), Draws("bot"))
            assert board.powers(imagined) == board.powers(Game(engine.book, state))
            for guess, real in zip(imagined.state.seats, state.seats, strict=True):
                assert len(guess.hand) == len(real.hand)
                assert sorted(guess.hand + guess.deck) == sorted(real.hand + real.deck)


def test_a_model_is_told_its_own_hand_and_the_table_but_no_other_hand():
    hands = {"p1": {"hand": [GNOME]}, "p2": {"hand": [WENCH]}}
    engine, state = position(players=hands, bases=[at(JUNGLE, f"p2 {MATE}")])
    seen = sight(engine, state)
    told = BOT.briefing(seen, Turn(seen.prompts[0]))
    shown = {card for card in (GNOME, MATE, WENCH, REX) if word(CARDS[card].name) in told}
    assert shown == {GNOME, MATE}
    assert word(CARDS[GNOME].text) in told


@pytest.mark.parametrize(
    ("line", "objection"),
    [
        ("我手里还有一张侏 儒。", READS_ITS_HAND),
        ("I hold two GNOMES", READS_ITS_HAND),
        ("Next comes trickster_gnome", READS_ITS_HAND),
        ("还有Ｋｉｎｇ-Ｒｅｘ呢", READS_ITS_HAND),
        ("你的大副跑得真快。", ""),
        ("A gnomelike move.", ""),
    ],
)
def test_it_does_not_read_its_hand_aloud(line, objection):
    engine, state = position(players={"p1": {"hand": [GNOME, REX]}})
    assert BOT.objection(sight(engine, state), line) == objection


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_table_of_bots_finishes_with_only_legal_moves(seed):
    engine = random_table(seed)
    game = SelfPlay(engine, engine.book.options, str, str(seed))
    assert game.play(dict.fromkeys(engine.book.seats, BOT)).winner


@pytest.mark.slow
def test_it_clearly_beats_random_play():
    engine, wins = SmashUp(build_draft_content(2)), 0
    for seed in range(20):
        seat = engine.book.seats[seed % 2]
        game = SelfPlay(engine, engine.book.options, str, str(seed))
        wins += game.play({seat: BOT}).winner == seat
    assert wilson(wins, 20)[0] > 0.7
