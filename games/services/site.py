"""Setting up a site: its tables, groups, bundled content and accounts."""

import secrets

from django.contrib.auth.models import Group, Permission, User
from django.db import transaction

from games.models import ApiToken, LoadedBundle
from games.models.site import EDITORS, HOSTS
from games.registry import GAMES
from games.tokens import digest, new_token
from rules.commands import migrate_if_needed

CONTENT_APPS = ("rules", "scripts_app")
FIRST_ADMIN = "admin"


def prepare() -> None:
    migrate_if_needed()
    with transaction.atomic():
        _grant(EDITORS, content_type__app_label__in=CONTENT_APPS)
        _grant(HOSTS, content_type__app_label="games", codename="host_session")
        for name, game in GAMES.items():
            if LoadedBundle.objects.get_or_create(name=name)[1]:
                game.shelf.load_bundled()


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
def issue_token(username: str) -> str:
    """A token for an account that may edit and host. Raises ValidationError for a bad name."""
    account = User.objects.filter(username=username).first()
    if account is None:
        account = User(username=username)
        account.set_unusable_password()
    account.is_staff = True
    account.full_clean()
    account.save()
    account.groups.add(*Group.objects.filter(name__in=[EDITORS, HOSTS]))
    token = new_token()
    ApiToken.objects.create(account=account, digest=digest(token))
    return token


def _grant(group_name: str, **permissions: object) -> None:
    group, _created = Group.objects.get_or_create(name=group_name)
    group.permissions.add(*Permission.objects.filter(**permissions))
