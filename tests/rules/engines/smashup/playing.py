"""Ways to play Smash Up in tests."""

from collections import Counter

from rules.engines.core.draws import Draws
from rules.engines.core.prompts import Move
from rules.engines.core.self_play import random_move
from rules.engines.smashup import stack
from rules.engines.smashup.bases import BASES
from rules.engines.smashup.content import build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.factions import FACTIONS
from rules.engines.smashup.position import Position, lay_out
from rules.engines.smashup.scenario import run_scenario

MOST_MOVES = 3000
JUNGLE, LIBRARY, MOTHERSHIP = "base_the_jungle", "base_great_library", "base_the_mothership"
REX, HOWL, MATE = "dino_king_rex", "dino_howl", "pirate_first_mate"


def holds(given, moves, replacing=(), **expect):
    outcome = run_scenario({"given": given, "moves": moves, "expect": expect}, replacing)
    assert (outcome.error, outcome.failures) == ("", [])
    return outcome


def position(replacing=(), **given):
    """An engine, and its state at the start of p1's turn."""
    laid = Position.model_validate(given)
    engine = SmashUp(build_draft_content(laid.seats), replacing)
    game = lay_out(engine.book, laid, "test")
    stack.run_on(game)
    return engine, game.state


def random_table(seed):
    """Seeds run through every table size and every pair of rulings."""
    options = {
        "blockThePathBinds": ("everyone", "opponents")[seed % 2],
        "payThePiperDiscard": ("chosen", "random")[seed // 2 % 2],
    }
    return SmashUp(build_draft_content(2 + seed % 3, options))


def first_move(prompt, draws):
    """What a client sends that takes the first of everything in the schema."""
    action, data = prompt.actions[0], {}
    for name, rules in action.schema()["properties"].items():
        many = rules["type"] == "array"
        data[name] = rules["items"]["enum"][: rules["minItems"]] if many else rules["enum"][0]
    return Move(action.type, data), draws


def whole_game(engine, seed, player=random_move):
    """Yields (state before, prompt, move, step) for each move, and fails if there is no end."""
    state, draws = engine.setup(str(seed)).state, Draws(f"players {seed}")
    for _move in range(MOST_MOVES):
        if engine.result(state):
            return
        prompt = engine.prompts(state)[0]
        move, draws = player(prompt, draws)
        step = engine.apply(state, prompt.actor, move)
        yield state, prompt, move, step
        state = step.state
    raise AssertionError(f"Game {seed} does not end")


def assert_every_card_is_accounted_for(state):
    if state.phase == "factions":
        return
    for seat in state.seats:
        in_play = [piece.card for piece in state.pieces if piece.owner == seat.id]
        dealt = [card for faction in seat.factions for card in FACTIONS[faction].deck]
        assert sorted(seat.hand + seat.deck + seat.discard + in_play) == sorted(dealt)
    assert Counter(state.bases + state.base_deck + state.base_discard) == Counter(list(BASES))
    assert len(state.bases) == len(state.seats) + 1
    base_of = {piece.uid: piece.base for piece in state.pieces}
    for piece in state.pieces:
        assert piece.base in state.bases or (not piece.base and state.question.topic != "turn")
        assert not piece.host or base_of[piece.host] == piece.base
