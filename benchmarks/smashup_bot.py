"""How often the Smash Up bot beats random players, and how long it thinks.

Run as `python -m benchmarks.smashup_bot [GAMES [SEATS]]`.
"""

import statistics
import sys
import time

from rules.engines.core.bot import Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.prompts import Move
from rules.engines.core.self_play import SelfPlay
from rules.engines.smashup.bot.player import SmashUpBot
from rules.engines.smashup.content import build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.werewolf.balance.simulation import wilson


class TimedBot(SmashUpBot):
    def __init__(self) -> None:
        self.milliseconds: list[float] = []

    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        began = time.process_time()
        move = super().decide(sight, turn, draws)
        self.milliseconds.append(1000 * (time.process_time() - began))
        return move


def main(games: int = 200, seats: int = 2) -> None:
    engine, bot, wins = SmashUp(build_draft_content(seats)), TimedBot(), 0
    for seed in range(games):
        seat = engine.book.seats[seed % seats]
        result = SelfPlay(engine, engine.book.options, str, str(seed)).play({seat: bot})
        wins += result.winner == seat
    low, high = wilson(wins, games)
    print(f"{seats} seats: won {wins} of {games}, 95% interval {low:.1%} to {high:.1%}")
    median, most = statistics.median(bot.milliseconds), max(bot.milliseconds)
    print(f"CPU a move: median {median:.1f} ms, most {most:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
