from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from scripts_app.models import Script
from tests.scripts_app.admin.pages import page_of, save
from tests.scripts_app.scripts import LIGHTHOUSE, imported, load


def upload(client, text, **more):
    file = SimpleUploadedFile("script.yml", text.encode())
    return client.post(reverse("admin:scripts_app_script_import"), {"file": file, **more})


def download(client, script):
    return client.get(reverse("admin:scripts_app_script_export", args=[script.pk]))


def test_an_uploaded_script_downloads_as_it_was(editor):
    response = upload(editor, LIGHTHOUSE, publish="on")
    script = Script.objects.get()
    assert (response.url, script.live.number) == (page_of(script), 1)
    file = download(editor, script)
    assert load(file.text) == load(LIGHTHOUSE)
    assert file["Content-Disposition"] == "attachment; filename*=utf-8''%E7%81%AF%E5%A1%94.yml"


def test_a_refused_upload_shows_each_line_and_changes_nothing(editor):
    page = upload(editor, "meta:\n  players: <few>\nroles: 4\n").text
    assert "Line 2: meta.players should be a whole number, but is “&lt;few&gt;”" in page
    assert "Line 3: roles should be a list" in page
    page = upload(editor, LIGHTHOUSE.replace("id: c2", "id: c1"), publish="on").text
    assert "Line 31: Clue 2 repeats" in page
    assert not Script.objects.exists()


def test_the_publish_button_saves_and_then_publishes(editor):
    script = imported()
    save(editor, page_of(script), {"meta_title": "渡口", "_publish": ""})
    live = Script.objects.get().live
    assert (live.title, live.published_by.is_staff) == ("渡口", True)


def test_a_refused_publication_keeps_the_edit_and_gives_the_reason(editor):
    script = imported()
    response = save(editor, page_of(script), {"truth_culprit": "", "_publish": ""})
    script.refresh_from_db()
    assert (script.truth_culprit, script.live) == ("", None)
    assert "<li>A deduction script must name a culprit.</li>" in editor.get(response.url).text


def test_a_reader_can_look_and_download_but_not_change_upload_or_publish(staff):
    reader, script = staff("view"), imported()
    assert 'name="_publish"' not in reader.get(page_of(script)).text
    assert download(reader, script).status_code == 200
    assert upload(reader, LIGHTHOUSE).status_code == 403
    save(reader, page_of(script), {"_publish": ""}, status=403)
    save(reader, page_of(script.roles.first()), status=403)
    assert Script.objects.get().live is None


def test_staff_without_the_permission_see_no_script(staff):
    stranger, script = staff(), imported()
    assert download(stranger, script).status_code == 403
    assert stranger.get(page_of(script)).status_code == 403
    assert stranger.get(page_of(script.roles.first())).status_code == 403
