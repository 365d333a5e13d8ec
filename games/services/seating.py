"""Who holds which seat."""

from uuid import UUID

from django.db.models import Q
from django.utils.crypto import salted_hmac

from games.models import PHONE_REPLACED, Seat, Session
from games.reads import evening
from games.reads.access import Access, NoAccess
from games.reads.table import Table, no_such_seat
from games.services import journal
from games.services.journal import Command
from games.services.sessions import clean_name, require_lobby
from games.tokens import digest, new_token
from rules.engines.core.actors import DM, SeatId
from rules.engines.core.events import EVERYONE, Event
from rules.engines.core.prompts import Move
from rules.engines.core.wording import Refused, _
from rules.text.normalising import caseless

REPLACE_PHONE = "REPLACE_PHONE"
OCCUPANT_FIELDS = ("person", "name", "token_digest", "invite_digest", "phone", "notes", "is_ai")


def take(session_id: UUID, seat_id: SeatId, name: str, former_token: str = "") -> str:
    """Returns the seat's token. Someone who held `former_token` this evening keeps their score.

    Only in the lobby: after the deal, taking an empty seat would be a way to read its card.
    """
    with journal.writing(session_id) as table:
        require_lobby(table)
        seat, name = _seat(table, seat_id), clean_name(name)
        if seat.token_digest or seat.invite_digest:
            raise Refused(_("Someone has just taken that seat"), code="seat-taken")
        person = _person_who_held(table, former_token)
        if seat.name and not seat.is_ai:
            _require_kept_for(table, seat_id, name, person)
            seat.person = seat.person or person
        else:
            seat.name, seat.person = name or seat.name, person
        return _hand_over(seat, new_token())


def leave(access: Access) -> None:
    with journal.writing(access.session_id) as table:
        require_lobby(table)
        seat_id = table.viewer(access)
        seat = _seat(table, seat_id)
        if person := evening.persons(table)[seat_id]:
            table.session.departed[seat.token_digest] = person
        _vacate(seat)


def linked_seat(secret: str, device: str) -> tuple[Seat, str]:
    """The seat that a join link opens, and its token: blank if the link has yet to be redeemed."""
    tokens = {digest(token): token for token in (secret, _token_for(secret, device))}
    held = Seat.objects.filter(Q(token_digest__in=tokens) | Q(invite_digest=digest(secret)))
    seat = held.order_by("-session__number").first()
    if seat is None:
        raise NoAccess
    return seat, tokens.get(seat.token_digest, "")


def redeem(secret: str, device: str) -> tuple[UUID, str]:
    """Trade a join link's secret for the session's id and the seat's token.

    `device` is a secret of the browser's own. A repeat from there gets the same token, so that a
    double tap or a lost answer does not cost the seat.
    """
    with journal.writing(linked_seat(secret, device)[0].session_id):
        # Again under the lock, in case two phones tapped together.
        seat, token = linked_seat(secret, device)
        return seat.session_id, token or _hand_over(seat, _token_for(secret, device))


def reissue(session_id: UUID, seat_id: SeatId) -> str:
    """Shut out the phone that holds the seat. Returns a secret that lets in one other.

    With no DM the owner may be playing, and could use the secret to read a card. So it is made only
    for a person, who would miss their seat, and the table is told.
    """
    with journal.writing(session_id) as table:
        if _plays_with_no_dm(table) and seat_id in table.people:
            seat, told = table.seats[seat_id], Event(PHONE_REPLACED, {"seat": seat_id}, EVERYONE)
            journal.record(table, Command(DM, DM, Move(REPLACE_PHONE)), [told])
        else:
            seat = _seat(table, seat_id)
        _shut_out(table, seat_id)
        invite = new_token()
        seat.token_digest, seat.invite_digest = "", digest(invite)
        seat.save()
        return invite


def reissue_token(session_id: UUID, seat_id: SeatId) -> str:
    """Shut out the phone that holds the seat, and return the seat's new token."""
    with journal.writing(session_id) as table:
        seat = _seat(table, seat_id)
        _shut_out(table, seat_id)
        return _hand_over(seat, new_token())


def free(session_id: UUID, seat_id: SeatId) -> None:
    with journal.writing(session_id) as table:
        seat = _seat(table, seat_id)
        _shut_out(table, seat_id)
        _vacate(seat)


def rename(session_id: UUID, seat_id: SeatId, name: str) -> None:
    with journal.writing(session_id) as table:
        seat = _seat(table, seat_id)
        name = clean_name(name)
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
    if _plays_with_no_dm(table):
        # The owner may be playing, and a seat's code would show them its card.
        raise Refused(_("Take over as DM before you change who holds a seat"))
    return table.seats[seat_id]


def _plays_with_no_dm(table: Table) -> bool:
    return table.session.auto_host and table.session.status == Session.Status.PLAYING


def _require_kept_for(table: Table, seat_id: SeatId, name: str, person: str) -> None:
    """Refuse a named seat to anyone who is known to be someone else, by name or by token."""
    kept_for = table.seats[seat_id].name
    if name:
        is_theirs = caseless(name) == caseless(kept_for)
    else:
        is_theirs = not person or evening.persons(table)[seat_id] in ("", person)
    if not is_theirs:
        message = _(
            "That seat is kept for %(name)s. If that is you, type that name. "
            "Otherwise pick another seat, or ask the DM to free it.",
            name=kept_for,
        )
        raise Refused(message, code="seat-taken")


def _shut_out(table: Table, seat_id: SeatId) -> None:
    """Of the evening's earlier games too, which the same token opens."""
    seat = table.seats[seat_id]
    seat.phone = ""
    if seat.token_digest:
        held = Seat.objects.filter(session__in=table.evening, token_digest=seat.token_digest)
        held.update(token_digest="")
    if table.session.status == Session.Status.ENDED:
        # Its next holder has come for the next game, and can look back at this one.
        seat.notes = ""
        for row in table.session.events.filter(off_record=True, public=False):
            if seat_id in row.seats:
                row.seats.remove(seat_id)
                row.save(update_fields=["seats"])


def _person_who_held(table: Table, token: str) -> str:
    """Blank for a newcomer, and for someone who has a seat here already."""
    games = Session.objects.filter(pk__in=[game.pk for game in table.evening])
    held = Seat.objects.filter(session__in=games, token_digest=digest(token))
    found = [left.get(digest(token)) for left in games.values_list("departed", flat=True)]
    found += held.values_list("person", flat=True)
    seated = {seat.person for seat in table.seats.values()}
    return next((person for person in found if person and person not in seated), "")


def _token_for(secret: str, device: str) -> str:
    return salted_hmac("seat token", f"{secret} {device}", algorithm="sha256").hexdigest()


def _hand_over(seat: Seat, token: str) -> str:
    seat.token_digest, seat.invite_digest, seat.is_ai = digest(token), "", False
    seat.save()
    return token


def _vacate(seat: Seat) -> None:
    for field in OCCUPANT_FIELDS:
        setattr(seat, field, getattr(Seat(), field))
    seat.save()
