import pytest

from scripts_app import drafts
from scripts_app.files.reading import read_script
from tests.in_process import Browser
from tests.samples import SHARED, each_sample_script, needs_samples
from tests.scripts_app.studio.scripts import EDITOR_PAGES, marked, published, url, with_pictures

pytestmark = pytest.mark.slow


def test_only_editors_open_the_studio(editor, host, account_with):
    script = with_pictures(marked())
    clerk = account_with("view_board", is_staff=True)
    picture = f"/studio/pictures/{script.pictures['key.png']}/"
    for address in (*(url(script, page) for page in EDITOR_PAGES), picture):
        assert editor.get(address, follow_redirects=False).status_code == 200
        assert clerk.get(address).status_code == 403
        for outsider in (host, Browser()):
            assert outsider.get(address).url.path == "/admin/login/"


def test_a_missing_script_or_picture_is_not_found(editor):
    assert editor.get("/studio/scripts/999/preview/").status_code == 404
    assert editor.get(f"/studio/pictures/{'0' * 64}/").status_code == 404


@pytest.mark.parametrize(
    ("roles", "reason"),
    [
        ([], "This script has no roles"),
        ([{"name": "甲"}], "Every role needs an id"),
        ([{"id": "a"}, {"id": "a"}], "Two roles have the id a"),
    ],
)
def test_a_draft_that_cannot_be_played_says_why(editor, roles, reason):
    script = drafts.store({"meta": {"title": "半成品"}, "roles": roles})
    editor.headers["Accept-Language"] = "en"
    for page in EDITOR_PAGES:
        response = editor.get(url(script, page))
        assert response.status_code == 200
        assert reason in response.text or page in ("books", "plays")


def test_one_bare_role_is_enough_for_every_page(editor):
    script = drafts.store({"roles": [{"id": "only"}]})
    for page in ("preview", "preview/frame", "books", "print"):
        assert "only" in editor.get(url(script, page)).text
    assert editor.get(url(script, "map")).status_code == 200


@needs_samples
def test_the_blank_template_opens(editor):
    template = (SHARED / "specs" / "jubensha-schema.yml").read_bytes()
    script = drafts.store(read_script(template).document)
    assert {editor.get(url(script, page)).status_code for page in EDITOR_PAGES} == {200}


@each_sample_script
def test_a_sample_opens_on_every_page(editor, sample):
    script = drafts.store(read_script(sample.read_bytes()).document)
    for page in EDITOR_PAGES:
        assert script.meta_title in editor.get(url(script, page)).text


def test_markup_in_any_field_shows_as_text(editor, host):
    def with_markup(value, key=""):
        if isinstance(value, dict):
            return {name: with_markup(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [with_markup(item, key) for item in value]
        return f'{value}"><blink>' if isinstance(value, str) and key != "at" else value

    script = published(with_markup(marked(difficulty="hard")))
    pages = [editor.get(url(script, page)) for page in EDITOR_PAGES]
    pages += [editor.get(url(script, "preview/frame"), params={"as": "@dm"})]
    pages += [host.get("/library/"), host.get("/library/", params={"genre": "<blink>"})]
    for page in pages:
        assert "&lt;blink&gt;" in page.text
        assert "<blink>" not in page.text
