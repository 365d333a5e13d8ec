from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.playing import Table


def test_the_board_is_public_and_tells_nothing_of_the_deal():
    board = Table("seer werewolf piper").table(SCREEN)["board"]
    assert [(entry["id"], entry["count"]) for entry in board] == [
        ("werewolf", 1),
        ("seer", 1),
        ("villager", 5),
        ("piper", 1),
    ]
    assert Table("piper seer werewolf").view(SCREEN) == Table("seer werewolf piper").view(SCREEN)


def test_only_the_dm_has_steps_and_signals():
    table = Table("seer werewolf witch").do("p1", "NIGHT_SKIP")
    steps = [(s["roles"], s["done"], s["current"]) for s in table.table(DM)["steps"]]
    assert steps == [
        (["seer"], True, False),
        (["werewolf"], False, True),
        (["witch"], False, False),
    ]
    public = ["round", "seats", "board", "me", "speaking", "polls"]
    assert list(table.table("p2")) == list(table.table(SCREEN)) == public


def test_secret_marks_are_kept_apart_from_public_ones():
    table = Table("seer werewolf", captainEnabled=True).night(check="p3").stand("p3")
    seat = table.table("p1")["seats"][2]
    assert [mark["id"] for mark in seat["marks"]] == ["captain"]
    assert [mark["id"] for mark in seat["secret_marks"]] == ["checked_village"]


def test_at_the_end_everyone_sees_every_role_and_the_log_reads_as_a_story():
    table = Table("werewolf doctor witch", 6).night(heal="p4", kill="p4", poison="p1")
    assert len(table.roles_known(SCREEN)) == 6
    assert table.log(DM)[1:] == [
        "Night 1",
        "p2 (Doctor) protects p4.",
        "p1 votes to attack p4.",
        "The wolves attack p4.",
        "p3 is shown the wolves' victim: p4.",
        "p3 poisons p1.",
        "The DM passes for p3.",
        "p3 (Witch) does nothing more.",
        "p4 is saved from being killed by the wolves.",
        "Day 1",
        "p1 (Werewolf) dies: poisoned by the witch",
        "Died last night: p1.",
        "Game over. The village wins: no wolf is left.",
    ]
    headings = [event.kind for event in table.events if event.data.get("heading")]
    assert headings == ["night_fell", "day_broke", "game_over"]


def test_every_finished_vote_stays_in_the_view_with_the_captains_weight():
    table = Table("werewolf werewolf", captainEnabled=True, dayVoteMajority=False)
    table.night().stand("p1", "p3")
    table.until("CAPTAIN_VOTE").do("p4", "CAPTAIN_VOTE", targetId="p1")
    assert table.table(SCREEN)["polls"] == []
    table.do("p5", "CAPTAIN_VOTE", targetId="p3").move_on().until("CAPTAIN_VOTE")
    table.do(DM, "DM_REST_VOTE", targetId="p3")
    table.vote(p1="p7", p2="p7", p4="p8", p5="p8").vote("p8").night()
    polls = table.table(SCREEN)["polls"]
    assert [poll["kind"] for poll in polls] == [
        "election",
        "election_runoff",
        "exile",
        "exile_runoff",
    ]
    assert (polls[3]["label"], polls[3]["counts"][0]["score"]) == ("Day 1: runoff", 6.5)
