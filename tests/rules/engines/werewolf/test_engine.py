"""What must hold all through any game, checked on seeded random ones."""

import json
import random

import pytest

from rules.engines.core.actors import DM, SCREEN, SYSTEM
from rules.engines.core.draws import Draws
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Refused
from rules.engines.werewolf.content import WerewolfOptions
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.bundled import bundled_boards, bundled_content, bundled_roles
from tests.rules.engines.werewolf.playing import Table, in_chinese

MOST_MOVES = 5000


def random_options(chance):
    options = {}
    for name, info in WerewolfOptions.model_fields.items():
        if choices := WerewolfOptions.about(name).choices:
            options[info.alias] = chance.choice(list(choices))
        elif info.annotation is bool:
            options[info.alias] = chance.random() < 0.5
    return options


def random_table(seed):
    chance = random.Random(seed)
    deal = ["werewolf", *chance.choices(list(bundled_roles()), k=chance.randint(5, 10))]
    chance.shuffle(deal)
    return Table(" ".join(deal), len(deal), seed=str(seed), **random_options(chance))


def random_moves(table, seed, extras=0.0):
    """Yields each actor and move before it is made."""
    chance, draws = random.Random(seed), Draws(str(seed))
    for _ in range(MOST_MOVES):
        if table.result:
            return
        prompts = table.engine.prompts(table.state)
        if chance.random() < extras:
            prompts = table.extras_short_of_ending(chance.choice([DM, *table.owing])) or prompts
        if prompts:
            prompt = chance.choice(prompts)
            actor, (move, draws) = prompt.actor, random_move(prompt, draws)
        else:
            actor, move = SYSTEM, table.engine.due(table.state).move
        yield actor, move
        table.do(actor, move.type, **move.data)
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("board", bundled_boards())
def test_answering_prompts_at_random_finishes_every_board(board):
    cards = bundled_boards()[board].cards
    table, answered = Table(" ".join(cards), len(cards), captainEnabled=True), []
    for actor, _move in random_moves(table, board):
        answered += [(actor, p.key) for p in table.engine.prompts(table.state) if p.actor == actor]
    assert len(set(answered)) == len(answered), "a prompt key was used twice"
    deaths = [event.data["seat"] for event in table.events_of("death_cause")]
    assert sorted(deaths) == sorted(table.dead)
    assert (table.owing, table.timer, table.engine.due(table.state)) == ([], None, None)


@pytest.mark.parametrize("seed", range(10))
def test_any_game_with_corrections_and_forcing_stays_sound(seed):
    table = random_table(seed)
    engine = table.engine
    for actor, move in random_moves(table, seed, extras=0.2):
        stored = json.loads(json.dumps(engine.dump(table.state)))
        assert engine.upgrade(stored) == table.state
        step = engine.apply(table.state, actor, move)
        assert engine.dump(table.state) == stored
        assert engine.apply(engine.upgrade(stored), actor, move) == step
        assert table.owing == [DM] or DM not in table.owing
        assert engine.view(table.state, DM).cue or table.owing == [DM]
    for event in table.events:
        assert json.loads(json.dumps(event.data)) == event.data
        assert "%(" not in in_chinese(engine.describe(event))


@pytest.mark.parametrize("seed", range(6))
def test_at_night_nothing_changes_for_those_asleep(seed):
    table = random_table(seed)
    deal = table.roles_known(DM)
    # These are shown something without owing a move.
    shown = ("witch", "thief", *table.engine.book.hunters)
    told = {seat for seat, role in deal.items() if role in shown}
    before, awake = {}, set()
    for _actor, _move in random_moves(table, seed, extras=0.1):
        if table.phase != "night":
            before = {}
            continue
        seen = {viewer: table.all_seen_by(viewer) for viewer in table.viewers}
        lovers_wake = table.state.round == 1 or table.engine.book.options.lovers_night_chat
        awake |= {*table.owing, *(table.marked("lover") if lovers_wake else ())}
        changed = {viewer for viewer in before if before[viewer] != seen[viewer]}
        assert changed <= awake | (told - set(table.dead))
        before, awake = seen, set(table.owing)


def test_a_seed_fixes_the_deal_and_seeds_differ():
    engine = Werewolf(bundled_content(bundled_boards()["piper-12"].cards, {}))

    def deal(seed):
        return [seat.role.id for seat in engine.view(engine.setup(seed).state, DM).table.seats]

    assert deal("a") == deal("a") != deal("b")
    assert sorted(deal("a")) == sorted(card.value for card in engine.deck())


def test_a_deal_by_hand_must_be_the_decks_cards():
    with pytest.raises(Refused):
        Table("werewolf", 6).engine.setup("seed", ["werewolf"] * 6)


def test_the_big_screen_can_do_nothing():
    assert Table("werewolf").extras(SCREEN) == {}


def test_only_the_options_of_roles_in_the_deck_matter():
    matters = Table("werewolf bodyguard").engine.option_matters
    assert matters("vote_time") and matters("allow_repeated_protect")
    assert not matters("piper_can_recharm")


def test_a_state_from_a_later_release_is_not_misread():
    table = Table("werewolf")
    with pytest.raises(ValueError, match="version 2"):
        table.engine.upgrade({**table.engine.dump(table.state), "version": 2})


@pytest.mark.parametrize(
    ("option", "without", "card"),
    [
        ("dying_shot_optional", "seer", "wolf_king"),
        ("shot_signal", "seer", "hunter"),
        ("hunter_shoot_on_poison", "hunter", "witch"),
        ("guard_witch_interaction", "bodyguard", "witch"),
        ("protect_against_vigilante", "doctor", "vigilante"),
    ],
)
def test_an_option_matters_only_with_the_card_that_it_is_about(option, without, card):
    assert not Table(f"werewolf {without}").engine.option_matters(option)
    assert Table(f"werewolf {without} {card}").engine.option_matters(option)
