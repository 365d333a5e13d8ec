"""Permission classes: a route's scope, and who may do what at a table."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from games.models import ApiToken, Scope, Seat, Session
from games.reads.access import HOST_PERMISSION, Access, hosted_sessions, hosts
from rules.common.api.exceptions import Problem
from rules.common.api.permissions import RouteScope
from rules.engines.core.actors import DM


class HasScope(BasePermission):
    """Checked on every route, ahead of the view's own permissions."""

    def has_permission(self, request: Request, view: Any) -> bool:
        scope = getattr(view, "scope", None)
        if scope is RouteScope.PUBLIC:
            return True
        if scope is None or request.auth is None:
            return False
        if isinstance(request.auth, Access) and scope is not RouteScope.TABLE:
            raise PermissionDenied(_("This needs an account's token, not a DM's or a seat's."))
        needed = token_scope_for(view, request.method or "")
        if isinstance(request.auth, ApiToken) and needed and needed not in request.auth.granted:
            raise insufficient_scope(needed)
        return True


class CanHost(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return request.user.has_perm(HOST_PERMISSION)


class IsAtTable(BasePermission):
    """Sets `view.access`. Another table's session looks the same as one that does not exist."""

    def has_permission(self, request: Request, view: Any) -> bool:
        session_id, auth = view.kwargs["id"], request.auth
        if view.scope is RouteScope.PUBLIC:
            view.access = Access.screen(session_id)
        elif isinstance(auth, Access) and auth.session_id == session_id:
            view.access = auth
        elif isinstance(auth, Access) and _carried_over(auth, session_id):
            view.access = Access(session_id, auth.holder)
        elif isinstance(auth, ApiToken) and hosts(request.user, session_id):
            view.access = Access.dm(session_id)
        else:
            raise NotFound(_("There is no such table"))
        return True


class IsDm(IsAtTable):
    def has_permission(self, request: Request, view: Any) -> bool:
        if super().has_permission(request, view) and view.access.holder == DM:
            return True
        raise Problem(403, "not-your-seat", _("Only the DM can do that"))


def token_scope_for(view: Any, method: str) -> Scope | None:
    """The scope that an account's token needs, if any."""
    match view.scope:
        case RouteScope.TABLE | RouteScope.HOST:
            return Scope.HOST
        case RouteScope.CONTENT:
            only_reads = method in SAFE_METHODS or (method == "POST" and view.post_only_reads)
            return Scope.CONTENT_READ if only_reads else Scope.CONTENT_WRITE
        case RouteScope.TOKENS:
            return Scope.TOKENS
    return None


def insufficient_scope(scope: str) -> Problem:
    message = _("This token does not have the scope %(scope)s") % {"scope": scope}
    return Problem(403, "insufficient-scope", message)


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
