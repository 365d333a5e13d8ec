"""Writes down who won when a game ends, since people may leave their seats afterwards."""

from uuid import uuid4

from games.reads import evening
from games.reads.table import Table
from rules.common.translation import in_both_languages, word
from rules.engines.core.wording import Wording

POINTS_FOR_A_WIN = 2
POINTS_ON_THE_SMALLER_SIDE = 3
POINTS_ALONE = 5


def follow(table: Table) -> None:
    """`table` is read after the write."""
    session = table.session
    if session.status != session.Status.ENDED:
        session.scores = None
    elif session.scores is None and (result := table.engine.result(table.state)):
        for seat_id, person in evening.persons(table).items():
            table.seats[seat_id].person = person or uuid4().hex
        session.seats.bulk_update(table.seats.values(), ["person"])
        winners = set(result.winning_seats)
        points = points_for(len(winners), len(table.seats))
        labels = {place.id: _in_both_languages(place.label) for place in table.places}
        session.scores = [
            {
                "person": seat.person,
                "name": seat.name,
                "label": labels[seat_id],
                "ai": seat.is_ai,
                "won": seat_id in winners,
                "points": points * (seat_id in winners) if own is None else own,
            }
            for seat_id, seat in table.seats.items()
            for own in [result.points_of(seat_id)]
            if not result.is_void
        ]


def points_for(winners: int, seats: int) -> int:
    if winners * 2 >= seats:
        return POINTS_FOR_A_WIN
    return POINTS_ALONE if winners == 1 else POINTS_ON_THE_SMALLER_SIDE


def _in_both_languages(label: Wording) -> list[str]:
    worded = in_both_languages(lambda: word(label))
    return [worded.zh, worded.en]
