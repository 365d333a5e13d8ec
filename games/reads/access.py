from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet

from games.models import Session
from games.tokens import digest
from rules.engines.core.actors import DM, SCREEN

HOST_PERMISSION = "games.host_session"


@dataclass(frozen=True, slots=True)
class Access:
    """A claim to look at one session.

    A seat is held by token, not by id, and is looked up on every read: the DM may have moved or
    revoked it since the claim was made.
    """

    session_id: UUID
    # DM, SCREEN, or the digest of a seat's token.
    holder: str

    @classmethod
    def dm(cls, session_id: UUID) -> "Access":
        return cls(session_id, DM)

    @classmethod
    def screen(cls, session_id: UUID) -> "Access":
        return cls(session_id, SCREEN)

    @classmethod
    def seat(cls, session_id: UUID, token: str) -> "Access":
        return cls(session_id, digest(token))


class NoAccess(Exception):
    """The session is gone, or the token holds no seat at it."""


def hosted_sessions() -> QuerySet[Session]:
    """Those whose host is active and may still host. A session may be listed more than once."""
    codename = HOST_PERMISSION.partition(".")[2]
    may_host = (
        Q(host__is_superuser=True)
        | Q(host__groups__permissions__codename=codename)
        | Q(host__user_permissions__codename=codename)
    )
    return Session.objects.filter(may_host, host__is_active=True)


def hosts(account: User | AnonymousUser, session_id: UUID) -> bool:
    """Not even an administrator may read another host's table: they may be playing at it."""
    own = Session.objects.filter(pk=session_id, host_id=account.pk or 0)
    return account.has_perm(HOST_PERMISSION) and own.exists()
