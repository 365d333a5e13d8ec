from tests.rules.engines.werewolf.playing import NightTable


def test_a_prisoner_is_safe_from_every_attack_but_poison():
    table = NightTable("jailer werewolf vigilante witch").moves(p1="p5", p2="p5", p3="p5")
    assert table.dead == []
    assert table.moves(p1="p6", p4="p6").dead == ["p6"]


def test_jail_holds_where_guard_and_antidote_clash():
    table = NightTable("jailer werewolf bodyguard witch", guardWitchInteraction="conflict")
    assert table.moves(p1="p5", p2="p5", p3="p5", p4="").dead == []


def test_he_jails_neither_himself_nor_one_seat_two_nights_running():
    table = NightTable("jailer werewolf").moves(p1="p3").until("NIGHT_JAILER_JAIL")
    assert set(table.actions("p1")["NIGHT_JAILER_JAIL"].fields[0].barred) == {"p1", "p3"}


def test_a_jailing_stands_though_he_is_blocked_after_it():
    assert NightTable("jailer roleblocker werewolf").moves(p1="p4", p2="p1", p3="p4").dead == []


def test_a_jailed_roleblocker_blocks_nobody():
    table = NightTable("jailer roleblocker werewolf").moves(p1="p2", p2="p3", p3="p4")
    assert table.dead == ["p4"]
