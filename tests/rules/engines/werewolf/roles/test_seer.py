import pytest

from rules.engines.core.actors import DM
from tests.rules.engines.werewolf.playing import Table

# For tests/leaks/test_every_role.py.
OWED = {"seer_checked", "learned_nothing"}


@pytest.mark.parametrize(
    ("target", "team"), [("p2", "werewolf"), ("p3", "neutral"), ("p4", "village")]
)
def test_the_seer_alone_learns_the_team_at_once(target, team):
    table = Table("seer werewolf jester").do("p1", "NIGHT_SEER_CHECK", targetId=target)
    assert table.marked(f"checked_{team}", "p1") == [target]
    assert table.marked(f"checked_{team}", target) == []
    assert table.roles_known("p1") == {"p1": "seer"}


def test_the_seer_may_repeat_a_check_but_not_check_herself():
    table = Table("seer werewolf")
    assert table.refusal("p1", "NIGHT_SEER_CHECK", targetId="p1") == "不能查验自己"
    assert len(table.night(check="p2").night(check="p2").table("p1")["me"]["learned"]) == 2


def test_love_does_not_change_the_answer():
    table = Table("seer werewolf cupid").night(link="p2 p4", check="p4")
    assert table.marked("checked_village", "p1") == ["p4"]


def test_the_dm_can_still_sign_the_answer_once_the_step_has_moved_on():
    table = Table("seer werewolf").do("p1", "NIGHT_SEER_CHECK", targetId="p2")
    assert table.owing == ["p2"]
    assert table.table(DM)["signals"] == [{"to": ["p1"], "text": "The check on p2: Werewolf team"}]
    assert table.view(DM)["cue"] == [
        "Seer, close your eyes.",
        "Werewolf pack, open your eyes. Whom will you attack tonight?",
    ]


def test_by_option_a_neutral_is_heard_as_good():
    table = Table("seer werewolf jester", seerHearsGoodOrWolf=True).night(check="p3")
    assert table.night(check="p2").marked("checked_village", "p1") == ["p3"]
    assert table.marked("checked_werewolf", "p1") == ["p2"]
    assert "neutral" not in str(table.all_seen_by("p1")["events"])
