"""Who may call a route. `games.api.permissions.HasScope` enforces the scopes."""

from enum import Enum, auto

from rest_framework.permissions import DjangoModelPermissions


class RouteScope(Enum):
    """Which tokens a route admits. A view states one as its `scope`, or admits nobody."""

    # Anyone, with or without a token.
    PUBLIC = auto()
    # A DM's token or a seat's, or an account's as for HOST.
    TABLE = auto()
    # An account's token that has the scope of this name.
    HOST = auto()
    TOKENS = auto()
    # An account's token with `content:read` to read, or `content:write` to write.
    CONTENT = auto()
    # An account's token, whatever its scopes.
    ACCOUNT = auto()


class AdminPermissions(DjangoModelPermissions):
    """The admin's own. A table's tokens belong to no account, and have none."""

    perms_map = {
        **DjangoModelPermissions.perms_map,
        **{method: ["%(app_label)s.view_%(model_name)s"] for method in ("GET", "HEAD", "OPTIONS")},
    }
