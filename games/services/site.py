"""Setting up a site: its tables, groups, bundled content and accounts."""

import secrets
from collections.abc import Collection

from django.contrib.auth.models import Group, Permission, User
from django.db import transaction

from games.models import CONTENT_APPS, EDITORS, HOSTS, LoadedBundle, Scope
from games.registry import GAMES
from games.services import api_tokens
from rules.common.commands import migrate_if_needed

FIRST_ADMIN = "admin"


def prepare() -> None:
    migrate_if_needed()
    with transaction.atomic():
        _grant(EDITORS, content_type__app_label__in=CONTENT_APPS)
        _grant(HOSTS, content_type__app_label="games", codename="host_session")
        had = set(LoadedBundle.objects.values_list("name", flat=True))
        bundles = (bundle for game in GAMES.values() for bundle in game.provider.bundles())
        new = {name: load for name, load in bundles if name not in had}
        LoadedBundle.objects.bulk_create(LoadedBundle(name=name) for name in new)
        for load in new.values():
            load()


@transaction.atomic
def create_first_admin() -> str | None:
    """Returns the new account's password, or None if the site already has an administrator."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    admin, _created = User.objects.get_or_create(username=FIRST_ADMIN)
    if admin.password and admin.has_usable_password():
        return None
    # Short groups without look-alikes, since it is typed on a tablet.
    groups = (
        "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(4))
        for _ in range(4)
    )
    password = "-".join(groups)
    admin.is_staff = admin.is_superuser = True
    admin.set_password(password)
    admin.save()
    return password


@transaction.atomic
def issue_token(username: str, name: str = "", scopes: Collection[str] | None = None) -> str:
    """A token with these scopes, or with all. An existing account's rights stay as they are.

    Raises ValidationError for a bad name or a deactivated account.
    """
    account = User.objects.filter(username=username).first() or _create_account(username, scopes)
    return api_tokens.issue(account, name, scopes)[1]


def _create_account(username: str, scopes: Collection[str] | None) -> User:
    """With no password, in the groups that the scopes need."""
    groups = {HOSTS: {Scope.HOST}, EDITORS: {Scope.CONTENT_READ, Scope.CONTENT_WRITE}}
    joined = [group for group, uses in groups.items() if scopes is None or uses & set(scopes)]
    account = User(username=username, is_staff=EDITORS in joined)
    account.set_unusable_password()
    account.full_clean()
    account.save()
    account.groups.add(*Group.objects.filter(name__in=joined))
    return account


def _grant(group_name: str, **permissions: object) -> None:
    group, _created = Group.objects.get_or_create(name=group_name)
    group.permissions.add(*Permission.objects.filter(**permissions))
