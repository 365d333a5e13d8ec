"""Playing a board many times with nobody at the table, and counting how the games end."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.utils import translation

from rules.engines.core.intervals import wilson
from rules.engines.core.self_play import SelfPlay
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.rulebook import Rulebook
from rules.engines.werewolf.sides import side_name, sides_of
from rules.wording import word

# Bots read each other's speeches, so a seed's games would otherwise follow the caller's language.
TABLE_LANGUAGE = "zh-hans"


@dataclass
class Tally:
    wins: Counter[str] = field(default_factory=Counter)
    # By the day on which the game ended.
    days: Counter[int] = field(default_factory=Counter)

    @classmethod
    def load(cls, stored: Mapping[str, Mapping[str, int]]) -> "Tally":
        return cls(Counter(stored["wins"]), Counter({int(d): n for d, n in stored["days"].items()}))

    def dump(self) -> dict[str, dict[str, int]]:
        days = {str(day): count for day, count in sorted(self.days.items())}
        return {"wins": dict(sorted(self.wins.items())), "days": days}

    def figures(self, book: Rulebook) -> dict[str, Any]:
        """As JSON, in the active language. A side that never won is listed too."""
        games = self.wins.total()
        sides = dict.fromkeys([*sides_of(book), *sorted(self.wins)]) if games else {}
        total_days = sum(day * count for day, count in self.days.items())
        return {
            "games": games,
            **self.dump(),
            "sides": [self._side(book, side, games) for side in sides],
            "mean_days": total_days / games if games else None,
        }

    def _side(self, book: Rulebook, side: str, games: int) -> dict[str, Any]:
        wins = self.wins[side]
        low, high = wilson(wins, games)
        name = word(side_name(book, side))
        return {
            "id": side,
            "name": name,
            "wins": wins,
            "rate": wins / games,
            "low": low,
            "high": high,
        }


class Simulation:
    """Game `number` of a seed is the same game whenever and wherever it is played."""

    def __init__(self, content: Mapping[str, Any], players: str, seed: str) -> None:
        self.engine, self.seed = Werewolf(content), seed
        self.bots = dict.fromkeys(self.engine.book.seats if players == "ai" else (), WerewolfBot())
        with translation.override(TABLE_LANGUAGE):
            names = {place.id: word(place.label) for place in self.engine.places()}
        self._word = partial(word, names=names)

    def play(self, number: int, tally: Tally, pause: Callable[[], None] | None = None) -> None:
        """Raises what `SelfPlay.play` does."""
        game = SelfPlay(self.engine, self.engine.book.options, self._word, f"{self.seed}:{number}")
        with translation.override(TABLE_LANGUAGE):
            winner = game.play(self.bots, pause).winner
        tally.wins[winner] += 1
        tally.days[game.state.round] += 1
