import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_the_role_and_board_forms_show_what_matters_as_an_editor_chooses(room):
    editor = room.sign_in()
    editor.goto("/admin/rules/roleconfig/add/")
    editor.fill("[name=name_zh]", "更夫")
    editor.fill("[name=id]", "watchman")
    expect(editor.locator("[name=uses_protect]")).to_be_hidden()
    editor.check("[name=can_protect]")
    editor.fill("[name=uses_protect]", "2")
    editor.click("[name=_save]")
    editor.wait_for_url("**/roleconfig/")

    editor.goto("/admin/rules/board/add/")
    protectors = editor.locator(".ww-options:has([name=allowRepeatedProtect])")
    expect(protectors).to_be_hidden()
    editor.click("[name=count_watchman] + button")
    editor.fill("[name=count_villager]", "4")
    expect(protectors).to_be_visible()
    expect(editor.locator(".ww-tally")).to_contain_text("共 5 人")
