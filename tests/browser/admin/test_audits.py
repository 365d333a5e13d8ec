"""An editor at work on a card audit."""

import pytest
from playwright.sync_api import expect

from tests.audits import GARDEN_FILE
from tests.browser.room import TABLET

pytestmark = pytest.mark.slow


def open_cell(page):
    row = page.locator(".audit-matrix tr", has_text="修剪")
    row.locator('[data-layer="执行层"] button').click()
    expect(page.locator("#audit-dialog")).to_be_visible()


def save(page, mark):
    page.check(f"#audit-editor [name=mark][value={mark}]")
    page.locator("#audit-editor").get_by_role("button", name="保存").click()


def test_an_editor_imports_an_audit_mends_a_cell_and_sees_the_summary_change(room):
    page = room.sign_in(TABLET)
    page.goto("/admin/rules/audit/")
    page.get_by_role("link", name="导入审查报告").click()
    page.set_input_files("[name=file]", GARDEN_FILE)
    page.get_by_role("button", name="检查文件").click()
    expect(page.locator(".audit-checks")).to_contain_text("garden_shears")
    page.get_by_role("button", name="导入为新报告").click()
    expect(page.locator(".audit-matrix")).to_be_visible()
    rate = page.locator("[data-figure=pass_rate] .figure")
    expect(rate).to_have_text("50%")

    colleague = page.context.new_page()
    colleague.goto(page.url)
    open_cell(colleague)

    open_cell(page)
    page.fill("#audit-editor [name=evidence]", "现在可以放弃 | 已补用例")
    save(page, "pass")
    expect(rate).to_have_text("75%")
    expect(page.locator("#audit-dialog")).to_be_hidden()
    expect(page.locator(".audit-checks")).not_to_contain_text("garden_shears")

    save(colleague, "missing")
    expect(colleague.locator("#audit-editor")).to_contain_text("刚被别人改过")
    expect(colleague.locator("#audit-editor")).to_contain_text("现在可以放弃 | 已补用例")

    page.locator(".audit-finding [name=status]").first.select_option("fixed")
    expect(page.locator(".audit-finding-fixed")).to_have_count(1)
    page.reload()
    expect(rate).to_have_text("75%")
    expect(page.locator(".audit-finding-fixed")).to_have_count(1)
