"""What a season can give points for, and what one seat earns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from games.registry import GAMES
from games.seasons.models import SeatResult
from rules.engines.core.wording import Refused, Wording, _

MOST_POINTS = 1000
HUNDREDTH = Decimal("0.01")
DEFAULTS = {"win": 3, "loss": 0, "award": 1, "penalty": -1}


@dataclass(frozen=True, slots=True)
class Rule:
    # Such as "werewolf.win.village".
    key: str
    game: str
    kind: str
    label: Wording

    @property
    def default(self) -> int:
        return DEFAULTS[self.kind]


@cache
def rules() -> Mapping[str, Rule]:
    return {rule.key: rule for game in GAMES for rule in _rules_of(game)}


def _rules_of(game: str) -> Iterator[Rule]:
    engine = GAMES[game].engine
    for side, label in engine.sides.items():
        win = _("A win: %(side)s", side=label) if len(engine.sides) > 1 else _("A win")
        yield Rule(f"{game}.win.{side}", game, "win", win)
    yield Rule(f"{game}.loss", game, "loss", _("A loss"))
    for kind, labels in (("award", engine.awards), ("penalty", engine.penalties)):
        for name, label in labels.items():
            yield Rule(f"{game}.{kind}.{name}", game, kind, label)


def in_full(points: Mapping[str, float]) -> dict[str, float]:
    """With the default for each rule that has no value."""
    return {key: points.get(key, rule.default) for key, rule in rules().items()}


def checked(points: Mapping[str, float]) -> dict[str, float]:
    """Raises Refused."""
    for key, value in points.items():
        if key not in rules():
            raise Refused(_("A season gives no points for “%(key)s”", key=ascii(key[:60])[1:-1]))
        if amount(value) > 0 and rules()[key].kind == "penalty":
            label = rules()[key].label
            raise Refused(_("“%(rule)s” is a penalty, so give it 0 or less", rule=label))
    return {key: as_number(amount(value)) for key, value in points.items()}


def amount(value: float) -> Decimal:
    """Exact, so that running totals never drift. Raises Refused."""
    exact = Decimal(str(value))
    if not exact.is_finite() or abs(exact) > MOST_POINTS or exact != exact.quantize(HUNDREDTH):
        raise Refused(
            _("Points go from -%(most)s to %(most)s, with at most two decimals", most=MOST_POINTS)
        )
    return exact


def as_number(points: Decimal) -> float:
    """3 and not 3.00, on a page and in JSON."""
    return int(points) if points == int(points) else float(points)


def earned(points: Mapping[str, float], game: str, seat: SeatResult) -> Decimal:
    due = [("win", f"win.{seat.side}") if seat.won else ("loss", "loss")]
    due += [("award", f"award.{name}") for name in seat.awards]
    due += [("penalty", f"penalty.{name}") for name in seat.penalties]
    values = (points.get(f"{game}.{key}", DEFAULTS[kind]) for kind, key in due)
    return sum((Decimal(str(value)) for value in values), Decimal(0))


def labels(game: str, kind: str, names: Sequence[str]) -> list[Wording]:
    """Of a seat's awards or penalties."""
    found = (rules().get(f"{game}.{kind}.{name}") for name in names)
    return [rule.label if rule else name for rule, name in zip(found, names, strict=True)]
