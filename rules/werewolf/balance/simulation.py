"""Playing a board many times with nobody at the table, and counting how the games end."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final

from django.utils import translation

from rules.common.translation import word
from rules.engines.core.self_play import SelfPlay
from rules.engines.core.wording import _
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from rules.engines.werewolf.game import Rulebook
from rules.engines.werewolf.victory import side_name, sides_of, survivors_of

# Bots read each other's speeches, so a seed's games would otherwise follow the caller's language.
TABLE_LANGUAGE = "zh-hans"


@dataclass
class Totals:
    wins: Counter[str] = field(default_factory=Counter)
    # By the day on which the game ended.
    days: Counter[int] = field(default_factory=Counter)
    # By role, the games in which a holder won by surviving, beside whoever ended them.
    survived: Counter[str] = field(default_factory=Counter)

    @classmethod
    def load(cls, stored: Mapping[str, Mapping[str, int]]) -> "Totals":
        days = Counter({int(day): count for day, count in stored["days"].items()})
        return cls(Counter(stored["wins"]), days, Counter(stored.get("survived")))

    def dump(self) -> dict[str, dict[str, int]]:
        days = {str(day): count for day, count in sorted(self.days.items())}
        return {
            "wins": dict(sorted(self.wins.items())),
            "days": days,
            "survived": dict(sorted(self.survived.items())),
        }

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.wins + other.wins, self.days + other.days, self.survived + other.survived
        )

    def figures(self, book: Rulebook) -> dict[str, Any]:
        """As JSON, in the active language. A side that never won is listed too."""
        games = self.wins.total()
        names = {side: side_name(book, side) for side in [*sides_of(book), *sorted(self.wins)]}
        for role in survivors_of(book):
            names[role] = _(
                "%(role)s (wins with any side, by surviving)", role=side_name(book, role)
            )
        total_days = sum(day * count for day, count in self.days.items())
        return {
            "games": games,
            **self.dump(),
            "sides": [self._side(side, word(name)) for side, name in names.items() if games],
            "mean_days": total_days / games if games else None,
        }

    def _side(self, side: str, name: str) -> dict[str, Any]:
        wins, games = self.wins[side] + self.survived[side], self.wins.total()
        low, high = wilson(wins, games)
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

    def play(self, number: int, tally: Totals, pause: Callable[[], None] | None = None) -> None:
        """Raises what `SelfPlay.play` does."""
        game = SelfPlay(self.engine, self.engine.book.options, self._word, f"{self.seed}:{number}")
        with translation.override(TABLE_LANGUAGE):
            result = game.play(self.bots, pause)
        tally.wins[result.winner] += 1
        won = {player.role for player in game.state.players if player.id in result.winning_seats}
        tally.survived.update(role for role in survivors_of(self.engine.book) if role in won)
        tally.days[game.state.round] += 1


Z_95: Final = 1.96


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest near 0% and 100%."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    low, high = (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)
    return max(low, 0.0), min(high, 1.0)
