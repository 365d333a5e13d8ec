"""Compares a card's text, in Chinese or English, with its effect, both ways."""

from typing import Final

from rules.engines.smashup.cards import Base, Card
from rules.engines.smashup.textcheck import amounts, conduct, players, restrictions, timing
from rules.engines.smashup.textcheck.case import Case
from rules.engines.smashup.textcheck.findings import Direction, TextFinding

__all__ = ["Direction", "TextFinding", "check_text"]

_RULES: Final = (*conduct.RULES, *players.RULES, *amounts.RULES, *restrictions.RULES, *timing.RULES)


def check_text(card: Card | Base, text: str) -> list[TextFinding]:
    """For a table's reading of a card, pass `card.under(options)`. Raises Refused if too long."""
    case, found = Case(card, text), []
    for finding in (finding for rule in _RULES for finding in rule(case)):
        if finding not in found:
            found.append(finding)
    return found
