import pytest
from playwright.sync_api import expect

from tests.browser.room import open_night, pick, press

pytestmark = pytest.mark.slow

CARDS = ["night_owl", "werewolf", "seer", "villager", "villager", "villager"]


def save(editor):
    editor.click("[name=_continue]")
    editor.wait_for_url("**/change/**")


def compose_owl(editor):
    editor.goto("/admin/rules/roleconfig/add/")
    editor.fill("[name=name_zh]", "夜枭")
    editor.fill("[name=name_en]", "Night owl")
    editor.select_option("[name=team]", "village")
    editor.check("[name=can_poison]")
    editor.select_option("[name=targets_poison]", "2")
    save(editor)


def prove_it_in_a_scenario(editor):
    editor.goto("/admin/rules/scenario/add/?role=night_owl")
    editor.fill("[name=title_zh]", "一夜毒两人")
    rows, verdict = editor.locator(".bench-steps > li"), editor.get_by_role("status")
    expect(verdict).to_contain_text("没有任何预期")
    editor.get_by_role("button", name="添加行动").click()
    targets = rows.first.locator("[data-blank=target]")
    expect(targets).to_have_count(2)
    targets.nth(0).select_option("p4")
    targets.nth(1).select_option("p5")
    editor.get_by_role("button", name="添加预期").click()
    rows.last.locator("[type=checkbox][value=p4]").check()
    editor.get_by_role("button", name="进行到天亮").click()
    rows.last.get_by_label("上移").click()
    expect(rows.last.locator(".bench-found")).to_contain_text("4号、5号")
    expect(verdict).to_contain_text("场景未通过")
    rows.last.locator("[type=checkbox][value=p5]").check()
    expect(verdict).to_contain_text("场景通过")
    save(editor)
    expect(verdict).to_contain_text("场景通过")
    expect(editor.locator(".bench-trace")).to_contain_text("昨夜")


def add_board(editor):
    editor.goto("/admin/rules/board/add/")
    for name, value in {"id": "owl-6", "name_zh": "6人夜枭局", "name_en": "Owl"}.items():
        editor.fill(f"[name={name}]", value)
    for role in set(CARDS):
        editor.fill(f"[name=count_{role}]", str(CARDS.count(role)))
    save(editor)


def read_its_balance(editor):
    editor.click('a[href*="balancerun/add"]')
    editor.fill("[name=games]", "10")
    editor.select_option("[data-rows=other_options] > select", "captainEnabled")
    editor.get_by_role("button", name="开始模拟").click()
    figures = editor.locator("#figures")
    expect(figures).to_have_attribute("data-status", "done")
    expect(figures).to_contain_text("20 / 20 局")
    expect(figures).to_contain_text("AI 玩家")
    expect(figures).to_contain_text("第一天竞选警长：否")
    for letter in "AB":
        bars = editor.locator(f"#win-rates .bar-{letter}").all()
        assert sum(float(bar.get_attribute("width").rstrip("%")) for bar in bars) == 100
    expect(editor.get_by_role("button", name="取消模拟")).to_be_hidden()


def test_an_editor_composes_a_role_proves_it_weighs_its_board_and_starts_a_game(room):
    editor = room.sign_in()
    compose_owl(editor)
    prove_it_in_a_scenario(editor)
    add_board(editor)
    read_its_balance(editor)

    dm = room.open_table("owl-6")
    owl = room.sit("p1", "阿树")
    expect(dm.locator(".place.taken")).to_have_count(1)
    dm.get_by_role("button", name="录入已发的身份牌").click()
    for number, card in enumerate(CARDS, 1):
        dm.check(f'[name="DEAL_BY_HAND.p{number}"][value={card}]')
    press(dm, "DEAL_BY_HAND")
    for _role in ("seer", "werewolf"):
        press(dm, "NIGHT_SKIP")
    open_night(owl)
    pick(owl, "NIGHT_WITCH_POISON_MANY", "p2", "p4")
    expect(dm.locator("body")).to_contain_text("好人获胜")
