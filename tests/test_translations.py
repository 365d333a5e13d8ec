import shutil

from babel.messages.pofile import read_po
from django.core.management import call_command

from tests import needs
from tests.running import ROOT

CATALOG = "config/locale/zh_Hans/LC_MESSAGES/django.po"


def messages(path):
    with path.open("rb") as file:
        return {(message.context, message.id): message for message in read_po(file) if message.id}


def test_every_message_in_the_source_has_its_chinese(tmp_path, monkeypatch, settings):
    needs.program("xgettext")
    for folder in ("config", "games", "rules", "scripts_app", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "config" / "locale"]
    (tmp_path / CATALOG).unlink()
    call_command("makemessages", locale=["zh_Hans"], verbosity=0)
    assert messages(tmp_path / CATALOG).keys() == messages(ROOT / CATALOG).keys()


def test_no_translation_is_blank_fuzzy_or_at_odds_with_its_placeholders():
    for message in messages(ROOT / CATALOG).values():
        assert message.string[0] if message.pluralizable else message.string, message.id
        assert not message.fuzzy, message.id
        assert message.check() == [], message.id
