"""The figures that a matrix adds up to, and those that a file states."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import Final

from rules.audits.document import Chain, Figure, Mark
from rules.audits.markdown.marks import worst
from rules.audits.vocabulary import folded
from rules.text.normalising import narrowed

PASS_RATE: Final = "pass_rate"
# In the order tried: 通过率 holds 通过, and 测试缺失 holds 缺失.
_LABELS: Final = {
    PASS_RATE: "通过率|passrate",
    "test_gap": "📝|测试缺[失口]|缺少?测试|untested|testgaps?",
    "warn": "⚠|^(语义)?偏差|^deviat|^warn",
    "missing": "❌|^缺失(实现)?数?$|^missing",
    "pass": "✅(?!已修复)|^通过数?$|^pass(ed|ing)?$",
    "total": "交互链(总?数|$)|^总(数|计)$|^total(chains)?$|^chains$",
}
_NUMBER: Final = re.compile(r"[*`~约\s]*+([0-9]{1,9}(?:[.,][0-9]{1,6})?)(?![0-9])")
# As in "~~3~~ 2" and "1 → 0".
_SUPERSEDED: Final = re.compile(
    r"^(?:(?:~~[^~]++~~|[0-9.%]++ *+(?=→|->))\s*+(?:→|->)?\s*+)+(?=\**\d)"
)
_PERCENTAGE: Final = re.compile(r"(?<![0-9.,])([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%")


@dataclass(frozen=True)
class Summary:
    total: int = 0
    passed: int = 0
    warn: int = 0
    missing: int = 0
    test_gap: int = 0
    # Chains that lack an outcome, or have a layer still to review.
    unreviewed: int = 0

    @property
    def counts(self) -> dict[str, int]:
        return {
            "total": self.total,
            "pass": self.passed,
            "warn": self.warn,
            "missing": self.missing,
            "test_gap": self.test_gap,
        }

    @property
    def pass_rate(self) -> float | None:
        """A percentage, to one place."""
        if not self.total:
            return None
        exact = Decimal(100 * self.passed) / self.total
        return float(exact.quantize(Decimal("0.1"), ROUND_HALF_UP))

    def shown(self, key: str) -> str:
        if key != PASS_RATE:
            return str(self.counts[key])
        return "—" if self.pass_rate is None else f"{self.pass_rate:g}%"

    def agrees_with(self, key: str, number: Decimal) -> bool:
        if key != PASS_RATE:
            return number == self.counts[key]
        # To the places that the file gives, whether it rounds or cuts.
        step = Decimal(1).scaleb(int(number.as_tuple().exponent))
        exact = Decimal(100 * self.passed) / (self.total or 1)
        return -step / 2 <= exact - number < step


def outcome(verdict: Mark | None, marks: Collection[Mark]) -> Mark:
    """PASS, WARN or MISSING; UNREVIEWED for a chain of which nothing is known."""
    mark = verdict or (worst(*marks) if marks else Mark.UNREVIEWED)
    return Mark.PASS if mark in (Mark.TEST_GAP, Mark.NOT_APPLICABLE) else mark


def outcome_of(chain: Chain) -> Mark:
    return outcome(chain.verdict, [cell.mark for cell in chain.cells])


def summarise(chains: Iterable[Chain]) -> Summary:
    return add_up((chain.verdict, [cell.mark for cell in chain.cells]) for chain in chains)


def add_up(chains: Iterable[tuple[Mark | None, Collection[Mark]]]) -> Summary:
    """From each chain's verdict and marks."""
    outcomes: Counter[Mark] = Counter()
    test_gap = unreviewed = 0
    for verdict, marks in chains:
        result = outcome(verdict, marks)
        outcomes[result] += 1
        test_gap += Mark.TEST_GAP in marks
        unreviewed += Mark.UNREVIEWED in (result, *marks)
    passed, warn, missing = (outcomes[each] for each in (Mark.PASS, Mark.WARN, Mark.MISSING))
    return Summary(outcomes.total(), passed, warn, missing, test_gap, unreviewed)


def read_figure(figure: Figure) -> tuple[str, Decimal] | None:
    """Which figure a row states, and as what. None for a row about something else."""
    label = re.sub(r"\([^()]*+\)", "", folded(figure.label))
    key = next((key for key, pattern in _LABELS.items() if re.search(pattern, label)), None)
    value = _SUPERSEDED.sub("", narrowed(figure.value))
    found = _PERCENTAGE.search(value) if key == PASS_RATE else None
    if found is None and not (key == PASS_RATE and "/" in value):
        found = _NUMBER.match(value)
    return (key, Decimal(found[1].replace(",", "."))) if key and found else None


def stated_figures(figures: Iterable[Figure]) -> dict[str, tuple[Figure, Decimal]]:
    stated: dict[str, tuple[Figure, Decimal]] = {}
    for figure in figures:
        if found := read_figure(figure):
            stated.setdefault(found[0], (figure, found[1]))
    return stated


def stated_numbers(figures: Iterable[Figure]) -> dict[str, float]:
    return {
        key: float(number) if key == PASS_RATE or number % 1 else int(number)
        for key, (_figure, number) in stated_figures(figures).items()
    }
