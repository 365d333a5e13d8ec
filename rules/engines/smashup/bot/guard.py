"""What a computer seat must keep to itself."""

import re
from typing import Final

from rules.engines.core.bot import Sight
from rules.engines.core.guard import general_objection
from rules.engines.core.wording import Wording, _
from rules.engines.smashup.bot.imagining import book_of, table_of
from rules.text.normalising import caseless

READS_ITS_HAND: Final = _("The line names a card in your hand")


def objection(sight: Sight, line: str) -> Wording:
    """A held card may not be named even if a copy is in play: "I have another" gives it away."""
    said, cards = _plain(line), book_of(sight).cards
    for held in table_of(sight).hand or ():
        name = cards[held.card.id].name
        english = rf"(?<![a-z])(?:{re.escape(_plain(name.en))}|{_plain(held.card.id)})s?(?![a-z])"
        if _plain(name.zh) in said.replace(" ", "") or re.search(english, said):
            return READS_ITS_HAND
    # Nobody types at this table, so there is nothing to quote.
    return general_objection(line, heard=())


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", " ", caseless(text))
