"""The table's countdown. With a DM it only signals. With none, `scheduling` acts at its end."""

from datetime import timedelta

from django.utils import timezone

from games.models import Session
from rules.engines.core.engine import Timer


def follow(session: Session, timer: Timer | None) -> None:
    key = timer.key if timer else ""
    if key != session.timer_key:
        session.timer_key, session.timer_left = key, None
        session.timer_deadline = (
            timezone.now() + timedelta(seconds=timer.seconds) if timer else None
        )


def restart(session: Session, timer: Timer | None) -> None:
    follow(session, None)
    follow(session, timer)


def pause(session: Session) -> None:
    session.timer_left, session.timer_deadline = _left(session), None


def start(session: Session) -> None:
    session.timer_left, session.timer_deadline = None, timezone.now() + _left(session)


def extend(session: Session, seconds: int) -> None:
    left = _left(session) + timedelta(seconds=seconds)
    if session.timer_deadline:
        session.timer_deadline = timezone.now() + left
    else:
        session.timer_left = left


def _left(session: Session) -> timedelta:
    if session.timer_deadline:
        return max(session.timer_deadline - timezone.now(), timedelta())
    return session.timer_left or timedelta()
