"""Compares a card's text, in Chinese or English, with its effect, both ways."""

from typing import Final

from rules.audits.checks.card_text import amounts, conduct, players, restrictions, timing
from rules.audits.checks.card_text.case import Case
from rules.audits.checks.card_text.findings import Direction, TextFinding
from rules.engines.smashup.cards import Base, Card

__all__ = ["Direction", "TextFinding", "check_text"]

_RULES: Final = (*conduct.RULES, *players.RULES, *amounts.RULES, *restrictions.RULES, *timing.RULES)


def check_text(card: Card | Base, text: str) -> list[TextFinding]:
    """For a table's reading of a card, pass `card.under(options)`. Raises Refused if too long."""
    case, found = Case(card, text), []
    for finding in (finding for rule in _RULES for finding in rule(case)):
        if finding not in found:
            found.append(finding)
    return found
