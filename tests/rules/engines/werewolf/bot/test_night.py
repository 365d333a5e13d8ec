from tests.rules.engines.werewolf.bot.seated import BotTable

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
