import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.models import Group, User
from django.core.management import call_command

from games.services import site
from rules.werewolf.models import Board


def test_the_first_admin_gets_a_password_once(db):
    password = site.create_first_admin()
    assert authenticate(username="admin", password=password).is_superuser
    assert site.create_first_admin() is None


def test_bundled_content_that_an_editor_deletes_stays_deleted(new_site):
    Board.objects.get(pk="piper-12").delete()
    site.prepare()
    assert not Board.objects.filter(pk="piper-12").exists()


@pytest.mark.slow
def test_an_editor_reaches_content_but_not_accounts(signed_in):
    editor = signed_in("editor", site.EDITORS)
    for model in ("rules/board", "rules/roleconfig", "scripts_app/script"):
        assert editor.get(f"/admin/{model}/").status_code == 200
    assert editor.get("/admin/auth/user/").status_code == 403


def test_joining_the_editors_opens_the_admin(new_site, admin_client):
    form = {
        "username": "new",
        "password1": "a-long-passphrase",
        "password2": "a-long-passphrase",
        "groups": Group.objects.get(name=site.EDITORS).pk,
        "api_tokens-TOTAL_FORMS": 0,
        "api_tokens-INITIAL_FORMS": 0,
    }
    assert admin_client.post("/admin/auth/user/add/", form, follow=True).status_code == 200
    assert User.objects.get(username="new").is_staff


def test_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out
