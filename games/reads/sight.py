"""A computer seat's projection."""

from functools import partial

from games.reads.table import Table
from rules.common.translation import word
from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight, sight_of


def sight_for(table: Table, seat: SeatId) -> Sight:
    """Seats go by their labels: players' names are typed text, and stay out of a briefing."""
    return sight_of(
        table.engine,
        table.state,
        seat,
        options=table.options,
        events=(row.event for row in table.all_events if not (row.undone or row.by_host)),
        computer_seats=table.computer_seats,
        word=partial(word, names=table.labels()),
    )
