import pytest
from playwright.sync_api import expect

from tests.browser.room import PHONE, pick, press

pytestmark = pytest.mark.slow

# piper-12. Seats 1 to 4 have phones, and the DM answers for the rest.
CARDS = [
    "piper",
    "seer",
    "werewolf",
    "villager",
    "werewolf",
    "werewolf",
    "witch",
    "doctor",
    "hunter",
]
CARDS += ["villager"] * 3
NAMES = ["阿树", "小满", "老白", "可可"]


def deal_by_hand(dm, cards):
    dm.get_by_role("button", name="录入已发的身份牌").click()
    for number, card in enumerate(cards, 1):
        dm.check(f'[name="DEAL_BY_HAND.p{number}"][value={card}]')
    press(dm, "DEAL_BY_HAND")


def seated_table(room):
    dm = room.open_table("piper-12")
    phones = [room.sit(f"p{number}", name) for number, name in enumerate(NAMES, 1)]
    expect(dm.locator(".place.taken")).to_have_count(len(NAMES))
    deal_by_hand(dm, CARDS)
    return dm, phones


def quiet_night(dm, piper, seer, wolf, charm):
    """Only the seer and the Piper do anything."""
    pick(seer, "NIGHT_SEER_CHECK", "p3")
    press(dm, "NIGHT_SKIP")
    press(wolf, "NIGHT_SKIP")
    for _seat in ("wolf", "wolf", "witch"):
        expect(dm.locator(".waiting")).not_to_contain_text(NAMES[2])
        press(dm, "NIGHT_SKIP")
    pick(piper, "NIGHT_PIPER_CHARM", *charm)


def day(dm, phones, executed):
    """Seats with no phone vote the seat out; the phones abstain."""
    while not dm.locator('button[value="DAY_VOTE"]').count():
        step = dm.locator("#live-step button[name=actionType]:visible").first
        action = step.get_attribute("value")
        press(dm, "SKIP_SPEECHES" if action == "SPEECH_DONE" else action)
    while dm.locator('button[value="DAY_VOTE"]').count():
        number = int(dm.get_attribute(".answer-for:visible", "data-seat")[1:])
        if number <= len(phones):
            press(phones[number - 1], "DAY_SKIP_VOTE")
            expect(dm.locator(f'.answer-for[data-seat="p{number}"]')).to_have_count(0)
        else:
            pick(dm, "DAY_VOTE", executed)
    while dm.get_attribute("body", "data-mood") == "day" and not dm.locator(".result").count():
        press(
            dm,
            dm.locator("#live-step button[name=actionType]:visible").first.get_attribute("value"),
        )


def test_a_table_plays_to_the_pipers_win_by_tapping(room):
    dm, phones = seated_table(room)
    piper, seer, wolf, villager = phones
    screen = room.big_screen(dm)
    assert not villager.evaluate("isSecureContext")

    expect(piper.locator(".my-card")).to_be_hidden()
    piper.hover("[data-hold]")
    piper.mouse.down()
    expect(piper.locator(".my-card")).to_be_visible()
    piper.mouse.up()
    expect(piper.locator(".my-card")).to_be_hidden()

    quiet_night(dm, piper, seer, wolf, charm=["p2", "p3"])
    expect(screen.locator(".lines")).to_contain_text("平安夜")
    expect(seer.locator(".learned")).to_contain_text("狼人")
    press(dm, "NEXT_STEP")
    press(dm, "FORCE_STEP")  # Nobody stands for captain.
    day(dm, phones, executed="p12")
    for charm, executed in [(["p4", "p5"], "p11"), (["p6", "p7"], "p10")]:
        quiet_night(dm, piper, seer, wolf, charm)
        expect(dm.locator("body")).to_have_attribute("data-mood", "day")
        day(dm, phones, executed)
    quiet_night(dm, piper, seer, wolf, charm=["p8", "p9"])

    for page in (dm, screen, *phones):
        expect(page.locator(".result")).to_contain_text("魔笛手")
    expect(piper.locator(".result")).to_contain_text("你赢了")
    expect(villager.locator("#live-seats .role")).to_have_text(
        dm.locator(".ring .role").all_inner_texts()
    )


def test_a_half_filled_form_survives_updates_and_a_lost_connection(room):
    dm, (_piper, seer, wolf, _villager) = seated_table(room)
    press(seer, "NIGHT_SKIP")
    press(dm, "NIGHT_SKIP", within='[data-seat="p8"]')
    target = wolf.locator('.night-card [value="p10"]')
    target.check()
    expect(dm.locator('[data-pick="p10"]')).to_contain_text(NAMES[2])

    dm.get_by_role("button", name="5号", exact=True).click()
    dm.click('[data-pick="p11"]')
    press(dm, "NIGHT_WOLF_KILL")
    expect(wolf.locator("#live-latest")).to_contain_text("11号")
    expect(target).to_be_checked()

    room.site.kill()
    expect(wolf.locator("#offline")).to_be_visible()
    room.site.serve()
    expect(wolf.locator("#offline")).to_be_hidden()
    expect(target).to_be_checked()
    press(wolf, "NIGHT_WOLF_KILL")
    expect(dm.locator(".waiting button")).to_have_text(["6号"])


def test_the_dm_undoes_hides_the_screen_and_hands_a_seat_to_a_new_phone(room):
    dm, (_piper, seer, *_others) = seated_table(room)
    seer.click('[data-tab="notes"]')
    with seer.expect_response("**/act/"):
        seer.fill("#notes", "先验三号")
    seer.click('[data-tab="table"]')
    pick(seer, "NIGHT_SEER_CHECK", "p3")
    expect(dm.locator(".signals")).to_contain_text("狼人")
    press(dm, "UNDO")
    expect(seer.locator('button[value="NIGHT_SEER_CHECK"]')).to_be_visible()

    dm.get_by_role("button", name="遮屏").click()
    dm.reload()
    dm.click("#blind")
    dm.click('[data-tab="manage"]')
    dm.locator(".place", has_text=NAMES[1]).click()
    dm.click('[value="reissue"]')
    dm.click("#confirm [value=yes]")
    new_phone = room.device(PHONE, dm.inner_text("[data-seat-link]"))
    expect(seer.locator("main")).to_contain_text("游戏已经开始了")
    expect(new_phone.locator("#notes")).to_have_value("先验三号")
    pick(new_phone, "NIGHT_SEER_CHECK", "p5")
