"""Bearer tokens: an account's, a session's DM's, or a seat's."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias
from uuid import UUID

from django.contrib.auth.models import AnonymousUser, User
from django.db import connection
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from games.models import ApiToken, Seat
from games.reads.access import Access, hosted_sessions
from games.rows import select
from games.tokens import digest

ByDigest: TypeAlias = Callable[[str], QuerySet[Any, Any]]
_PLACEHOLDER = "the digest"


class BearerAuthentication(TokenAuthentication):
    """`request.auth` is an Access for a table's token, and the ApiToken for an account's."""

    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User | AnonymousUser, Access | ApiToken]:
        wanted = digest(key)
        if session_id := _first_id(_table_of_seat, wanted):
            return AnonymousUser(), Access.seat(session_id, key)
        if session_id := _first_id(_table_of_dm, wanted):
            return AnonymousUser(), Access.dm(session_id)
        tokens = ApiToken.objects.select_related("account").filter(account__is_active=True)
        if token := tokens.filter(digest=wanted).first():
            return token.account, token
        raise AuthenticationFailed(_("That token is not valid, or has been revoked"))


def _table_of_seat(wanted: str) -> QuerySet[Any, Any]:
    return Seat.objects.filter(token_digest=wanted).values_list("session_id")


def _table_of_dm(wanted: str) -> QuerySet[Any, Any]:
    return hosted_sessions().filter(dm_token_digest=wanted).values_list("id")


def _first_id(query: ByDigest, wanted: str) -> UUID | None:
    sql, parameters = _compiled(query, connection.vendor)
    found = select(sql, *(wanted if each == _PLACEHOLDER else each for each in parameters))
    return UUID(str(found[0][0])) if found else None


@cache
def _compiled(query: ByDigest, vendor: str) -> tuple[str, tuple[Any, ...]]:
    """Every request at a table asks these, and writing their SQL takes longer than running it."""
    return query(_PLACEHOLDER).order_by()[:1].query.sql_with_params()
