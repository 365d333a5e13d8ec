from tests.rules.engines.werewolf.playing import NightTable


def test_she_stops_one_attack_and_may_stay_with_one_seat():
    table = NightTable("guardian_angel werewolf vigilante").moves(p1="p4", p2="p4")
    assert table.dead == []
    assert table.moves(p1="p4", p2="p4", p3="p4").dead == ["p4"]


def test_she_never_stops_poison():
    table = NightTable("guardian_angel werewolf witch doctor", protectAgainstPoison=True)
    assert table.moves(p1="p5", p3="p5").dead == ["p5"]


def test_she_does_not_clash_with_the_antidote():
    table = NightTable("guardian_angel werewolf witch", guardWitchInteraction="conflict")
    assert table.moves(p1="p4", p2="p4", p3="").dead == []


def test_she_cannot_protect_herself():
    table = NightTable("guardian_angel werewolf")
    assert "自己" in table.refusal("p1", "NIGHT_GUARDIAN_ANGEL_PROTECT", targetId="p1")
