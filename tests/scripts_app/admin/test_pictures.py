import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from scripts_app.models import Script
from tests.scripts_app.admin.pages import page_of, post, save, values_of
from tests.scripts_app.scripts import LIGHTHOUSE, imported, sound


def png(colour="red", name="photo.png"):
    data = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(data, "PNG")
    return SimpleUploadedFile(name, data.getvalue())


@pytest.mark.slow
def test_a_portrait_is_uploaded_shown_and_removed_on_the_roles_page(editor):
    url = page_of(imported().roles.first())
    save(editor, url, {"picture-file": png()})
    digest = Script.objects.get().pictures["photo.png"]
    assert f'src="{reverse("studio-picture", args=[digest])}"' in editor.get(url).text
    save(editor, url, {"picture-clear": "on"})
    script = Script.objects.get()
    assert (script.roles.first().picture, script.pictures) == ("", {})


@pytest.mark.slow
def test_two_pictures_with_one_file_name_stay_apart(editor):
    files = {"clues-0-picture-file": png("red"), "clues-1-picture-file": png("blue")}
    save(editor, page_of(imported()), files)
    script = Script.objects.get()
    assert len({script.pictures[clue.picture] for clue in script.clues.all()}) == 2


@pytest.mark.slow
def test_a_picture_that_a_file_named_keeps_that_name(editor):
    script = imported(LIGHTHOUSE + "  - {id: c3, picture: rope.png}\n")
    save(editor, page_of(script), {"clues-2-picture-file": png()})
    assert list(Script.objects.get().pictures) == ["rope.png"]


@pytest.mark.slow
def test_a_file_that_is_no_picture_is_refused_and_the_text_is_saved(editor):
    script = imported()
    changes = {"clues-0-picture-file": SimpleUploadedFile("a.png", b"<svg/>"), "clues-0-text": "满"}
    assert "a.png is not a whole PNG" in editor.get(save(editor, page_of(script), changes).url).text
    assert (script.clues.first().text, script.clues.first().picture) == ("满", "")


@pytest.mark.slow
def test_a_picture_sent_from_an_outdated_page_need_not_be_chosen_again(editor):
    url = page_of(imported())
    values = values_of(editor.get(url))
    save(editor, url, {"scene_place": "南岬"})
    refused = post(editor, url, values, {"clues-0-picture-file": png()}, status=409)
    post(editor, url, values_of(refused))
    script = Script.objects.get()
    assert script.clues.first().picture in script.pictures


@pytest.mark.slow
def test_a_documents_pictures_and_pages_and_a_sound_are_uploaded(editor):
    url = page_of(imported(LIGHTHOUSE + "documents: [{title: 手册, pictures: [old.png]}]\n"))
    changes = {
        "documents-0-pictures-file": [png("red", "a.png"), png("blue", "b.png")],
        "documents-0-pictures-clear": "old.png",
        "documents-0-pages-TOTAL_FORMS": "1",
        "documents-0-pages-0-picture-file": png("green"),
        "sounds-TOTAL_FORMS": "1",
        "sounds-0-file-sound": SimpleUploadedFile("horn.wav", sound()),
    }
    save(editor, url, changes)
    save(editor, url)
    script = Script.objects.get()
    document = script.documents.get()
    assert (document.pictures, document.pages.get().picture) == (["a.png", "b.png"], "photo.png")
    assert set(script.pictures) == {"a.png", "b.png", "photo.png", script.sounds.get().file}
