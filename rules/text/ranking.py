"""Which of some texts bear most on a question: BM25 over their terms."""

from collections import Counter
from collections.abc import Sequence
from math import log

from rules.text.terms import Terms, heft

# BM25's usual constants. A term counts once in a text, since these are a sentence or two.
_K1, _B = 1.2, 0.75


def relevance(question: Terms, texts: Sequence[Terms]) -> list[float]:
    """For each text, about 2 for each word of the question that no other text has."""
    holders = Counter(term for text in texts for term in text & question)
    count, usual = len(texts), sum(map(len, texts)) / max(len(texts), 1) or 1
    rarity = {term: log(1 + count / held) / log(1 + count) for term, held in holders.items()}
    return [
        sum(rarity[term] * heft([term]) for term in text & question)
        * (_K1 + 1)
        / (1 + _K1 * (1 - _B + _B * max(len(text) / usual, 1)))
        for text in texts
    ]
