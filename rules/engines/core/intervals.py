"""How far a rate measured over some games can be trusted."""

import math
from typing import Final

Z_95: Final = 1.96


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest near 0% and 100%."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    low, high = (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)
    return max(low, 0.0), min(high, 1.0)
