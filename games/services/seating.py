"""Who holds which seat."""

from uuid import UUID

from django.db.models import Q

from games.models import NAME_LENGTH, Seat, Session
from games.reads.access import Access, NoAccess
from games.reads.table import Table, no_such_seat
from games.services import journal
from games.services.sessions import require_lobby
from games.tokens import digest, new_token
from rules.engines.core.actors import SeatId
from rules.engines.core.fields import Say
from rules.engines.core.text import Refused, _

OCCUPANT_FIELDS = ("person", "name", "token_digest", "invite_digest", "notes", "is_ai")


def take(session_id: UUID, seat_id: SeatId, name: str, former_token: str = "") -> str:
    """Returns the seat's token. Someone who held `former_token` this evening keeps their score.

    Only in the lobby: after the deal, taking an empty seat would be a way to read its card.
    """
    with journal.writing(session_id) as table:
        require_lobby(table)
        seat = _seat(table, seat_id)
        if seat.token_digest or seat.invite_digest:
            raise Refused(_("Someone has just taken that seat"), code="seat-taken")
        seat.name = _clean(name) or seat.name
        seat.person = _person_who_held(table, former_token)
        return _hand_over(seat)


def leave(access: Access) -> None:
    with journal.writing(access.session_id) as table:
        require_lobby(table)
        _vacate(_seat(table, table.viewer(access)))


def redeem(secret: str) -> tuple[UUID, str]:
    """Trade a join link's secret for the session's id and the seat's token."""
    held = Seat.objects.filter(Q(token_digest=digest(secret)) | Q(invite_digest=digest(secret)))
    held = held.order_by("-session__number")
    seat = held.first()
    if seat is None:
        raise NoAccess
    if seat.token_digest == digest(secret):
        return seat.session_id, secret
    with journal.writing(seat.session_id):
        # Again under the lock, in case two phones scanned together.
        if (seat := held.first()) is None:
            raise NoAccess
        return seat.session_id, _hand_over(seat)


def reissue(session_id: UUID, seat_id: SeatId) -> str:
    """Shut out the phone that holds the seat. Returns a secret that lets in one other."""
    with journal.writing(session_id) as table:
        seat, invite = _seat(table, seat_id), new_token()
        _shut_out(table, seat)
        seat.token_digest, seat.invite_digest = "", digest(invite)
        seat.save()
        return invite


def free(session_id: UUID, seat_id: SeatId) -> None:
    with journal.writing(session_id) as table:
        seat = _seat(table, seat_id)
        _shut_out(table, seat)
        _vacate(seat)


def rename(session_id: UUID, seat_id: SeatId, name: str) -> None:
    with journal.writing(session_id) as table:
        seat = _seat(table, seat_id)
        name = _clean(name)
        # With no phone, a name is all that tells one person from another.
        someone_else = seat.is_ai or seat.name not in ("", name)
        if table.in_lobby and someone_else and not seat.token_digest:
            seat.person = ""
        seat.name = name
        # Naming a seat before the game says that a person sits there.
        seat.is_ai = seat.is_ai and not (seat.name and table.in_lobby)
        seat.save()


def move(session_id: UUID, seat_id: SeatId, to: SeatId) -> None:
    """Swap two seats' people. Only in the lobby, since each would otherwise know two cards."""
    with journal.writing(session_id) as table:
        require_lobby(table)
        one, other = _seat(table, seat_id), _seat(table, to)
        for field in OCCUPANT_FIELDS:
            ones, others = getattr(one, field), getattr(other, field)
            setattr(one, field, others)
            setattr(other, field, ones)
        Seat.objects.bulk_update([one, other], OCCUPANT_FIELDS)


def _seat(table: Table, seat_id: SeatId) -> Seat:
    if seat_id not in table.seats:
        raise Refused(no_such_seat(table.seats))
    if table.next_game:
        raise Refused(_("These players have gone on to the next game. Change seats there."))
    if table.session.auto_host and table.session.status == Session.Status.PLAYING:
        # The owner may be playing, and a seat's code would show them its card.
        raise Refused(_("Take over as DM before you change who holds a seat"))
    return table.seats[seat_id]


def _shut_out(table: Table, seat: Seat) -> None:
    """Of the evening's earlier games too, which the same token opens."""
    if seat.token_digest:
        held = Seat.objects.filter(session__in=table.evening, token_digest=seat.token_digest)
        held.update(token_digest="")


def _person_who_held(table: Table, token: str) -> str:
    seated = [seat.person for seat in table.seats.values()]
    held = Seat.objects.filter(session__in=table.evening, token_digest=digest(token))
    return held.exclude(person__in=seated).values_list("person", flat=True).first() or ""


def _clean(name: str) -> str:
    return Say("name", required=False, max_length=NAME_LENGTH).check(" ".join(name.split()))


def _hand_over(seat: Seat) -> str:
    token = new_token()
    seat.token_digest, seat.invite_digest, seat.is_ai = digest(token), "", False
    seat.save()
    return token


def _vacate(seat: Seat) -> None:
    for field in OCCUPANT_FIELDS:
        setattr(seat, field, getattr(Seat(), field))
    seat.save()
