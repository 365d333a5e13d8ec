"""Keeps each season's running totals in step with its games and adjustments."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from games.seasons import points
from games.seasons.models import Adjustment, GameResult, Member, Season, SeatResult, Total


@contextmanager
def writing(host_id: int) -> Iterator[None]:
    """The transaction in which a club changes. Two of its tables may end at the same moment."""
    with transaction.atomic():
        User.objects.filter(pk=host_id).select_for_update(no_key=True).exists()
        yield


def results_of(season: Season) -> QuerySet[GameResult]:
    """The games that count in it. `seasons_of` is the same rule, from the other end."""
    found = GameResult.objects.filter(
        host_id=season.host_id, counts=True, played_on__gte=season.starts_on
    )
    if season.ends_on:
        found = found.filter(played_on__lte=season.ends_on)
    return found.filter(game=season.game) if season.game else found


def seasons_of(result: GameResult) -> list[Season]:
    day = result.played_on
    found = Season.objects.filter(
        Q(ends_on=None) | Q(ends_on__gte=day),
        host_id=result.host_id,
        starts_on__lte=day,
        game__in=("", result.game),
    )
    return list(found) if result.counts else []


def add(result: GameResult, sign: int = 1) -> None:
    seats = result.seats.exclude(member=None)
    for season in seasons_of(result):
        rows = _rows(season, (seat.member_id for seat in seats))
        for seat in seats:
            _count(rows[seat.member_id], season, result.game, seat, sign)
        _store(rows.values())
        season.games_played += sign
        season.save(update_fields=["games_played"])


def subtract(result: GameResult) -> None:
    """Before a result is changed or deleted."""
    add(result, -1)


def adjust(adjustment: Adjustment, sign: int) -> None:
    total = _rows(adjustment.season, [adjustment.member_id])[adjustment.member_id]
    total.adjusted += sign * adjustment.points
    _store([total])


def rebuild(season: Season, member: Member | None = None) -> None:
    """Count again from the games: everyone's totals, or one member's."""
    whose = Q(member=member) if member else Q(member__isnull=False)
    rows: dict[int | None, Total] = {}

    def row(member_id: int | None) -> Total:
        if member_id not in rows:
            rows[member_id] = Total(season=season, member_id=member_id)
        return rows[member_id]

    for game in results_of(season).values_list("game", flat=True).distinct():
        seats = SeatResult.objects.filter(whose, result__in=results_of(season).filter(game=game))
        for seat in (
            seats.only("member", "side", "won", "awards", "penalties").order_by().iterator()
        ):
            _count(row(seat.member_id), season, game, seat, 1)
    for adjustment in season.adjustments.filter(whose):
        row(adjustment.member_id).adjusted += adjustment.points
    season.totals.filter(whose).delete()
    _store(rows.values())
    season.games_played = results_of(season).count()
    season.save(update_fields=["games_played"])


def _rows(season: Season, member_ids: Iterable[int | None]) -> dict[int | None, Total]:
    rows = {each: Total(season=season, member_id=each) for each in member_ids}
    return rows | {total.member_id: total for total in season.totals.filter(member__in=list(rows))}


def _count(total: Total, season: Season, game: str, seat: SeatResult, sign: int) -> None:
    total.games += sign
    total.wins += sign * seat.won
    total.awards += sign * len(seat.awards)
    total.penalties += sign * len(seat.penalties)
    total.earned += sign * points.earned(season.points, game, seat)


def _store(totals: Iterable[Total]) -> None:
    """Two statements however many there are. Someone with nothing to show has no row."""
    totals = list(totals)
    Total.objects.filter(pk__in=[total.pk for total in totals if total.pk]).delete()
    Total.objects.bulk_create(total for total in totals if total.games or total.adjusted)
