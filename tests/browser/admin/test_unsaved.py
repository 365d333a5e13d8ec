"""A save that cannot go through leaves what was typed on the page."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def sign_in_again(editor, site):
    with editor.context.expect_page() as opened:
        editor.locator(".not-saved").get_by_role("link").click()
    tab = opened.value
    tab.fill("[name=username]", "admin")
    tab.fill("[name=password]", site.admin_password)
    tab.keyboard.press("Enter")
    expect(tab.locator(".front")).to_be_visible()
    tab.close()


def test_typed_text_outlasts_a_dead_network_and_an_ended_sign_in(room):
    editor = room.sign_in()
    editor.goto("/admin/rules/audit/add/")
    editor.fill("[name=title]", "海盗审计")
    editor.fill("[name=preface]", "写了一晚上的前言")
    note = editor.locator(".not-saved")

    editor.context.set_offline(True)
    editor.click("[name=_continue]")
    expect(note).to_contain_text("连不上")
    editor.context.set_offline(False)

    editor.context.clear_cookies(name="sessionid")
    editor.click("[name=_continue]")
    expect(note).to_contain_text("登录已过期")
    expect(editor.locator("[name=preface]")).to_have_value("写了一晚上的前言")

    sign_in_again(editor, room.site)
    note.get_by_role("button").click()
    editor.wait_for_url("**/change/")
    expect(editor.locator("[name=preface]")).to_have_value("写了一晚上的前言")
    expect(note).to_have_count(0)


def test_typed_text_outlasts_a_network_that_drops_under_the_post(room):
    editor = room.sign_in()
    editor.set_viewport_size({"width": 360, "height": 740})
    editor.goto("/admin/rules/audit/add/")
    editor.fill("[name=title]", "忍者审计")
    editor.fill("[name=preface]", "在地铁上\n写的前言")
    note = editor.locator(".not-saved")

    editor.route("**/add/", lambda route: route.abort("internetdisconnected"), times=1)
    with editor.expect_event("framenavigated"):
        editor.click("[name=_continue]")
    editor.goto("/admin/")
    expect(note).to_contain_text("可能没有保存")
    editor.reload()
    note.get_by_role("button", name="再次保存").click()
    editor.wait_for_url("**/change/")
    expect(editor.locator("[name=preface]")).to_have_value("在地铁上\n写的前言")
    expect(note).to_have_count(0)

    editor.fill("[name=preface]", "改过的前言")
    with editor.expect_navigation():
        editor.click("[name=_continue]")
    editor.goto("/admin/")
    expect(note).to_have_count(0)
