import pytest
from django.contrib.auth.models import Permission


@pytest.fixture
def staff(client, django_user_model):
    def log_in(*actions):
        user = django_user_model.objects.create(
            username="-".join(("staff", *actions)), is_staff=True
        )
        names = [f"{action}_script" for action in actions]
        user.user_permissions.set(Permission.objects.filter(codename__in=names))
        client.force_login(user)
        return client

    return log_in


@pytest.fixture
def editor(staff):
    return staff("view", "add", "change", "delete")
