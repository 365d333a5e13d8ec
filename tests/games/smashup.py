"""Hosted games of Smash Up that start from a known position."""

from rules.engines.core.engine import Step
from rules.engines.smashup import stack
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.position import Position, lay_out

DECKS = [["tricksters", "dinosaurs"], ["pirates", "wizards"]]


def start_at(start_game, monkeypatch, **given):
    def setup(engine, seed, deal=None):
        game = lay_out(engine.book, Position.model_validate(given), seed)
        stack.run_on(game)
        return Step(game.state, game.events)

    monkeypatch.setattr(SmashUp, "setup", setup)
    return start_game(game="smashup", decks=DECKS)
