"""Issuing an account's tokens."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.models import CONTENT_APPS, ApiToken, Scope
from games.reads.access import HOST_PERMISSION
from games.tokens import digest, new_token


def issue(
    account: User, name: str = "", scopes: Collection[str] | None = None
) -> tuple[ApiToken, str]:
    """The row, and the token, which is not stored.

    Raises ValidationError for a bad name or a deactivated account.
    """
    if not account.is_active:
        raise ValidationError(_("This account is deactivated, so a token for it would not work."))
    token = new_token()
    kept = None if scopes is None else sorted({Scope(scope).value for scope in scopes})
    row = ApiToken(account=account, digest=digest(token), name=name, scopes=kept)
    row.full_clean(exclude=["scopes"])
    row.save()
    return row, token


def usable_scopes(token: ApiToken) -> list[Scope]:
    """Those of its scopes in which its account may do anything at all."""
    allowed = scopes_of(token.account)
    return [scope for scope in token.granted if scope in allowed]


def scopes_of(account: User) -> list[Scope]:
    """The scopes in which the account may do anything at all."""
    permissions = account.get_all_permissions()
    on_content = [name for name in permissions if name.partition(".")[0] in CONTENT_APPS]
    may = {
        Scope.HOST: HOST_PERMISSION in permissions,
        Scope.CONTENT_READ: bool(on_content),
        Scope.CONTENT_WRITE: any(".view_" not in name for name in on_content),
        Scope.TOKENS: True,
    }
    return [scope for scope in Scope if may[scope]]
