"""`import_content` with a folder, a zip or loose documents."""

import json

import pytest

from scripts_app.models import Picture, Script
from tests.samples import SHARED, needs_samples
from tests.scripts_app.kits import forms
from tests.scripts_app.kits.steps import letters
from tests.scripts_app.kits.test_guessing import NAMES, books
from tests.scripts_app.kits.test_made_kits import play
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, exported, load, picture
from tests.scripts_app.test_commands import failure, run

pytestmark = pytest.mark.django_db
SAMPLES = SHARED / "samples" / "kits"


@pytest.fixture
def kit(tmp_path):
    more = {"地图.png": forms.painting("map"), "杂记.txt": "下雨了。", "真相.docx": b"PK broken"}
    return forms.written(tmp_path / "雾港", books() | more)


def test_it_says_what_it_guessed_and_names_a_damaged_file(kit, capsys):
    printed = run("import_content", kit, "--publish")
    assert "“雾港” (new script, published)\n  Roles: 张三, 李四, 王五\n" in printed
    assert "shown to the DM alone: 杂记.txt\n" in printed
    assert f"{kit}: 真相.docx: This file is damaged." in capsys.readouterr().err
    assert list(Script.objects.get().live.pictures.values()) == [Picture.objects.get().pk]


def test_a_dry_run_stores_nothing(kit):
    printed = run("import_content", kit, "--publish", "--dry-run", "--json")
    assert json.loads(printed) == [{"kind": "script", "id": ""}]
    assert not Script.objects.exists()
    assert not Picture.objects.exists()


def test_the_same_kit_revises_its_script_and_another_of_its_title_does_not(kit, tmp_path):
    other = forms.written(tmp_path / "other" / "雾港", books(names=NAMES[:2]))
    ids = [json.loads(run("import_content", each, "--json"))[0]["id"] for each in (kit, kit, other)]
    assert ids[0] == ids[1] != ids[2]


def test_loose_documents_are_one_kit(kit):
    printed = run("import_content", *(kit / "人物剧本").iterdir(), kit / "地图.png", "--json")
    assert len(json.loads(printed)) == 1
    assert Script.objects.get().roles.count() == 3


def test_a_script_among_loose_files_keeps_them_apart(kit):
    forms.written(kit, {"a.md": LIGHTHOUSE})
    status, message = failure("import_content", kit / "a.md", kit / "人物剧本/张三.md")
    assert (status, "张三.md: This is not a script" in message) == (2, True)


def test_a_folder_with_no_books_is_refused_with_its_faults(tmp_path):
    status, message = failure("import_content", forms.written(tmp_path, {"张三.docx": b"PK"}))
    assert status == 2
    assert "No role's book was found" in message
    assert "张三.docx: This file is damaged" in message


@pytest.mark.parametrize("is_zip", [False, True])
def test_a_folder_with_our_own_script_is_that_script(is_zip, tmp_path):
    files = {"harbour.yaml": HARBOUR, "阿海.png": picture(), "rope.png": picture("JPEG")}
    forms.written(tmp_path, {"a.zip": forms.zipped(files)} if is_zip else files)
    run("import_content", tmp_path / "a.zip" if is_zip else tmp_path)
    script = Script.objects.get()
    assert load(exported(script)) == load(HARBOUR)
    assert set(script.pictures) == {"阿海.png", "rope.png"}


@needs_samples
@pytest.mark.slow
@pytest.mark.parametrize(("name", "seats", "clues"), [("shiguang", 4, 3), ("wed-spiders", 12, 32)])
def test_a_sample_kit_plays_with_each_secret_at_its_own_seat(name, seats, clues, start_game):
    views, result = play(start_game, SAMPLES / name)
    script = Script.objects.latest("pk").live.document
    assert (len(views), len(script["clues"]), bool(result["winner"])) == (seats, clues, True)
    assert script["truth"].get("culprit") == ("p3" if name == "shiguang" else None)
    notes = [clue["supports"] for clue in script["clues"] if "supports" in clue]
    assert len(notes) == (3 if name == "shiguang" else 0)
    hidden = [*notes, *script["truth"].get("narrative", "").splitlines()]
    for seat, view in views.items():
        seen = letters(view)
        for role in script["roles"]:
            assert (letters(role["secret"]) in seen) == (role["id"] == seat)
        assert not any(letters(line) in seen for line in hidden if len(line) > 30)
