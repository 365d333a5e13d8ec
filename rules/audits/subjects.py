"""Which chains a finding is about. Authors name them by id, number or title."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from rules.audits.document import Chain, Finding
from rules.audits.vocabulary import folded
from rules.text.normalising import caseless

_ID: Final = re.compile(r"[a-z][a-z0-9_]*+(?:-[a-z0-9_]++)*+")
_NUMBER: Final = re.compile(r"(?:链|chain|#|^) ?([0-9]++(?:\.[0-9]++)*+[a-z]?)")
_WORD: Final = re.compile(r"[^\W\x00-\x7f]++")
_EVERY_CHAIN: Final = re.compile(
    r"[-—–/]*+$|全部|所有|全局|整体|通用|多[个张数处项条]|其[他余]|(?:all|general|several)(?![a-z_])"
)


def card_ids(text: str) -> list[str]:
    return _ID.findall(_narrow(text))


def is_general(finding: Finding) -> bool:
    return _EVERY_CHAIN.match(folded(finding.subject)) is not None


class Subjects:
    def __init__(self, chains: Sequence[Chain]) -> None:
        self._places: dict[str, set[int]] = defaultdict(set)
        for place, chain in enumerate(chains):
            for name in _names_of(chain):
                self._places[name].add(place)

    def of(self, finding: Finding) -> set[int]:
        """The places of its chains in the audit."""
        subject = _narrow(finding.subject).strip()
        # An id is exact, so words beside one are only its gloss.
        if (by_id := self.mentioned_in(subject)) or "_" in subject:
            return by_id
        if is_general(finding):
            return self.mentioned_in(finding.problem)
        names = [f"#{number}" for number in _NUMBER.findall(subject)] + _WORD.findall(subject)
        return self._find(names)

    def mentioned_in(self, text: str) -> set[int]:
        return self._find(card_ids(text))

    def _find(self, names: Sequence[str]) -> set[int]:
        return {place for name in set(names) for place in self._places.get(name, ())}


def _names_of(chain: Chain) -> Iterator[str]:
    yield f"#{chain.number.casefold()}"
    yield from _WORD.findall(_narrow(chain.title))[:1]
    for card_id in card_ids(chain.card_key):
        yield card_id
        # Without its faction.
        yield card_id.partition("_")[2]


def _narrow(text: str) -> str:
    return caseless(text).replace("\\_", "_")
