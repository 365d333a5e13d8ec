import pytest
from playwright.sync_api import expect

from tests.browser.layout import check_names
from tests.browser.room import PHONE, deal_by_hand, open_night, pick, press

pytestmark = pytest.mark.slow

# Seats 1 and 2 have phones, and the judge answers for the rest.
CARDS = ["werewolf", "villager", "seer", "witch", "hunter", "idiot"]
CARDS += ["werewolf"] * 3 + ["villager"] * 3


def show_of_hands(dm, action, target=None, seats=()):
    if target:
        dm.check(f'.hands [type=radio][value="p{target}"]')
    for number in seats:
        dm.check(f'.hands [type=checkbox][value="p{number}"]')
    press(dm, action)
    expect(dm.locator(".hands :checked")).to_have_count(0)


def at(page, heading):
    expect(page.locator(".heading h1")).to_contain_text(heading)


def night(dm, wolf, victim):
    """The seer and the witch pass."""
    press(dm, "NIGHT_SKIP")
    open_night(wolf)
    pick(wolf, "NIGHT_WOLF_KILL", victim)
    expect(dm.locator('.answer-for[data-seat="p1"]')).to_have_count(0)
    press(dm, "FORCE_STEP")
    press(dm, "NIGHT_SKIP")
    expect(dm.locator("body")).to_have_attribute("data-mood", "day")


def test_a_judge_runs_an_election_a_pk_and_a_self_reveal(room):
    dm = room.open_table("club-idiot-12")
    wolf, villager = room.sit("p1", "阿树"), room.sit("p2", "小满")
    expect(dm.locator(".place.taken")).to_have_count(2)
    deal_by_hand(dm, CARDS)
    screen = room.big_screen(dm)

    night(dm, wolf, "p12")
    press(dm, "NEXT_STEP")
    show_of_hands(dm, "DM_NAME_CANDIDATES", seats=(1, 3, 7, 12))
    expect(screen.locator(".speaking-order")).to_contain_text("下一位：3号")
    expect(dm.locator('[data-pick="p12"]')).to_contain_text("死讯未公布")
    expect(screen.locator(".token.dead, .doomed")).to_have_count(0)
    press(wolf, "SPEECH_DONE")
    expect(dm.locator(".speaking-order .done")).to_have_text("1")
    press(dm, "SKIP_SPEECHES")
    press(wolf, "CAPTAIN_WITHDRAW")
    expect(dm.locator('[data-pick="p1"]')).to_contain_text("已退水")
    press(dm, "NEXT_STEP")
    pick(villager, "CAPTAIN_VOTE", "p3")
    expect(wolf.locator('[value="CAPTAIN_VOTE"]')).to_have_count(0)
    show_of_hands(dm, "DM_ENTER_VOTES", 7, seats=(8, 9))
    show_of_hands(dm, "DM_REST_VOTE", 3)
    expect(dm.locator(".cue")).to_contain_text("3号 当选警长")
    expect(screen.locator(".token.dead .number")).to_have_text("12")

    press(dm, "NEXT_STEP")
    press(dm, "SPEECH_DONE")
    press(dm, "CAPTAIN_COUNTERCLOCKWISE")
    expect(villager.locator(".speaking-order [aria-current]")).to_have_text("11")
    press(dm, "SKIP_SPEECHES")
    pick(wolf, "DAY_VOTE", "p5")
    expect(wolf.locator("#live-sealed")).to_contain_text("已投票")
    show_of_hands(dm, "DM_ENTER_VOTES", 5, seats=(7, 8, 9))
    show_of_hands(dm, "DM_ENTER_VOTES", 7, seats=(2, 4, 5, 6))
    expect(screen.locator(".token .vote, .sealed_vote")).to_have_count(0)
    show_of_hands(dm, "DM_REST_ABSTAIN")
    at(dm, "PK")
    expect(dm.locator(".cue")).to_contain_text("平票")
    expect(screen.locator(".token:has(.tied) .number")).to_have_text(["5", "7"])
    press(dm, "SKIP_SPEECHES")
    expect(wolf.locator('[data-for="DAY_VOTE"] b')).to_have_text(["5号", "7号"])
    expect(dm.locator('.answer-for:is([data-seat="p5"], [data-seat="p7"])')).to_have_count(0)
    pick(wolf, "DAY_VOTE", "p5")
    show_of_hands(dm, "DM_ENTER_VOTES", 5, seats=(8, 9))
    show_of_hands(dm, "DM_REST_VOTE", 7)
    villager.click('[data-tab="polls"]')
    for page in (villager, screen):
        expect(page.locator(".poll")).to_have_count(3)
        expect(page.locator(".poll .top").first.locator("th, .score")).to_have_text(["7号", "6.5"])
    for action in ("NEXT_STEP", "SPEECH_DONE", "NEXT_STEP"):
        press(dm, action)

    night(dm, wolf, "p11")
    press(dm, "NEXT_STEP")
    press(dm, "CAPTAIN_CLOCKWISE")
    at(wolf, "发言")
    expect(wolf.locator('[value="WOLF_SELF_REVEAL"]')).to_be_attached()
    expect(wolf.locator('[value="WOLF_SELF_REVEAL"]')).to_be_hidden()
    expect(villager.locator('[value="WOLF_SELF_REVEAL"]')).to_have_count(0)
    dm.click('[data-open="interruptions"]')
    press(dm, "WOLF_SELF_REVEAL", within='.interrupt:has([name=seat][value="p9"])')
    expect(screen.locator('[data-pick="p9"]')).to_contain_text("自爆")
    for action in ("NEXT_STEP", "SPEECH_DONE", "NEXT_STEP"):
        press(dm, action)

    night(dm, wolf, "p10")
    press(dm, "NEXT_STEP")
    press(dm, "CAPTAIN_CLOCKWISE")
    wolf.click("[data-hold] + [data-pin]")
    press(wolf, "WOLF_SELF_REVEAL")
    expect(screen.locator('[data-pick="p1"]')).to_contain_text("自爆")


