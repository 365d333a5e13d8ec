"""A season as a spreadsheet: its standings, its games a seat at a time, or its adjustments."""

import csv
from collections.abc import Iterator, Sequence

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.seasons import points, reads, totals
from games.seasons.models import Season, SeatResult
from rules.common.spreadsheets import as_name

Rows = Iterator[Sequence[object]]


def download(season: Season, sheet: str) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="season-{season.pk}-{sheet}.csv"'
    # Without this mark Excel misreads Chinese.
    response.write("\ufeff")
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    for row in SHEETS[sheet](season):
        writer.writerow(as_name(cell) if isinstance(cell, str) else cell for cell in row)
    return response


def _standings(season: Season) -> Rows:
    yield (
        pgettext("season", "Rank"),
        pgettext("season", "Member"),
        pgettext("scores", "Games"),
        pgettext("scores", "Wins"),
        pgettext("season", "Awards"),
        pgettext("season", "Penalties"),
        pgettext("season", "By hand"),
        pgettext("scores", "Points"),
    )
    for s in reads.standings(season):
        yield s.rank, s.name, s.games, s.wins, s.awards, s.penalties, s.adjusted, s.points


def _games(season: Season) -> Rows:
    yield (
        pgettext("season", "Date"),
        pgettext("season", "Game number"),
        pgettext("season", "Board or script"),
        pgettext("season", "Seat"),
        pgettext("season", "Member"),
        pgettext("season", "Side"),
        pgettext("season", "Role"),
        pgettext("scores", "Wins"),
        pgettext("season", "Awards"),
        pgettext("season", "Penalties"),
        pgettext("scores", "Points"),
    )
    seats = SeatResult.objects.filter(result__in=totals.results_of(season), member__isnull=False)
    for seat in seats.select_related("result", "member").order_by("result_id", "number").iterator():
        result = seat.result
        yield (
            *(result.played_on, result.pk, result.title, seat.number, str(seat.member)),
            *(seat.side_label, seat.role_label, int(seat.won)),
            " / ".join(reads.awards_of(result.game, seat)),
            " / ".join(reads.penalties_of(result.game, seat)),
            points.as_number(points.earned(season.points, result.game, seat)),
        )


def _adjustments(season: Season) -> Rows:
    yield (
        pgettext("season", "Date"),
        pgettext("season", "Member"),
        pgettext("scores", "Points"),
        _("Reason for the adjustment"),
    )
    for each in season.adjustments.select_related("member").order_by("pk"):
        day = timezone.localdate(each.created_at)
        yield day, each.member.name, points.as_number(each.points), each.reason


SHEETS = {"standings": _standings, "games": _games, "adjustments": _adjustments}
