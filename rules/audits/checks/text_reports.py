"""What the text check says of a chain's authoritative text, in the reader's language."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rules.audits.checks.card_text import check_text
from rules.audits.engine_cards import GAME, engine_card
from rules.audits.models import Audit, Chain
from rules.common.translation import word
from rules.engines.core.wording import Refused
from rules.engines.smashup.cards import Base, Card


@dataclass(frozen=True)
class WordedFinding:
    rule: str
    direction: str
    dimension: str
    message: str


class TextReport:
    """Checks when first asked, since a page may show only one of its chains."""

    def __init__(self, card: Card | Base | None, text: str) -> None:
        self.card, self.text = card, text

    @property
    def checked(self) -> bool:
        return bool(self.card and self.text and not self.error)

    @property
    def findings(self) -> list[WordedFinding]:
        return self._result[0]

    @property
    def error(self) -> str:
        return self._result[1]

    @cached_property
    def _result(self) -> tuple[list[WordedFinding], str]:
        try:
            found = check_text(self.card, self.text) if self.card and self.text else []
        except Refused as refusal:
            return [], word(refusal.text)
        return [WordedFinding(f.rule, f.direction, f.dimension, word(f.message)) for f in found], ""


def text_reports(audit: Audit, chains: Iterable[Chain]) -> dict[str, TextReport]:
    """By card id in lower case. A card that is split over several chains is read as one text."""
    game = audit.game.engine_id if audit.game else GAME
    texts: dict[str, dict[str, None]] = defaultdict(dict)
    for chain in chains:
        texts[chain.card_key.lower()][chain.text.strip()] = None
    return {
        key: TextReport(engine_card(key, game), ". ".join(filter(None, parts)))
        for key, parts in texts.items()
    }
