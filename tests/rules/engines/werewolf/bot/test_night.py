from rules.engines.werewolf.cards import Ability
from tests.rules.engines.werewolf.bot.seated import BotTable
from tests.rules.engines.werewolf.playing import composed

KILL = "NIGHT_WOLF_KILL"


def after_a_claim(role, claim="我是预言家，3号查杀", **options):
    """The seer in p1 has spoken, and the role in p2 has heard it."""
    table = BotTable(f"seer {role} werewolf werewolf", **options)
    return table.night().say("p1", claim).vote()


def test_wolves_who_choose_at_once_agree_and_spare_each_other():
    table = BotTable("werewolf werewolf werewolf", seats=10)
    (victim,) = set().union(*(table.targets(wolf, KILL) for wolf in ("p1", "p2", "p3")))
    assert victim not in ("p1", "p2", "p3", None)


def test_a_wolf_follows_the_packs_vote_or_suggestion():
    for action in (KILL, "NIGHT_WOLF_TENTATIVE"):
        for victim in ("p5", "p6"):
            table = BotTable("werewolf werewolf").until(KILL).do("p1", action, targetId=victim)
            assert table.targets("p2", KILL) == {victim}


def test_wolves_attack_the_claimed_seer():
    assert after_a_claim("villager").targets("p4", KILL) == {"p1"}


def test_a_wolf_does_not_follow_the_pack_onto_its_lover():
    table = BotTable("werewolf werewolf cupid").do("p3", "NIGHT_CUPID_LINK", lovers=["p2", "p5"])
    table.do("p1", KILL, targetId="p5")
    assert not table.targets("p2", KILL) & {"p1", "p2", "p5"}


def test_the_seer_checks_a_new_seat():
    table = BotTable("seer werewolf", seats=6).night(check="p2").vote().night(check="p3").vote()
    assert table.targets("p1", "NIGHT_SEER_CHECK") <= {"p4", "p5", "p6"}


def test_protectors_cover_the_believed_seer():
    assert after_a_claim("doctor").targets("p2", "NIGHT_DOCTOR_PROTECT") == {"p1"}
    assert after_a_claim("bodyguard").targets("p2", "NIGHT_BODYGUARD_PROTECT") == {"p1"}


def test_the_witch_saves_a_victim_but_not_a_named_wolf():
    for victim, saves in (("p1", True), ("p3", False)):
        table = after_a_claim("witch").until(KILL).do("p4", KILL, targetId=victim)
        assert (table.move("p2", "NIGHT_WITCH_SAVE").type == "NIGHT_WITCH_SAVE") is saves


def test_poison_and_bullets_wait_for_evidence():
    for role, action in (("witch", "NIGHT_WITCH_POISON"), ("vigilante", "NIGHT_VIGILANTE_KILL")):
        assert after_a_claim(role, "过").targets("p2", action) == {None}
        assert after_a_claim(role).targets("p2", action) == {"p3"}


def test_the_hunter_shoots_the_named_wolf():
    assert after_a_claim("hunter").night(kill="p2").targets("p2", "HUNTER_SHOOT") == {"p3"}


def test_cupid_links_two_others():
    linked = BotTable("cupid werewolf").targets("p1", "NIGHT_CUPID_LINK")
    assert len(linked) > 2
    assert not linked & {"p1", None}


def test_the_piper_charms_new_seats_that_are_likely_to_live():
    table = BotTable("seer piper werewolf werewolf", piperCanRecharm=True).night(charm="p4 p5")
    table.say("p1", "我是预言家，3号查杀").vote()
    assert table.targets("p2", "NIGHT_PIPER_CHARM") <= {"p6", "p7", "p8"}


def test_the_seer_checks_a_rival_only_if_it_may_be_the_jester():
    for role, checked in (("jester", True), ("villager", False)):
        table = BotTable(f"seer {role} werewolf").night().say("p3", "我是预言家").vote()
        assert ("p3" in table.targets("p1", "NIGHT_SEER_CHECK")) is checked


def test_wolves_go_for_the_group_that_is_nearer_to_being_wiped_out():
    few_powers = BotTable("werewolf hunter", wolvesWinBy="either_group").night()
    assert few_powers.say("p2", "我是猎人").vote().targets("p1", "NIGHT_WOLF_KILL") == {"p2"}
    few_plain = BotTable("werewolf witch idiot knight cupid", 6, wolvesWinBy="either_group").night()
    for seat, name in (("p2", "女巫"), ("p3", "白痴"), ("p4", "骑士"), ("p5", "丘比特")):
        few_plain.say(seat, f"我是{name}")
    assert few_plain.vote().targets("p1", "NIGHT_WOLF_KILL") == {"p6"}


def test_the_guard_leaves_night_one_to_the_witch_where_they_would_clash():
    for rule, passes in (("conflict", True), ("coexist", False)):
        table = BotTable("bodyguard witch werewolf", guardWitchInteraction=rule)
        assert (table.targets("p1", "NIGHT_BODYGUARD_PROTECT") == {None}) is passes


def test_a_blind_witch_still_poisons_on_good_evidence():
    rules = {"witchBlindWithoutAntidote": True, "witchOnePotionPerNight": True}
    table = BotTable("seer witch werewolf", **rules).night(kill="p5", save=True)
    table.say("p1", "我是预言家，3号查杀").vote()
    assert table.targets("p2", "NIGHT_WITCH_POISON") == {"p3"}


def test_a_wolfs_own_powers_fall_on_the_village():
    for ability, action in (("block", "NIGHT_ROLEBLOCK"), ("poison", "NIGHT_WITCH_POISON")):
        cards = {"novice": composed(ability, team="werewolf", priority=4)}
        table = BotTable("seer novice werewolf", cards=cards).night()
        assert table.say("p1", "我是预言家，5号金水").vote().targets("p2", action) == {"p1"}


def test_a_wolf_king_shoots_the_seer():
    table = BotTable("seer wolf_king werewolf").night().say("p1", "我是预言家，2号查杀").vote("p2")
    assert table.targets("p2", "HUNTER_SHOOT") == {"p1"}


def test_an_attack_on_several_waits_for_evidence_and_spares_the_trusted():
    cards = {"novice": composed(Ability("attack", 2), priority=9)}
    table, action = BotTable("seer novice werewolf", cards=cards), "NIGHT_VIGILANTE_KILL_MANY"
    assert table.targets("p2", action) == {None}
    table.night().say("p1", "我是预言家，3号查杀").vote()
    assert {"p1", "p3"} & table.targets("p2", action) == {"p3"}


def test_the_watcher_watches_the_seer_whom_the_jailer_leaves_free():
    table = BotTable("seer watcher jailer werewolf werewolf").night()
    table.say("p1", "我是预言家，6号金水").vote()
    assert table.targets("p3", "NIGHT_JAILER_JAIL") == {"p6"}
    assert table.targets("p2", "NIGHT_WATCH") == {"p1"}


def test_the_thief_takes_a_power_and_plays_it():
    table = BotTable("thief werewolf", spares="villager seer")
    move = table.move("p1", "NIGHT_THIEF_STEAL")
    table.do("p1", move.type, **move.data).night(check="p2")
    assert "2号是查杀" in table.speech("p1")


def test_the_little_girl_peeks_as_the_risk_allows():
    for risk, move in ((0, "NIGHT_LITTLE_GIRL_PEEK"), (100, "NIGHT_SKIP")):
        table = BotTable("little_girl werewolf", littleGirlNoticedPercent=risk)
        assert table.move("p1", "NIGHT_LITTLE_GIRL_PEEK").type == move
