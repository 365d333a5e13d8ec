"""What a host does to seasons and to stored results. Each raises Refused, and changes nothing."""

from collections.abc import Mapping
from typing import Any

from django.utils import timezone
from django.utils.crypto import get_random_string

from games.seasons import points, roster, totals
from games.seasons.models import Adjustment, GameResult, Member, Season, SeatResult
from games.services.sessions import ROOM_CODE_ALPHABET
from rules.engines.core.wording import Refused, _

# A game's end adds to every season that it falls in.
MOST_SEASONS = 200
# 59 bits, and still short enough to type with a TV's remote.
SCREEN_KEY_LENGTH = 12


def start_season(host_id: int, values: Mapping[str, Any]) -> Season:
    with totals.writing(host_id):
        if Season.objects.filter(host_id=host_id).count() >= MOST_SEASONS:
            raise Refused(_("A host can keep %(most)s seasons. Delete one.", most=MOST_SEASONS))
        return _save(Season(host_id=host_id, starts_on=timezone.localdate()), values)


def change_season(season: Season, values: Mapping[str, Any]) -> Season:
    """`values` has any of name, game, starts_on, ends_on, points and shared."""
    with totals.writing(season.host_id):
        return _save(Season.objects.get(pk=season.pk), values)


def delete_season(season: Season) -> None:
    with totals.writing(season.host_id):
        Season.objects.filter(pk=season.pk).delete()


def _save(season: Season, values: Mapping[str, Any]) -> Season:
    before = _what_counts(season) if season.pk else None
    for field in values.keys() & {"name", "game", "starts_on", "ends_on"}:
        setattr(season, field, values[field])
    # Every value is written out, so that a later release's defaults cannot change a season.
    season.points = points.in_full(season.points | points.checked(values.get("points", {})))
    if season.ends_on and season.ends_on < season.starts_on:
        raise Refused(_("A season cannot end before it starts"))
    if "shared" in values:
        season.screen_key = (season.screen_key or _new_key()) if values["shared"] else ""
    season.save()
    if _what_counts(season) != before:
        totals.rebuild(season)
    return season


def _what_counts(season: Season) -> tuple[object, ...]:
    return season.game, season.starts_on, season.ends_on, season.points


def _new_key() -> str:
    return get_random_string(SCREEN_KEY_LENGTH, ROOM_CODE_ALPHABET)


def member_of(host_id: int, member_id: int) -> Member:
    member = Member.objects.filter(host_id=host_id, pk=member_id).first()
    if member is None:
        raise Refused(_("There is no such member on your roster"))
    return member


def adjust(season: Season, member_id: int, amount: float, reason: str) -> Adjustment:
    with totals.writing(season.host_id):
        member, exact = member_of(season.host_id, member_id), points.amount(amount)
        if not exact:
            raise Refused(_("An adjustment of 0 points would change nothing"))
        adjustment = season.adjustments.create(member=member, points=exact, reason=reason)
        totals.adjust(adjustment, 1)
        return adjustment


def withdraw(adjustment: Adjustment) -> None:
    with totals.writing(adjustment.season.host_id):
        # Read again under the lock, so that a double tap takes it back once.
        for stored in Adjustment.objects.filter(pk=adjustment.pk):
            totals.adjust(stored, -1)
            stored.delete()


def correct(result: GameResult, members: Mapping[str, int | None], counts: bool | None) -> None:
    """Say which member each of these seats was, and whether the game counts."""
    with totals.writing(result.host_id):
        result.refresh_from_db()
        totals.subtract(result)
        seats = {seat.seat: seat for seat in SeatResult.objects.filter(result=result)}
        if not members.keys() <= seats.keys():
            raise Refused(_("People sat only in these seats: %(seats)s", seats=tuple(seats)))
        for seat_id, member_id in members.items():
            seat = seats[seat_id]
            if member_id != seat.member_id:
                seat.member = None if member_id is None else member_of(result.host_id, member_id)
                seat.save(update_fields=["member"])
                if seat.member:
                    roster.learn_phone(seat.member, seat.phone)
        seated = [seat.member_id for seat in seats.values() if seat.member_id]
        if twice := next((each for each in seated if seated.count(each) > 1), None):
            name = member_of(result.host_id, twice).name
            raise Refused(_("%(name)s cannot have two seats in one game", name=name))
        if counts is not None:
            result.counts = counts
            result.save(update_fields=["counts"])
        totals.add(result)


def correct_by_name(result: GameResult, names: Mapping[str, str], counts: bool) -> None:
    """A new name joins the roster, and a blank one is a guest."""
    with totals.writing(result.host_id):
        found = {seat: roster.named_or_new(result.host_id, name) for seat, name in names.items()}
        correct(result, {seat: each.pk if each else None for seat, each in found.items()}, counts)
