"""Which tokens each route admits. Authentication asks this for every route."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated, PermissionDenied
from rest_framework.permissions import SAFE_METHODS

from games.models import ApiToken, Scope
from games.reads.access import Access
from rules.common.api.views import Problem

if TYPE_CHECKING:
    # That module imports this one, by way of the settings.
    from rest_framework.views import APIView

# These may not import the host, and so cannot name their door.
CONTENT_PACKAGES = ("rules.audits.api.", "rules.werewolf.api.", "scripts_app.api.")


class Door(Enum):
    """A view names one as its `door`. Its own permission checks come afterwards."""

    PUBLIC = auto()
    # A DM's token or a seat's, or an account's as for HOST.
    TABLE = auto()
    HOST = auto()
    CONTENT = auto()
    TOKENS = auto()
    # An account's token, whatever its scopes.
    ACCOUNT = auto()


def door_of(view: "APIView") -> Door | None:
    is_content = type(view).__module__.startswith(CONTENT_PACKAGES)
    return getattr(view, "door", Door.CONTENT if is_content else None)


def scope_for(view: "APIView", method: str) -> Scope | None:
    """What an account's token needs."""
    match door_of(view):
        case Door.TABLE | Door.HOST:
            return Scope.HOST
        case Door.CONTENT:
            return Scope.CONTENT_READ if only_reads(view, method) else Scope.CONTENT_WRITE
        case Door.TOKENS:
            return Scope.TOKENS
    return None


def only_reads(view: "APIView", method: str) -> bool:
    """True too of a POST that needs only the right to view, such as running a scenario."""
    maps = (getattr(permission, "perms_map", None) for permission in view.permission_classes)
    return method in SAFE_METHODS or any(
        needs and needs["GET"] and needs.get(method) == needs["GET"] for needs in maps
    )


def admit(view: "APIView", method: str, bearer: Access | ApiToken | None) -> None:
    door = door_of(view)
    if door is Door.PUBLIC:
        return
    if bearer is None:
        raise NotAuthenticated
    if door is None:
        raise PermissionDenied
    if isinstance(bearer, Access) and door is not Door.TABLE:
        raise PermissionDenied(_("This needs an account's token, not a DM's or a seat's."))
    scope = scope_for(view, method)
    if isinstance(bearer, ApiToken) and scope and scope not in bearer.granted:
        raise lacking(scope)


def lacking(scope: str) -> Problem:
    message = _("This token does not have the scope %(scope)s") % {"scope": scope}
    return Problem(403, "insufficient-scope", message)
