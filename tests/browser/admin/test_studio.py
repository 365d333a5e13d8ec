"""An editor at work in the admin."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.scripts_app.scripts import LIGHTHOUSE, UNTIDY, load

pytestmark = pytest.mark.slow
SCRIPTS = "/admin/scripts_app/script/"


@pytest.fixture
def page(room):
    return room.sign_in({"width": 1180, "height": 1400})


def press(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).last.click()


def follow(page, link):
    with page.expect_navigation():
        page.get_by_role("link", name=link).first.click()


def tab(page, name):
    page.click(f"[data-tab={name}]")


def upload(page, text):
    page.goto(f"{SCRIPTS}import/?into=new")
    file = {"name": "script.yml", "mimeType": "text/yaml", "buffer": text.encode()}
    page.set_input_files("[name=file]", file)
    press(page, "预览改动")
    press(page, "导入为草稿")


def saved(page):
    fetch = "async link => (await fetch(link.href)).text()"
    return load(page.locator('a[href$="/export/"]').evaluate(fetch))


def drag(page, handle, above):
    start, end = handle.bounding_box(), above.bounding_box()
    page.mouse.move(start["x"] + 8, start["y"] + 8)
    page.mouse.down()
    page.mouse.move(end["x"] + 8, end["y"] + 2, steps=15)
    page.mouse.up()


def test_an_editor_builds_checks_previews_publishes_and_prints_a_script(page):
    page.goto(f"{SCRIPTS}add/")
    page.fill("[name=meta_title]", "<b>渡口</b>")
    tab(page, "roles")
    for name in ("阿海", "小满"):
        page.get_by_role("button", name="添加角色").click()
        page.keyboard.type(name)
    tab(page, "clues")
    page.get_by_role("button", name="添加线索").click()
    page.keyboard.type("油壶")
    page.fill("[name=clues-0-text]", "壶是空的")
    page.select_option("[name=clues-0-holder]", label="小满")
    picture = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(picture, "PNG")
    file = {"name": "油壶.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    page.set_input_files("[name=clues-0-picture-file]", file)
    expect(page.locator("#clues-group img")).to_have_js_property("naturalWidth", 40)
    tab(page, "roles")
    press(page, "保存并写角色本")

    expect(page.locator("[data-column=now] [data-rule=now-missing]")).to_be_visible()
    page.fill("[name=now]", "在渡口撑船")
    page.fill("[name=secret]", "你吹灭了灯")
    press(page, "保存草稿")
    expect(page.locator("[data-rule=now-missing]")).to_have_count(0)
    follow(page, "返回剧本")

    press(page, "保存并发布")
    expect(page.get_by_text("没有发布：请先改正")).to_be_visible()
    page.locator(".findings a", has=page.locator(".tag-error")).click()
    expect(page.locator("[data-rule=culprit-missing]")).to_be_in_viewport()
    page.get_by_role("checkbox", name="小满").check()
    press(page, "保存草稿")
    expect(page.locator(".tag-error")).to_have_count(0)
    tab(page, "clues")
    page.locator("#clues-group .row-heading").click()
    expect(page.locator("#clues-group img")).to_have_js_property("naturalWidth", 40)

    script_page = page.url
    with page.expect_navigation():
        page.click('.script-status a[href$="/preview/"]')
    seat = page.frame_locator(".studio-device iframe").locator("body")
    expect(seat).to_contain_text("你不是凶手")
    expect(seat).not_to_contain_text("你吹灭了灯")
    with page.expect_navigation():
        page.locator("label", has=page.locator("[name=as]"), has_text="小满").click()
    expect(seat).to_contain_text("你吹灭了灯")

    page.goto(script_page)
    press(page, "保存并发布")
    expect(page.locator(".script-state-published")).to_be_visible()
    with page.expect_navigation():
        page.click('.script-status a[href$="/print/"]')
    page.emulate_media(media="print")
    for text in ("<b>渡口</b>", "你吹灭了灯", "壶是空的"):
        expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def test_saving_untouched_pages_changes_nothing(page):
    upload(page, UNTIDY)
    press(page, "保存草稿")
    tab(page, "roles")
    follow(page, "→")
    press(page, "保存草稿")
    expect(page.get_by_text("草稿已保存。")).to_be_visible()
    assert saved(page) == load(UNTIDY)


def test_rows_and_items_are_added_and_dragged_and_pickers_follow_a_new_id(page):
    upload(page, LIGHTHOUSE)
    page.click("#id_meta_red_herrings .texts-add")
    page.keyboard.type("one\ntwo")
    handles = page.locator("#id_meta_red_herrings .texts-handle")
    drag(page, handles.nth(1), above=handles.nth(0))
    tab(page, "clues")
    handles = page.locator("#clues-group .row-handle")
    drag(page, handles.nth(1), above=handles.nth(0))
    tab(page, "roles")
    page.locator("#roles-group .row").last.evaluate("row => row.open = true")
    page.fill("[name=roles-1-code]", "man")
    tab(page, "truth")
    page.click("#truth_timeline-group .rows-add")
    page.select_option("[name=truth_timeline-1-who]", label="小满")
    page.click("#id_truth_timeline-1-witness .texts-add")
    page.keyboard.type("gull")
    press(page, "保存草稿")

    document = saved(page)
    assert document["meta"]["red_herrings"] == ["one\ntwo", "SECRET-herring"]
    assert [clue["id"] for clue in document["clues"]] == ["c2", "c1"]
    assert document["truth"]["culprit"] == document["truth"]["timeline"][0]["who"] == "man"
    assert document["truth"]["timeline"][1] == {"who": "man", "witness": ["gull"]}
    expect(page.locator("[data-tab=truth]")).to_have_attribute("aria-selected", "true")


def test_the_genre_hides_only_the_sections_that_are_empty(page):
    page.goto(f"{SCRIPTS}add/")
    page.click("#id_meta_red_herrings .texts-add")
    page.keyboard.type("一封信")
    page.select_option("[name=meta_genre]", "drama")
    expect(page.locator("[data-tab=clues]")).to_be_hidden()
    expect(page.locator("#id_meta_red_herrings")).to_be_visible()
    page.check(".show-all input")
    expect(page.locator("[data-tab=clues]")).to_be_visible()


def test_a_script_with_more_fields_than_django_allows_saves_on_enter_unpublished(page):
    upload(page, LIGHTHOUSE + "".join(f"  - {{id: x{n}}}\n" for n in range(150)))
    page.fill("[name=meta_title]", "渡口")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    document = saved(page)
    assert (document["meta"]["title"], len(document["clues"])) == ("渡口", 152)
    expect(page.locator(".script-state-draft")).to_be_visible()


def test_a_new_role_is_not_offered_an_id_that_the_script_names(page):
    upload(page, LIGHTHOUSE + "liberty_to_slip: [p2 会多嘴, p4 会沉默]\n")
    tab(page, "roles")
    for number, role_id in ((2, "p3"), (3, "p5")):
        page.get_by_role("button", name="添加角色").click()
        expect(page.locator(f"[name=roles-{number}-code]")).to_have_value(role_id)


def test_text_stays_on_the_page_through_each_save_that_fails(page):
    upload(page, LIGHTHOUSE)
    title, save = page.locator("[name=meta_title]"), page.locator(".save-bar [name=_save]")
    title.fill("渡口")
    page.context.set_offline(True)
    save.click()
    expect(page.locator(".not-saved [data-reason=offline]")).to_be_visible()
    page.context.set_offline(False)
    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    save.click()
    expect(page.locator(".not-saved span[data-reason=signed-out]")).to_be_visible()
    page.context.add_cookies(cookies)
    # More than Django takes in a form's fields.
    page.locator("[name=scene_setup]").evaluate("box => box.value = '雾'.repeat(900000)")
    with page.expect_navigation():
        page.click(".not-saved button")
    expect(page.locator(".outdated")).to_contain_text("1 MB")
    expect(title).to_have_value("渡口")
    page.locator("[name=scene_setup]").evaluate("box => box.value = box.value.slice(0, 2)")
    press(page, "保存草稿")
    assert (saved(page)["meta"]["title"], saved(page)["scene"]["setup"]) == ("渡口", "雾雾")
