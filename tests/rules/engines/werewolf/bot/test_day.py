import pytest

from tests.rules.engines.werewolf.bot.seated import BotTable

VOTE = "DAY_VOTE"
CAST = "seer werewolf werewolf"


@pytest.mark.parametrize("claim", ["我是预言家，3号查杀", "I am the seer. Seat 3 is a wolf."])
def test_the_village_votes_on_a_persons_typed_check(claim):
    table = BotTable(CAST).night().say("p1", claim)
    assert table.targets("p5", VOTE) == {"p3"}


def test_a_cleared_seat_is_spared_even_by_those_who_follow_the_crowd():
    for claim, spared in (("过", False), ("5号是金水", True)):
        table = BotTable(CAST).night().say("p1", claim).say("p2", "我投5号").say("p3", "我投5号")
        assert (table.targets("p6", VOTE) != {"p5"}) is spared


def test_a_villager_called_a_wolf_knows_the_claim_is_false():
    table = BotTable(CAST).night().say("p2", "我是预言家，5号查杀")
    assert table.targets("p5", VOTE) == {"p2"}


def test_a_claimant_killed_at_night_is_believed_over_its_rival():
    table = BotTable(CAST).night().say("p1", "我是预言家，4号金水").say("p2", "我是预言家，5号金水")
    table.vote().night(kill="p1")
    assert table.targets("p6", VOTE) == {"p2"}


def test_a_vote_against_the_believed_seer_is_remembered():
    table = BotTable(CAST).night().say("p1", "我是预言家，4号金水").vote(p3="p1").night()
    assert table.targets("p6", VOTE) == {"p3"}


def test_a_check_on_a_seat_that_does_not_exist_is_ignored():
    table = BotTable(CAST).night().say("p1", "我是预言家，99号查杀，我投0号")
    assert table.targets("p5", VOTE) <= set(table.seats) - {"p1", "p5"}


def test_wolves_and_lovers_do_not_vote_for_their_own():
    table = BotTable(f"{CAST} cupid").night(link="p3 p5").say("p1", "我是预言家，3号查杀")
    assert "p3" not in table.targets("p2", VOTE) | table.targets("p5", VOTE)


def test_the_piper_votes_for_the_uncharmed():
    table = BotTable("piper werewolf").night(charm="p2 p3").vote().night(charm="p4 p5").vote()
    table.night(charm="p6 p7").say("p2", "我投3号")
    assert table.targets("p1", VOTE) == {"p8"}


def test_a_neutral_is_voted_out_as_the_piper_but_spared_as_the_jester():
    for role, voted in (("piper", True), ("jester", False)):
        table = BotTable(f"{CAST} {role}").night().say("p1", "我是预言家，4号是第三方")
        assert (table.targets("p6", VOTE) == {"p4"}) is voted


def test_a_seat_votes_as_it_said_whoever_wrote_the_speech():
    table = BotTable(CAST).night().say("p1", "我是预言家，3号查杀").say("p5", "我投7号")
    assert table.targets("p5", VOTE) == {"p7"}


def test_the_seer_stands_for_captain_and_is_elected():
    table = BotTable(CAST, captainEnabled=True).night(check="p5")
    assert table.move("p1", "CAPTAIN_REGISTER").type == "CAPTAIN_REGISTER"
    table.stand("p1", "p4").speech("p1")
    assert table.targets("p6", "CAPTAIN_VOTE") == {"p1"}


def test_a_dead_seer_hands_the_badge_to_a_cleared_seat():
    table = BotTable(CAST, captainEnabled=True).night(check="p5").stand("p1").vote()
    assert table.night(kill="p1").targets("p1", "CAPTAIN_TRANSFER") == {"p5"}


def test_a_sealed_vote_is_read_like_an_open_one():
    table = BotTable(CAST, dayVoteSealed=True).night().say("p1", "我是预言家，4号金水")
    assert table.vote(p3="p1", p2="p4", p5="p2", p6="p3").vote().night().targets("p7", VOTE) <= {
        "p2",
        "p3",
    }


def test_a_self_reveal_exposes_the_seer_who_cleared_that_wolf():
    table = BotTable(CAST, wolfSelfReveal=True).night().say("p2", "我是预言家，3号金水")
    assert table.do("p3", "WOLF_SELF_REVEAL").night().targets("p6", VOTE) == {"p2"}


def test_a_seer_who_hears_only_good_or_wolf_cannot_have_found_a_neutral():
    table = BotTable(f"{CAST} piper", seerHearsGoodOrWolf=True).night()
    assert table.say("p2", "我是预言家，5号是第三方").targets("p6", VOTE) == {"p2"}


def test_the_captain_has_its_suspect_speak_early():
    for seat, way in ((2, "CAPTAIN_CLOCKWISE"), (8, "CAPTAIN_COUNTERCLOCKWISE")):
        cast = f"seer {'villager ' * (seat - 2)}werewolf"
        table = BotTable(cast, captainEnabled=True, captainPicksDirection=True)
        assert table.night(check=f"p{seat}").stand("p1").move("p1", way).type == way


def test_a_claimant_whom_the_wolves_keep_sparing_after_its_rival_is_out_loses_the_table():
    table = (
        BotTable(CAST, 10).night().say("p1", "我是预言家，4号金水").say("p2", "我是预言家，5号金水")
    )
    table.vote("p1").night(kill="p9").vote().night(kill="p10")
    assert table.targets("p6", VOTE) == {"p2"}


def test_some_wolves_of_a_large_pack_give_up_a_mate_whom_the_table_has_turned_on():
    votes = []
    for villagers in range(3, 7):
        table = BotTable(f"seer {'villager ' * villagers}{'werewolf ' * 4}", 14).night()
        lost, *mates = (f"p{villagers + number}" for number in range(2, 6))
        table.say("p1", f"我是预言家，{lost[1:]}号查杀，我投{lost[1:]}号").say(
            "p2", f"我投{lost[1:]}号"
        )
        votes += [table.targets(mate, VOTE) == {lost} for mate in mates]
    assert set(votes) == {True, False}
