import re

import pytest

from rules.audits.checks.card_text import check_text
from rules.engines.smashup.bases import BASES
from rules.engines.smashup.factions import CARDS
from tests.samples import SHARED, needs_samples

READINGS = [c.under({r.option: r.value}) for c in CARDS.values() for r in c.readings]


@pytest.mark.parametrize("card", [*CARDS.values(), *READINGS, *BASES.values()], ids=lambda c: c.id)
def test_our_own_wording_agrees_with_the_effect(card):
    assert (check_text(card, card.text.zh), check_text(card, card.text.en)) == ([], [])


@needs_samples
def test_the_authoritative_texts_agree_with_our_effects():
    spec = (SHARED / "specs" / "tricksters-audit.md").read_text(encoding="utf-8")
    texts = dict(re.findall(r"### 交互链 \d+：(\w+).*\n+\*\*权威描述\*\*：(.+)", spec))
    assert len(texts) == 12
    assert {key: check_text(CARDS[key], text) for key, text in texts.items()} == {
        key: [] for key in texts
    }
