"""The limits that a text sets: on a minion's power, and on how many may be chosen."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from rules.audits.checks.card_text.passage import CLAUSE_ENDS, Passage
from rules.audits.checks.card_text.senses import Sense as S

_POSTFIXES: Final = {S.OR_LESS: S.AT_MOST, S.OR_MORE: S.AT_LEAST}
_MIRRORED: Final = {
    S.ABOVE: S.BELOW,
    S.AT_LEAST: S.AT_MOST,
    S.BELOW: S.ABOVE,
    S.AT_MOST: S.AT_LEAST,
}
# As in 最多消灭两个 and 至多你的两个.
_BEFORE_A_COUNT: Final = (S.DESTROY, S.MOVE, S.CHOOSE, S.MAY, S.EXTRA, S.PLAY, S.YOUR, S.YOURS)
_OF_STRENGTH: Final = re.compile("weak|strong|弱|强")


class Measure(Enum):
    THIS = auto()
    COUNT = auto()
    ANOTHER_MINION = auto()


@dataclass(frozen=True)
class Bound:
    # BELOW, AT_MOST, ABOVE or AT_LEAST.
    relation: S
    # None if the text leaves it to be understood.
    limit: int | Measure | None


class Bounds:
    def __init__(self, text: Passage) -> None:
        self.text = text
        self.on_power: list[Bound] = []
        self.up_to: list[int] = []
        # The places of numbers that are limits, and of the words that say which minions to count.
        self.numbers: set[int] = set()
        self.counting: set[int] = set()
        read: set[int] = set()
        for at in text.find(*_MIRRORED, *_POSTFIXES):
            number = self._number_of(at)
            if number is not None and self._is_of_things(at, number):
                if text.sense(at) in (S.AT_MOST, S.OR_LESS) and at not in text.conditions:
                    self.up_to.append(number)
            elif self._is_of_power(at) and (number is not None or at not in read):
                self._add(at, number)
                # 比它更低 is one comparison.
                read |= set(text.around(at))

    def _number_of(self, at: int) -> int | None:
        text, near = self.text, [at + 1]
        if text.sense(at) in _POSTFIXES:
            near = [at - 1, at - 2] if text.sense(at - 1) is S.POWER else [at - 1]
        elif text.sense(at + 1) is S.POWER and not text.is_chinese:
            near = [at + 2]
        elif text.sense(at + 1) in _BEFORE_A_COUNT and not text.has(S.POWER, among=text.before(at)):
            return next(iter(text.find(S.SO_MANY, among=text.after(at))), None)
        elif text.sense(at - 1) is S.NUMBER and text.sense(at + 1) is not S.NUMBER:
            near = [at - 1]
        kinds = (
            [S.NUMBER] if S.POWER in map(text.sense, (at - 1, at + 1)) else [S.NUMBER, S.SO_MANY]
        )
        return next(iter(text.find(*kinds, among=near)), None)

    def _is_of_things(self, at: int, number: int) -> bool:
        text = self.text
        beside = (min(at, number) - 1, number + 1, max(at, number) + 1)
        return text.sense(number) is S.SO_MANY or not text.has(S.POWER, among=beside)

    def _is_of_power(self, at: int) -> bool:
        text = self.text
        words = "".join(text.tokens[near].words for near in text.around(at))
        compares_minions = text.has(S.THIS, S.IT, among=[at + 1])
        has_power = text.has(S.POWER, among=text.sentence(at))
        return has_power or compares_minions or bool(_OF_STRENGTH.search(words))

    def _add(self, at: int, number: int | None) -> None:
        text = self.text
        relation = _POSTFIXES.get(text.sense(at), text.sense(at))
        if number is not None:
            self.numbers.add(number)
            self.on_power.append(Bound(relation, text.tokens[number].value))
            return
        ends = CLAUSE_ENDS | {S.DESTROY, S.MOVE, S.PLAY, S.IF, S.WHEN, S.AFTER}
        left, right = text.before(at, ends), text.after(at, ends)
        if text.sense(at) in _POSTFIXES:
            left, right = [], left
        elif text.has(S.THIS, S.COUNT, among=left) and not text.has(S.THIS, S.COUNT, among=right):
            # "If this minion's power is greater than its."
            relation, right = _MIRRORED[relation], left
        self.on_power.append(Bound(relation, self._measure(right)))

    def _measure(self, operand: list[int]) -> Measure | None:
        text = self.text
        if counts := text.find(S.COUNT, among=operand):
            # In Chinese, what follows 数量 is the minion being described.
            self.counting |= {at for at in operand if not text.is_chinese or at <= counts[0]}
            return Measure.COUNT
        return Measure.THIS if text.has(S.THIS, among=operand) else None
