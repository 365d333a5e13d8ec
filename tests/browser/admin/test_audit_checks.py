"""An editor drafts an audit from checks, and keeps it true."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import TABLET

pytestmark = pytest.mark.slow

LOAD = "from rules.audits.bundled import load_bundled_cards; load_bundled_cards()"


def test_an_editor_drafts_an_audit_adds_a_scenario_and_rechecks_a_stale_chain(room):
    room.site.run("shell", "-c", LOAD)
    page = room.sign_in(TABLET)
    page.goto("/admin/rules/audit/")
    page.get_by_role("link", name="自动检查并起草报告").click()
    page.select_option("[name=faction]", label="捣蛋鬼")
    page.get_by_role("button", name="检查并起草").click()
    rate = page.locator("[data-figure=pass_rate] .figure")
    expect(rate).to_have_text("100%")
    audit = page.url

    page.locator(".audit-matrix").get_by_role("link", name="火焰陷阱").click()
    chain = page.locator("details[open]")
    chain.get_by_role("link", name="运行测试场景").click()
    expect(page.locator(".audit-run").first).to_contain_text("MINION_DESTROYED")
    page.get_by_role("button", name="添加测试场景").click()
    source = page.locator("[name=source]")
    source.fill(source.input_value().replace("expect:", "expect:\n  winner: p2"))
    page.locator("[name=_save]").click()
    expect(page.locator(".audit-run").last).to_contain_text("未通过")

    page.goto(audit)
    page.locator(".audit-matrix").get_by_role("link", name="顺手牵羊").click()
    chain.get_by_role("link", name="顺手牵羊").click()
    page.fill("[name=text_zh]", "每位对手随机弃三张牌。")
    with page.expect_navigation():
        page.locator("[name=_save]").click()
    page.goto(audit)
    page.locator("#audit-stale").get_by_role("link", name="顺手牵羊").click()
    chain.get_by_role("button", name="重新检查这条交互链").click()
    expect(page.locator("#audit-stale")).to_have_count(0)
    expect(page.locator(".audit-finding")).to_contain_text("描述是“3”，效果却是“2”")
    expect(rate).to_have_text("91.7%")
