"""Smash Up's tables. The cards are code, so only their audits are kept in rows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from rules.audits.bundled import load_bundled_audit, load_bundled_cards
from rules.audits.import_export import load_standard_lists
from rules.common.providers import Bundle, Frozen, IdList, Listing, WithoutFiles
from rules.engines.core.wording import Refused, Wording, _
from rules.engines.smashup.content import (
    LEAST_SEATS,
    MOST_SEATS,
    build_content,
    build_draft_content,
)
from rules.engines.smashup.factions import FACTIONS

# By each listing's id.
SEATS: Final = {str(seats): seats for seats in range(LEAST_SEATS, MOST_SEATS + 1)}


class SmashUpProvider(WithoutFiles):
    listing_key = "players"
    id_lists: Sequence[IdList] = (IdList("decks", "Smash Up: two factions a seat.", depth=2),)

    def listings(self) -> Sequence[Listing]:
        summary = _("Each player picks two factions and shuffles them together.")
        factions = tuple(faction.name for faction in FACTIONS.values())
        return [
            Listing(listing, _title(seats), seats, summary, factions)
            for listing, seats in SEATS.items()
        ]

    def first_to_try(self) -> str | None:
        return str(LEAST_SEATS)

    def freeze(self, request: Mapping[str, Any]) -> Frozen:
        decks, players, options = map(request.get, ("decks", "players", "options"))
        if options is not None and not isinstance(options, Mapping):
            raise Refused(_("“options” must be an object of option names and values"))
        if (decks is None) == (players is None):
            raise Refused(_("Give either “decks”, or a number of “players” who will pick factions"))
        if decks is not None:
            content = build_content(decks, options)
            return Frozen("", _title(content["seats"]), content)
        # A form sends the listing's id, and a REST client a number.
        content = build_draft_content(SEATS.get(str(players)), options)
        return Frozen(str(players), _title(content["seats"]), content)

    def bundles(self) -> Iterable[Bundle]:
        yield "lists:audits", load_standard_lists
        yield "cards:smashup", load_bundled_cards
        yield "audit:tricksters", load_bundled_audit


def _title(seats: int) -> Wording:
    return _("Smash Up for %(count)s", count=seats)
