"""Each side's win rate when bots play it against random play, beside all-random play.

    python -m benchmarks.werewolf_ai [GAMES]

Every line-up plays the same seeded deals of piper-12 with the default options, in Chinese.
"""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import django
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.self_play import SelfPlay
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.balance.simulation import wilson
from rules.werewolf.bundled import bundled_boards, bundled_content

BOARD = "piper-12"
# The name that each team wins under.
SIDES = {"village": "village", "werewolf": "werewolf", "neutral": "piper"}


def winners(bot_team: str | None, games: int) -> Counter[str]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    translation.activate("zh-hans")
    engine = Werewolf(bundled_content(bundled_boards()[BOARD].cards, {}))
    in_words = partial(word, names={place.id: word(place.label) for place in engine.places()})
    wins: Counter[str] = Counter()
    for number in range(games):
        game = SelfPlay(engine, engine.book.options, in_words, f"measure-{number}")
        seats = [p.id for p in game.state.players if engine.book.configs[p.role].team == bot_team]
        wins[game.play(dict.fromkeys(seats, WerewolfBot())).winner] += 1
    return wins


def rate(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


def main(games: int) -> int:
    """Fails unless each side's interval as bots lies wholly above its interval at random."""
    with ProcessPoolExecutor(len(SIDES) + 1) as pool:
        *as_bots, at_random = pool.map(partial(winners, games=games), [*SIDES, None])
    print("| Side | All random | That side as bots |\n|---|---|---|")
    clear = []
    for side, wins in zip(SIDES.values(), as_bots, strict=True):
        print(f"| {side} | {rate(at_random[side], games)} | {rate(wins[side], games)} |")
        clear.append(wilson(wins[side], games)[0] > wilson(at_random[side], games)[1])
    return 0 if all(clear) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
