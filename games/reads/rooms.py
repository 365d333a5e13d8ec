"""Finding a table by its room code."""

from uuid import UUID

from games.models import Session
from rules.engines.core.folding import narrowed


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, narrowed(typed))).upper()


def session_with_code(typed: str) -> UUID | None:
    return Session.objects.filter(room_code=tidy_code(typed)).values_list("id", flat=True).first()
