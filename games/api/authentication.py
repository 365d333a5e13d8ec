"""Bearer tokens: an account's, a session's DM's, or a seat's."""

from typing import Any
from uuid import UUID

from django.contrib.auth.models import AnonymousUser, User
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication, get_authorization_header
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, NotFound
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from games.api import permissions, throttling
from games.models import ApiToken, Seat, Session
from games.reads.access import HOST_PERMISSION, Access, hosted_sessions, hosts
from games.tokens import digest
from rules.engines.core.actors import DM


class BearerAuthentication(TokenAuthentication):
    """`request.auth` is an Access for a table's token, and the ApiToken for an account's."""

    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        """Limits and scopes are held here, where a view's own permissions cannot replace them."""
        try:
            found = super().authenticate(request)
        except AuthenticationFailed:
            throttling.count_bad_token(request)
            raise
        throttling.count_request(request, digest(token_of(request)) if found else None)
        view = (request.parser_context or {})["view"]
        permissions.admit(view, request.method or "", found[1] if found else None)
        return found

    def authenticate_credentials(self, key: str) -> tuple[User | AnonymousUser, Access | ApiToken]:
        wanted = digest(key)
        seats = Seat.objects.filter(token_digest=wanted)
        if session_id := seats.values_list("session_id", flat=True).first():
            return AnonymousUser(), Access.seat(session_id, key)
        sessions = hosted_sessions().filter(dm_token_digest=wanted)
        if session_id := sessions.values_list("id", flat=True).first():
            return AnonymousUser(), Access.dm(session_id)
        tokens = ApiToken.objects.select_related("account").filter(account__is_active=True)
        if token := tokens.filter(digest=wanted).first():
            return token.account, token
        raise AuthenticationFailed(_("That token is not valid, or has been revoked"))


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer"}


class CanHost(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return request.user.has_perm(HOST_PERMISSION)


def token_of(request: Request) -> str:
    """Empty if the request has none."""
    scheme, *rest = get_authorization_header(request).split() or [b""]
    return rest[0].decode() if scheme.lower() == b"bearer" else ""


def access_to(request: Request, session_id: UUID) -> Access:
    """Another table's session looks the same as one that does not exist."""
    if request.auth is None:
        raise NotAuthenticated
    if isinstance(request.auth, Access):
        if request.auth.session_id == session_id:
            return request.auth
        if _carried_over(request.auth, session_id):
            return Access(session_id, request.auth.holder)
    elif hosts(request.user, session_id):
        return Access.dm(session_id)
    raise NotFound(_("There is no such table"))


def opens_as_dm(token_digest: str, session_id: UUID) -> bool:
    if hosted_sessions().filter(pk=session_id, dm_token_digest=token_digest).exists():
        return True
    token = ApiToken.objects.select_related("account").filter(digest=token_digest).first()
    return token is not None and hosts(token.account, session_id)


def _carried_over(access: Access, session_id: UUID) -> bool:
    """Playing again copies the tokens, so one token may open several games of an evening."""
    if access.holder == DM:
        own = Session.objects.filter(pk=access.session_id).values("dm_token_digest")
        return Session.objects.filter(pk=session_id, dm_token_digest__in=own).exists()
    return Seat.objects.filter(session_id=session_id, token_digest=access.holder).exists()
