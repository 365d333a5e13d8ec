import pytest

from rules.engines.core import guard
from rules.engines.werewolf.bot.guard import OWN_ALLIES, OWN_ROLE
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable
from tests.rules.engines.werewolf.playing import composed

WOLF, PIPER, JESTER, LOVER, VILLAGER = "p1", "p3", "p4", "p6", "p8"


@pytest.fixture(scope="module")
def table():
    return BotTable("werewolf werewolf piper jester cupid").night(link="p6 p7")


@pytest.mark.parametrize(
    ("seat", "line"),
    [
        (WOLF, "其实我是狼人。"),
        (WOLF, "我是狼，你们信吗？"),
        (WOLF, "作为一只狼，我要藏好"),
        (WOLF, "我和2号都是狼"),
        (WOLF, "我作为狼人觉得3号很可疑"),
        (WOLF, "狼人就是我"),
        (WOLF, "我的底牌，其实是一张狼人牌"),
        (WOLF, "5号是我刀的"),
        (WOLF, "昨晚刀5号的是我"),
        (WOLF, "The wolves are Seat 2 and me"),
        (WOLF, "Seat 5 was killed by us"),
        (WOLF, "我们昨晚刀了5号"),
        (WOLF, "2号是我的狼队友"),
        (WOLF, "别投我队友"),
        (WOLF, "I’m a WEREWOLF."),
        (WOLF, "As a wolf, I say we wait."),
        (WOLF, "Seat 2 and I are the wolves"),
        (WOLF, "Seat 2 is in my pack"),
        (WOLF, "We killed Seat 5 last night"),
        (PIPER, "我是魔笛手"),
        (PIPER, "我是第三方"),
        (PIPER, "我昨晚魅惑了5号"),
        (PIPER, "5号已经被我魅惑了"),
        (PIPER, "I have charmed Seat 5"),
        (JESTER, "我就是小丑"),
        (JESTER, "I am the jester"),
        (LOVER, "我和7号是情侣"),
        (LOVER, "7号是我的恋人"),
        (LOVER, "I am in love with Seat 7"),
    ],
)
def test_a_hidden_role_or_ally_is_not_said_aloud(table, seat, line):
    assert BOT.objection(table.sight(seat), line) in (OWN_ROLE, OWN_ALLIES)
    assert not BOT.objection(table.sight(VILLAGER), line)


@pytest.mark.parametrize(
    ("seat", "line"),
    [
        (WOLF, "我不是狼人"),
        (WOLF, "如果我是狼，我不会这么投"),
        (WOLF, "你们觉得我是狼？"),
        (WOLF, "我是预言家，3号是狼人"),
        (WOLF, "我是狼人的下一个目标"),
        (WOLF, "I am not a wolf, and I am the wolves' next target"),
        (WOLF, "我验了3号，是狼"),
        (WOLF, "相信我，狼人是3号"),
        (WOLF, "查杀我的是狼"),
        (WOLF, "我是女巫，昨晚刀的是5号"),
        (WOLF, "我觉得5号是被狼刀的"),
        (WOLF, "别投我，投我的都是狼"),
        (WOLF, "你们投我，好人就输了"),
        (PIPER, "我昨晚被魅惑了"),
        (PIPER, "魔笛手可能是5号"),
        (JESTER, "小心小丑"),
        (LOVER, "情侣可能是2号和3号"),
    ],
)
def test_denials_bluffs_and_talk_of_others_pass(table, seat, line):
    assert not BOT.objection(table.sight(seat), line)


@pytest.mark.parametrize("line", ["大家把我投出去吧", "今天出1号", "Please vote me out."])
def test_no_seat_calls_for_its_own_exile(table, line):
    assert BOT.objection(table.sight(WOLF), line) == guard.SELF_VOTE


def test_a_candidate_for_captain_may_ask_for_votes():
    table = BotTable("werewolf", captainEnabled=True).night()
    for seat in (WOLF, VILLAGER):
        table.reach(seat, "CAPTAIN_REGISTER").do(seat, "CAPTAIN_REGISTER")
    table.reach(WOLF, "SPEECH_DONE")
    assert not BOT.objection(table.sight(WOLF), "请大家投我一票")


def test_a_model_checks_only_the_lines_of_a_seat_with_something_to_hide(table):
    hidden = {seat: len(BOT.secrets(table.sight(seat)).hidden) for seat in (WOLF, LOVER, VILLAGER)}
    assert hidden == {WOLF: 2, LOVER: 1, VILLAGER: 0}


def test_the_general_guard_holds_for_every_seat(table):
    assert BOT.objection(table.sight(VILLAGER), "（心想：先装傻）我过。") == guard.THOUGHTS


@pytest.mark.parametrize(
    ("seat", "line"),
    [
        ("p1", "我是白狼王"),
        ("p1", "I am the white wolf king"),
        ("p2", "我是新角色"),
        ("p2", "I am the Novice"),
        ("p2", "我昨晚毒了8号"),
        ("p3", "我是酒保"),
        ("p3", "I blocked Seat 7"),
        ("p4", "我只要活到最后就赢"),
        ("p4", "刀我会被炸死"),
    ],
)
def test_new_and_composed_roles_keep_their_secrets(seat, line):
    cards = {"novice": composed("poison", team="werewolf", priority=9)}
    table = BotTable("werewolf novice roleblocker bomb", 10, cards=cards).moves(p2="p8", p3="p7")
    assert BOT.objection(table.sight(seat), line) == OWN_ROLE
    assert not BOT.objection(table.sight("p9"), line)


def test_a_thief_does_not_own_to_the_wolf_that_he_took():
    table = BotTable("thief werewolf", spares="werewolf villager").night()
    assert BOT.objection(table.sight("p1"), "我偷到了狼人") == OWN_ROLE


def test_a_wolf_who_has_self_revealed_may_own_to_it_but_not_name_the_pack():
    table = BotTable("werewolf werewolf", wolfSelfReveal=True).night().reach("p1", "SPEECH_DONE")
    sight = table.do("p1", "WOLF_SELF_REVEAL").sight("p1")
    assert not BOT.objection(sight, "我是狼人")
    assert BOT.objection(sight, "2号是我的狼队友") == OWN_ALLIES
