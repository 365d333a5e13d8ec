from django.contrib.auth.models import Group, Permission, User

from games.services import site


def token_for(name, groups=(), permissions=()):
    token = site.issue_token(name)
    account = User.objects.get(username=name)
    account.groups.set(Group.objects.filter(name__in=groups))
    account.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return token
