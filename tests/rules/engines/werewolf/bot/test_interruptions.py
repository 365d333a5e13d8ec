from games.ai.answers import has_real_choice
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable

CAST = "seer werewolf villager villager white_wolf_king knight werewolf"


def turned_on(table, seat, *voters):
    for voter in voters:
        table.say(voter, f"我投{seat[1:]}号")
    return table


def mornings(cast=CAST, **options):
    """The same table after different nights, since a seat's mood follows what it has seen."""
    return [BotTable(cast, 16, **options).night(kill=f"p{victim}") for victim in range(8, 17)]


def test_nobody_cuts_in_without_cause():
    for table in mornings(wolfSelfReveal=True):
        assert [table.cut_in(seat) for seat in ("p2", "p5", "p6")] == [None] * 3


def test_a_knight_often_duels_the_claimant_whom_it_doubts():
    tables = [
        t.say("p1", "我是预言家，6号金水").say("p2", "我是预言家，6号查杀") for t in mornings()
    ]
    assert {table.cut_in("p6") for table in tables} == {None, ("KNIGHT_DUEL", "p2")}


def test_a_white_wolf_king_named_by_the_seer_takes_the_seer_and_no_model_is_asked():
    table = BotTable(CAST, 12).night().say("p1", "我是预言家，5号查杀")
    assert table.cut_in("p5") == ("WHITE_WOLF_KING_REVEAL", "p1")
    assert not has_real_choice(next(BOT.turns(table.sight("p5"))).prompt)


def test_the_last_wolf_never_gives_the_game_away():
    table = BotTable(CAST, 12).night().put_out("p2", "p7").say("p1", "我是预言家，5号查杀")
    assert table.cut_in("p5") is None


def test_an_outvoted_wolf_may_self_reveal_but_a_wolf_king_keeps_its_shot():
    for role, moves in (("werewolf", {None, ("WOLF_SELF_REVEAL",)}), ("wolf_king", {None})):
        tables = mornings(f"{'villager ' * 5}werewolf {role}", wolfSelfReveal=True)
        voters = ("p1", "p2", "p3", "p4", "p5")
        assert {turned_on(table, "p7", *voters).cut_in("p7") for table in tables} == moves


def test_a_candidate_with_no_claim_may_withdraw_for_the_seer():
    for speech, moves in (("我是预言家，4号金水", {None, ("CAPTAIN_WITHDRAW",)}), ("过", {None})):
        tables = [
            table.stand("p1", "p3").say("p1", speech) for table in mornings(captainEnabled=True)
        ]
        assert {table.cut_in("p3") for table in tables} == moves
