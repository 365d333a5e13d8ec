import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from scripts_app.models import Script
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, UNTIDY, exported, imported, load, picture

pytestmark = pytest.mark.django_db


@pytest.fixture
def file(tmp_path):
    def write(text, name="script.yml"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def run(*args):
    out = io.StringIO()
    call_command(*args, stdout=out)
    return out.getvalue()


def failure(*args):
    with pytest.raises(CommandError) as caught:
        run(*args)
    return caught.value.returncode, str(caught.value)


def test_import_prints_an_id_for_each_file_that_export_takes(file):
    printed = json.loads(run("import_content", file(LIGHTHOUSE), file(UNTIDY, "b"), "--json"))
    ids = [str(script.pk) for script in Script.objects.filter(live=None).order_by("pk")]
    assert printed == [{"kind": "script", "id": each} for each in ids]
    assert load(run("export_content", "script", ids[1])) == load(UNTIDY)


@pytest.mark.slow
def test_a_dry_run_changes_nothing(file):
    script = imported()
    files = file(LIGHTHOUSE.replace("油壶", "水壶")), file(UNTIDY, "b")
    printed = json.loads(run("import_content", *files, "--publish", "--dry-run", "--json"))
    assert [each["id"] for each in printed] == [str(script.pk), ""]
    assert Script.objects.get().live is None
    assert load(exported(script)) == load(LIGHTHOUSE)


def test_one_unreadable_file_stops_them_all(file):
    bad = file("meta:\n  players: few\n", "bad.yml")
    status, message = failure("import_content", file(LIGHTHOUSE), bad, bad + ".missing")
    assert status == 2
    assert f"{bad}: Line 2: meta.players" in message
    assert f"{bad}.missing: " in message
    assert not Script.objects.exists()


def test_one_file_that_cannot_be_published_stops_them_all(file):
    bad = file(LIGHTHOUSE.replace("culprit: p1", "culprit: p9"), "bad.yml")
    status, message = failure("import_content", file(UNTIDY), bad, "--publish")
    assert status == 1
    assert f"{bad}: Line 26: The culprit “p9”" in message
    assert not Script.objects.exists()


def test_exporting_an_unknown_id_is_refused():
    assert failure("export_content", "script", "x") == (2, "There is no script with the id “x”.")


@pytest.mark.slow
def test_the_commands_work_on_a_new_data_folder_under_an_ascii_locale(file, tmp_path):
    env = os.environ | {"TABLESIDE_DATA_DIR": str(tmp_path / "data"), "PYTHONIOENCODING": "ascii"}

    def manage(*args):
        command = [sys.executable, Path(__file__).parents[2] / "manage.py", *args]
        return subprocess.run(command, env=env, capture_output=True, encoding="utf-8")

    [entry] = json.loads(manage("import_content", file(UNTIDY), "--publish", "--json").stdout)
    assert load(manage("export_content", "script", entry["id"]).stdout) == load(UNTIDY)
    refused = manage("import_content", file("a: [", "bad.yml"), "--json")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "Traceback" not in refused.stderr


def test_a_dry_run_shows_each_change(file):
    imported()
    printed = run("import_content", file(LIGHTHOUSE.replace("湿的", "干的")), "--dry-run")
    assert "What is found\n    - 湿的\n    + 干的\n" in printed
    assert "壶是空的" not in printed


@pytest.mark.slow
def test_into_says_which_script_to_revise_or_to_make_a_new_one(file):
    script = imported()
    run("import_content", file(LIGHTHOUSE), "--into", "new")
    run("import_content", file(UNTIDY), "--into", str(script.pk))
    drafts = [load(exported(each)) for each in Script.objects.order_by("pk")]
    assert drafts == [load(UNTIDY), load(LIGHTHOUSE)]
    assert failure("import_content", file(UNTIDY), "--into", "999")[0] == 2
    assert failure("import_content", file(UNTIDY), file(UNTIDY), "--into", str(script.pk))[0] == 2


def test_pictures_come_from_beside_the_file_and_go_back_to_a_folder(file, tmp_path):
    (tmp_path / "阿海.png").write_bytes(picture())
    (tmp_path / "rope.png").write_bytes(picture("JPEG", "blue"))
    run("import_content", file(HARBOUR))
    script, out = Script.objects.get(), tmp_path / "out"
    text = run("export_content", "script", str(script.pk), "--pictures", str(out))
    run("import_content", file(text, "out/script.yml"), "--into", "new")
    assert set(script.pictures) == {"阿海.png", "rope.png"}
    assert Script.objects.latest("pk").pictures == script.pictures


def test_no_picture_is_taken_from_another_folder(file, tmp_path, capsys):
    (tmp_path / "in").mkdir()
    (tmp_path / "other.png").write_bytes(picture())
    (tmp_path / "in" / "阿海.png").symlink_to(tmp_path / "other.png")
    run("import_content", file(HARBOUR.replace("rope.png", "../other.png"), "in/script.yml"))
    assert Script.objects.get().pictures == {}
    assert "阿海.png, ../other.png" in capsys.readouterr().err


def test_a_broken_picture_stops_the_import_at_the_line_that_names_it(file, tmp_path):
    (tmp_path / "阿海.png").write_text("not a picture")
    status, message = failure("import_content", file(HARBOUR))
    assert (status, Script.objects.count()) == (2, 0)
    assert "Line 8: 阿海.png is not a whole PNG" in message