def test_a_judge_on_a_phone_enters_a_duel_and_the_white_wolf_king_takes_a_seat(room):
    dm = room.open_table("club-knight-12")
    king = room.sit("p1", "今天也不想当狼人的阿杰同学")
    room.sit_unseen("p2", "Christopher Lee")
    cards = ["white_wolf_king", "knight", "seer", "witch", "bodyguard", "villager"]
    deal_by_hand(dm, cards + CARDS[6:])
    dm.set_viewport_size(PHONE)
    check_names(king)
    for _step in ("seer", "bodyguard", "wolves", "witch"):
        press(dm, "FORCE_STEP")
    expect(dm.locator("body")).to_have_attribute("data-mood", "day")
    press(dm, "NEXT_STEP")
    show_of_hands(dm, "DM_NAME_CANDIDATES", seats=(3,))
    press(dm, "NEXT_STEP")
    press(dm, "CAPTAIN_CLOCKWISE")

    # The king is still making up his mind when the knight calls out his duel.
    king.click("[data-hold] + [data-pin]")
    king.check('[data-for="WHITE_WOLF_KING_REVEAL"] [value="p2"]')
    check_names(king)
    king.click('button[value="WHITE_WOLF_KING_REVEAL"]')
    expect(king.locator("#confirm")).to_be_visible()
    dm.click('[data-open="interruptions"]')
    pick(dm, "KNIGHT_DUEL", "p6")
    expect(king.locator("#confirm")).to_be_hidden()
    expect(king.locator("#toast")).to_contain_text("没有执行")
    expect(dm.locator(".cue")).to_contain_text("骑士以死谢罪")
    press(dm, "NEXT_STEP")
    press(dm, "SPEECH_DONE")
    expect(king.locator(".speaking-order [aria-current]")).to_have_text("4")
    king.click("[data-hold] + [data-pin]")
    pick(king, "WHITE_WOLF_KING_REVEAL", "p4")
    expect(dm.locator(".token.dead .number")).to_have_text(["1", "2", "4"])


def test_a_judge_gives_a_penalty_declares_the_result_and_names_the_best(room):
    dm = room.open_table("club-idiot-12")
    wolf = room.sit("p1", "阿树")
    deal_by_hand(dm, CARDS)
    dm.click('[data-tab="rulings"]')
    pick(dm, "DM_PENALISE", "p7", "out_and_loses")
    pick(dm, "DM_SHOWDOWN", "werewolf")
    expect(wolf.locator(".result")).to_contain_text("拍刀成功")
    expect(wolf.locator('[data-token="p7"]')).to_contain_text("点杀并判个人负")

    dm.click('[data-open="awards"]')
    pick(dm, "DM_AWARD", "p1", "p3")
    expect(dm.locator("dialog[open]")).to_have_count(0)
    expect(wolf.locator(".result .award")).to_have_text(["全场最佳：1号·阿树", "败方最佳：3号"])
