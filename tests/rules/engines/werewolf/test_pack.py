import pytest

from rules.engines.core.actors import DM
from rules.engines.core.wording import Bilingual, Refused
from rules.engines.werewolf.cards import RoleCard
from rules.engines.werewolf.content import build_content
from rules.engines.werewolf.engine import Werewolf
from tests.rules.engines.werewolf.playing import NightTable, composed

CARDS = {
    "cub": composed("hunt", team="werewolf"),
    "mystic": composed("hunt", "check", team="werewolf", priority=5),
    "brute": composed("hunt", "attack", team="werewolf", priority=8),
    "minion": composed(team="werewolf"),
}


def table_of(roles, **options):
    return NightTable(roles, 10, cards=CARDS, **options)


@pytest.mark.parametrize("pack", ["werewolf wolf_king cub", "wolf_king wolf_king", "cub"])
def test_any_pack_is_called_once_as_plain_wolves_are(pack):
    assert table_of(f"seer witch {pack}").calls() == table_of("seer witch werewolf").calls()


def test_kinds_of_wolf_share_one_vote():
    table = table_of("werewolf wolf_king cub")
    assert table.owing == table.table(DM)["steps"][0]["seats"] == ["p1", "p2", "p3"]
    assert table.moves(p1="p4", p2="p5", p3="p5").dead == ["p5"]
    assert [event.audience.seats for event in table.events_of("wolves_chose")] == [
        ("p1", "p2", "p3")
    ]


def test_one_protection_stops_the_whole_pack():
    assert table_of("werewolf wolf_king cub doctor").night(kill="p5", heal="p5").dead == []


def test_every_kind_of_wolf_may_suggest_but_only_in_the_packs_step():
    table = table_of("mystic wolf_king")
    assert table.extras("p1") == {}
    table.aim("p1", "p3").do("p1", "NIGHT_WOLF_TENTATIVE", targetId="p4")
    assert table.marked("wolf_tentative", "p2") == ["p4"]
    assert len(table.engine.extras(table.state, "p2")) == 1


def test_the_witch_comes_after_a_pack_with_no_plain_wolf():
    assert table_of("cub witch").night(kill="p3", save=True).dead == []
    early = RoleCard(Bilingual("女巫", "Witch"), "village", 3, Bilingual("", ""))
    with pytest.raises(Refused):
        NightTable("cub witch", cards={**CARDS, "witch": early})


def test_a_pack_needs_no_config_of_the_plain_wolf():
    content = build_content(["cub", *["folk"] * 5], {**CARDS, "folk": composed()}, {})
    engine = Werewolf(content)
    [prompt] = engine.prompts(engine.setup("seed").state)
    assert prompt.actions[0].type == "NIGHT_WOLF_KILL"


def test_a_wolf_uses_its_own_ability_at_its_own_priority_unseen_by_the_pack():
    table = table_of("mystic werewolf").moves(p1=["p3", "p4"], p2="p4")
    assert (table.dead, table.marked("checked_village", "p1")) == (["p4"], ["p3"])
    assert not any("p3" in line for line in table.log("p2"))


def test_an_ability_at_the_packs_priority_is_asked_after_the_vote():
    assert table_of("brute").moves(p1=["p2", "p3"]).dead == ["p2", "p3"]
    assert table_of("brute").moves(p1=[None, "p3"]).dead == ["p3"]


@pytest.mark.parametrize("wolf", ["cub", "minion"])
def test_a_custom_wolf_keeps_its_team_alive(wolf):
    table = table_of(f"werewolf {wolf}").night().vote("p1")
    assert table.result is None
    assert table.night().vote("p2").result == ("village", "all_wolves_eliminated")


def test_a_wolf_that_does_not_hunt_knows_the_pack_but_not_its_vote():
    table = table_of("werewolf minion")
    assert table.roles_known("p1") == table.roles_known("p2") == {"p1": "werewolf", "p2": "minion"}
    assert (table.owing, table.signals()) == (["p1"], [(["p1"], "Your pack: p2")])
    assert table.aim("p1", "p3").marked("wolf_target", "p2") == []
    assert (["p2"], "Your pack: p1") in table.until("day_announce").signals()
