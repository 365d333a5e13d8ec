"""Knowing a phone again on another night, by a cookie that opens nothing."""

from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.models import Seat, Session
from games.seasons import roster
from games.tokens import digest, new_token

COOKIE = "phone"
COOKIE_SECONDS = 365 * 24 * 3600


def remember(request: HttpRequest, response: HttpResponse, seat_token: str) -> None:
    """Mark the seat that this phone has just taken. The roster learns of it when the game ends."""
    secret = request.COOKIES.get(COOKIE) or new_token()
    Seat.objects.filter(token_digest=digest(seat_token)).update(phone=digest(secret))
    response.set_cookie(
        COOKIE,
        secret,
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def offered_name(request: HttpRequest, session_id: UUID) -> str:
    """Of this phone's own member at this table's club. Nobody is shown more of the roster."""
    secret = request.COOKIES.get(COOKIE)
    if not secret:
        return ""
    host_id = Session.objects.filter(pk=session_id).values_list("host_id", flat=True).first()
    member = roster.with_phone(host_id or 0, digest(secret))
    return member.name if member else ""
