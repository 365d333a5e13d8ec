"""Writes a game's result down when it ends, and again whenever that ending changes."""

from django.utils import timezone

from games.reads.table import Table
from games.seasons import roster, totals
from games.seasons.models import GameResult, Member, SeatResult
from rules.common.translation import in_both_languages, word
from rules.engines.core.wording import Wording


def follow(table: Table) -> None:
    """`table` is read after a move that ended the game, changed its ending or took it back."""
    session = table.session
    ending = None if table.in_lobby else table.engine.result(table.state)
    with totals.writing(session.host_id):
        result = GameResult.objects.filter(session=session).first()
        if result:
            totals.subtract(result)
        if ending is None or ending.is_void:
            if result:
                result.delete()
            return
        if result:
            # Who sat where is settled once: seats change hands after a game.
            seats = list(result.seats.all())
        elif table.people:
            result, seats = _new_result(table), _new_seats(table)
        else:
            return
        winner = table.engine.winning_side(table.state)
        result.winner, (result.winner_zh, result.winner_en) = winner.value, _worded(winner.label)
        result.save()
        records = {record.seat: record for record in table.engine.records(table.state)}
        for seat in seats:
            record = records[seat.seat]
            seat.result = result
            seat.side, (seat.side_zh, seat.side_en) = record.side, _worded(record.side_label)
            seat.role, (seat.role_zh, seat.role_en) = record.role, _worded(record.role_label)
            seat.won = seat.seat in ending.winning_seats and not record.forfeits
            seat.awards, seat.penalties = list(record.awards), list(record.penalties)
        result.seats.all().delete()
        SeatResult.objects.bulk_create(seats)
        totals.add(result)


def _new_result(table: Table) -> GameResult:
    session, (first, *others) = table.session, table.people
    return GameResult(
        host_id=session.host_id,
        session=session,
        game=session.game,
        source=session.source,
        title_zh=session.title_zh,
        title_en=session.title_en,
        played_on=timezone.localdate(),
        # One nameless person among AI seats is trying the game out.
        counts=bool(others or table.seats[first].name),
    )


def _new_seats(table: Table) -> list[SeatResult]:
    earlier, seats = _earlier_tonight(table), []
    seated: set[Member] = set()
    for seat_id in table.people:
        seat = table.seats[seat_id]
        if (seat.person, seat.name) in earlier:
            member = earlier[seat.person, seat.name]
        else:
            member = roster.named_or_new(table.session.host_id, seat.name)
        if member in seated:
            # Two seats gave one name. The host can say who the second was.
            member = None
        if member:
            seated.add(member)
            roster.learn_phone(member, seat.phone)
        held = {"name": seat.name, "person": seat.person, "phone": seat.phone}
        seats.append(SeatResult(seat=seat_id, number=seat.position + 1, member=member, **held))
    return seats


def _earlier_tonight(table: Table) -> dict[tuple[str, str], Member | None]:
    """So that what the host has said of a seat holds for the rest of the evening."""
    seats = SeatResult.objects.filter(result__session__in=table.evening).select_related("member")
    return {(seat.person, seat.name): seat.member for seat in seats.order_by("result_id")}


def _worded(label: Wording) -> tuple[str, str]:
    worded = in_both_languages(lambda: word(label))
    return worded.zh, worded.en
