import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from scripts_app.models import Script
from scripts_app.provider import BUNDLED
from scripts_app.uploads.models import KitUpload
from scripts_app.uploads.sorting import Sorting
from tests.games.studio.kits.uploads import WRITTEN, scanned
from tests.scripts_app.kits import forms


class Page:
    def __init__(self, api, client, files):
        client.force_login(User.objects.get())
        self.client, self.url = client, f"/studio/{api.upload(files)}"

    @property
    def sorting(self):
        return Sorting(KitUpload.objects.get())

    def key(self, path, start=0):
        return f"{[file.path for file in self.sorting.kit.files].index(path)}.{start}"

    def do(self, action, of="", value="", **more):
        form = {"do": action, "of": of, "value": value, "version": self.sorting.upload.version}
        return self.client.post(self.url, form | more, follow=True)

    def published(self):
        assert "开一桌" in self.do("publish").text
        return Script.objects.get().live.document


@pytest.fixture
def page_of(api, client):
    User.objects.update(is_staff=True, is_superuser=True)
    return lambda files: Page(api, client, files)


@pytest.mark.slow
def test_a_document_is_split_into_clues_and_a_book_into_acts(page_of):
    page = page_of(WRITTEN)
    notes, book = "杂记.txt", "人物剧本/周岚.txt"
    assert "坏了.docx" in page.do("use", page.key(notes), "clue").text
    page.do("place", page.key(notes), "后院")
    page.do("cut", page.key(notes), "1")
    page.do("cut", page.key(notes, 1), "2")
    page.do("round", page.key(notes, 1), "2")
    page.do("use", page.key(notes, 2), "clue_note")
    page.do("cut", page.key(book), "2")
    page.do("cut", page.key(book), "1")
    assert [part.act for part in page.sorting.plan.files[book]] == [1, 2, 3]
    page.do("join", page.key(book, 1))
    page.do("culprit", "p2", "yes")
    script = page.published()
    assert [(c["place"], c.get("supports")) for c in script["clues"]] == [
        ("后院", None),
        ("后院", "这两样都在后院。"),
    ]
    assert len({clue["phase"] for clue in script["clues"]}) == 2
    [role] = [role for role in script["roles"] if role["name"] == "周岚"]
    assert [act["text"] for act in role["acts"]] == ["十点你回到了柜台。"]
    assert script["truth"]["culprit"] == "p2"


def test_the_page_warns_when_what_names_the_culprit_is_made_public(page_of):
    page = page_of(WRITTEN | {"雨夜/杂记.txt": "凶手是许川。"})
    assert 'data-rule="spoiler' not in page.do("culprit", "p2", "yes").text
    assert 'data-rule="spoiler' in page.do("use", page.key("杂记.txt"), "public").text


@pytest.mark.slow
def test_a_folder_of_pages_is_mended_as_one(page_of):
    page = page_of(scanned())
    keys = [page.key(f"许川/{number}.jpg") for number in (1, 2, 3)]
    [role] = [role.id for role in page.sorting.plan.cast if role.name == "许川"]
    page.do("remove", role)
    assert page.do("show").context["cards"][1].rows[0].audience == "仅主持人可见"
    page.do("book", " ".join(keys), "+老许")
    page.do("begin-act", " ".join(keys), keys[2], opened=keys[0])
    [role] = [role for role in page.published()["roles"] if role["name"] == "老许"]
    assert (len(role["pages"]), len(role["acts"][0]["pictures"])) == (2, 1)


@pytest.mark.slow
def test_nothing_is_published_from_a_page_that_is_out_of_date_or_changed_by_a_bad_form(page_of):
    page = page_of(WRITTEN)
    page.do("title", value="<b>雨</b>")
    plan = page.sorting.plan
    assert page.do("publish", version=0).context["faults"] and not Script.objects.exists()
    for form in (("use", "99.0", "dm"), ("use", "0.0", "x"), ("cut", "0.0", "9"), ("name", "p1")):
        refused = page.do(*form)
        assert refused.context["faults"] and "<b>雨" not in refused.text
    assert page.sorting.plan == plan


def test_a_zip_with_a_script_of_our_own_is_published_with_nothing_to_sort(page_of):
    yaml = (BUNDLED / "tiebreaker.yml").read_bytes()
    page = page_of({"export.zip": forms.zipped({"script.yml": yaml})})
    assert page.do("title", value="Another").context["faults"]
    assert page.published()["meta"]["title"] == "The Tiebreaker"


def test_a_word_file_chosen_in_place_of_yaml_is_taken_as_a_kit(admin_client):
    file = SimpleUploadedFile("雨夜.docx", forms.docx(["# 周岚"]))
    reply = admin_client.post("/admin/scripts_app/script/import/", {"file": file}, follow=True)
    assert reply.context["upload"].name == "雨夜.docx" and 'data-job="read"' in reply.text
