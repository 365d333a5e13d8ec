"""Card audits. Their summaries are computed, so no row holds one."""

from rules.models.audits.audit import Audit, Listed
from rules.models.audits.chains import Cell, Chain, known_cards
from rules.models.audits.findings import CrossImpactNote, Finding
from rules.models.audits.lists import Dimension, Layer
from rules.models.audits.scenarios import ChainScenario

__all__ = [
    "Audit",
    "Cell",
    "Chain",
    "ChainScenario",
    "CrossImpactNote",
    "Dimension",
    "Finding",
    "Layer",
    "Listed",
    "known_cards",
]
