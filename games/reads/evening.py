"""An evening is a chain of games, each played again from the last. This is its score table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.reads.table import Table
from rules.engines.core.actors import SeatId, Viewer
from rules.engines.core.wording import Bilingual, Wording, _
from rules.text.normalising import caseless


@dataclass(slots=True)
class Standing:
    name: Wording = ""
    ai: bool = False
    mine: bool = False
    rank: int = 0
    games: int = 0
    wins: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class Evening:
    number: int
    finished: int
    previous: str | None
    # The latest game, once this one has been played again.
    next: str | None
    scores: list[Standing]


def summary(table: Table, viewer: Viewer) -> Evening:
    number, games = table.session.number, table.evening
    earlier = [str(game.id) for game in games if game.number < number]
    return Evening(
        number=number,
        finished=sum(bool(game.scores) for game in games),
        previous=earlier[-1] if earlier else None,
        next=str(table.next_game) if table.next_game else None,
        scores=_standings(table, viewer),
    )


def persons(table: Table) -> dict[SeatId, str]:
    """Who sits where, or "" for a newcomer. Someone who sits down again is known by name."""
    seated = {seat.person for seat in table.seats.values()}
    away = {
        caseless(score["name"]): score["person"]
        for game in table.evening
        for score in game.scores or ()
        if score["name"] and score["person"] not in seated
    }
    return {
        seat_id: seat.person or away.pop(caseless(seat.name), "")
        for seat_id, seat in table.seats.items()
    }


def _standings(table: Table, viewer: Viewer) -> list[Standing]:
    """Only from scores written down at an ending, so that no running game can show in them."""
    rows: dict[tuple[str, bool], Standing] = {}
    for game in table.evening:
        for position, score in enumerate(game.scores or ()):
            # What the computer wins in someone's seat is not theirs.
            row = rows.setdefault((score["person"], score["ai"]), Standing(ai=score["ai"]))
            row.name = _called(score, position)
            row.games += 1
            row.wins += score["won"]
            row.points += score["points"]
    if not rows:
        return []
    for seat_id, person in persons(table).items():
        seat = table.seats[seat_id]
        if present := rows.get((person, seat.is_ai)):
            present.mine = seat_id == viewer
            if seat.name and not seat.is_ai:
                present.name = seat.name
    ranked = sorted(rows.values(), key=lambda row: -row.points)
    for row in ranked:
        row.rank = 1 + sum(other.points > row.points for other in ranked)
    return ranked


def _called(score: Mapping[str, Any], position: int) -> Wording:
    """With no player's name, the seat as that game knew it: a script's role, or a number."""
    if score["name"] and not score["ai"]:
        return str(score["name"])
    if "label" in score:
        return Bilingual(*score["label"])
    return _("Seat %(number)s", number=position + 1)
