import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse, reverse_lazy

from scripts_app.models import Script
from tests.scripts_app.admin.pages import page_of, post, save, values_of
from tests.scripts_app.scripts import LIGHTHOUSE, exported, imported, load

IMPORT = reverse_lazy("admin:scripts_app_script_import")


def upload(client, text, **more):
    return client.post(IMPORT, {"file": SimpleUploadedFile("script.yml", text.encode()), **more})


def confirm(client, preview, button="_import", status=302, **changes):
    return post(client, IMPORT, values_of(preview), {button: "", **changes}, status=status)


def download(client, script):
    return client.get(reverse("admin:scripts_app_script_export", args=[script.pk]))


def test_an_uploaded_script_downloads_as_it_was(editor):
    response = confirm(editor, upload(editor, LIGHTHOUSE), "_publish")
    script = Script.objects.get()
    assert (response.url, script.live.number) == (page_of(script), 1)
    file = download(editor, script)
    assert load(file.text) == load(LIGHTHOUSE)
    assert file["Content-Disposition"] == "attachment; filename*=utf-8''%E7%81%AF%E5%A1%94.yml"


def test_a_refused_upload_shows_each_line_and_changes_nothing(editor):
    page = upload(editor, "meta:\n  players: <few>\nroles: 4\n").text
    assert "Line 2: meta.players should be a whole number, but is “&lt;few&gt;”" in page
    assert "Line 3: roles should be a list" in page
    assert not Script.objects.exists()


def test_an_upload_with_errors_shows_them_and_can_only_become_a_draft(editor):
    preview = upload(editor, LIGHTHOUSE.replace("id: c2", "id: c1"))
    assert "line 31 of the file" in preview.text
    assert 'name="_publish"' not in preview.text
    confirm(editor, preview, "_publish", status=200)
    assert not Script.objects.exists()
    confirm(editor, preview)
    assert Script.objects.get().live is None


@pytest.mark.slow
def test_an_upload_shows_its_changes_before_it_revises_the_matching_script(editor):
    script = imported()
    preview = upload(editor, LIGHTHOUSE.replace("壶是空的", "壶是满的"))
    assert "壶是<ins>满</ins>的" in preview.text
    assert load(exported(script)) == load(LIGHTHOUSE)
    assert confirm(editor, preview).url == page_of(script)
    assert script.clues.first().text == "壶是满的"


@pytest.mark.slow
def test_the_editor_chooses_between_a_new_script_and_any_existing_one(editor):
    script = imported()
    as_new = confirm(editor, upload(editor, LIGHTHOUSE), "_preview", status=200, into="new")
    assert confirm(editor, as_new).url != page_of(script)
    confirm(
        editor, upload(editor, LIGHTHOUSE.replace("title: 灯塔", "title: 渡口"), into=script.pk)
    )
    assert [each.meta_title for each in Script.objects.order_by("pk")] == ["渡口", "灯塔"]


def test_an_uploads_preview_loads_no_title_as_javascript(editor):
    imported()
    sources = re.findall(r'<script[^>]* src="([^"]*)"', upload(editor, LIGHTHOUSE).text)
    assert sources
    assert all(source.startswith("/") for source in sources)


@pytest.mark.slow
def test_an_upload_is_shown_again_if_the_draft_changed_after_its_preview(editor):
    script = imported()
    preview = upload(editor, LIGHTHOUSE)
    save(editor, page_of(script), {"scene_place": "南岬灯塔"})
    again = confirm(editor, preview, status=200)
    assert "<del>南</del>" in again.text
    assert Script.objects.get().scene_place == "南岬灯塔"
    confirm(editor, again)
    assert Script.objects.get().scene_place == "北岬灯塔"


@pytest.mark.slow
def test_the_publish_button_saves_and_then_publishes(editor):
    script = imported()
    save(editor, page_of(script), {"meta_title": "渡口", "_publish": ""})
    live = Script.objects.get().live
    assert (live.title, live.published_by.is_staff) == ("渡口", True)


@pytest.mark.slow
def test_a_refused_publication_keeps_the_edit_and_gives_the_reason(editor):
    script = imported()
    response = save(editor, page_of(script), {"truth_culprits": "", "_publish": ""})
    script.refresh_from_db()
    assert (script.truth_culprits, script.live) == ([], None)
    page = editor.get(response.url).text
    assert "The draft is saved, but not published: mend the 1 error" in page
    assert 'data-rule="culprit-missing"' in page


@pytest.mark.slow
def test_a_reader_can_look_and_download_but_not_change_upload_or_publish(staff):
    reader, script = staff("view"), imported()
    assert 'name="_publish"' not in reader.get(page_of(script)).text
    assert download(reader, script).status_code == 200
    assert upload(reader, LIGHTHOUSE).status_code == 403
    save(reader, page_of(script), {"_publish": ""}, status=403)
    save(reader, page_of(script.roles.first()), status=403)
    for view in ("revert", "duplicate"):
        url = reverse(f"admin:scripts_app_script_{view}", args=[script.pk])
        assert reader.post(url).status_code == 403
    assert Script.objects.get().live is None


def test_staff_without_the_permission_see_no_script(staff):
    stranger, script = staff(), imported()
    assert download(stranger, script).status_code == 403
    assert stranger.get(page_of(script)).status_code == 403
    history = reverse("admin:scripts_app_script_history", args=[script.pk])
    assert stranger.get(history).status_code == 403
    assert stranger.get(page_of(script.roles.first())).status_code == 403
