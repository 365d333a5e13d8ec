import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from tests.rules.engines.jubensha.table import SEATS, Table, case, two_deaths


def accuse(table, target):
    table.until("vote").vote(**dict.fromkeys(SEATS, target))
    return table.do(DM, "NEXT_STEP")


def voted(keeper="p2", cook="p10", script=None):
    """A table that has held both votes, and is at Ada's question."""
    return accuse(accuse(Table(script or two_deaths()), keeper), cook)


def choose(table, *choices):
    table.do("p1", "ANSWER_QUESTIONS", answer1="2").until("choice")
    for seat, choice in zip(SEATS, choices, strict=True):
        table.do(seat, "CHOOSE_ENDING", choice=choice)
    return table.do(DM, "NEXT_STEP")


def result(table):
    return choose(table, "2", "2", "2").until("ended").view(SCREEN)["result"]


@pytest.fixture(autouse=True)
def in_english(settings):
    settings.LANGUAGE_CODE = "en"


def test_each_case_is_voted_on_at_its_phase_and_has_its_own_verdict():
    table = Table(two_deaths()).until("vote")
    assert table.phase == "inquiry"
    assert "The death of The Keeper: Who is the culprit?" in table.sees("p1")
    accuse(table, "p2")
    assert (table.phase, table.view("p1")["table"]["vote"]) == ("search", None)
    ended = result(accuse(table, "p1"))
    assert ended["cases"] == [
        {"id": "cook", "accused": ["p1"], "caught": False},
        {"id": "keeper", "accused": ["p2"], "caught": True},
    ]
    assert (ended["winner"], ended["winning_seats"]) == ("split", ["p1", "p10"])


def test_a_killer_who_escapes_one_case_is_not_said_to_have_lost_it():
    script = two_deaths()
    script["cases"][0]["culprits"] = ["p2"]
    ended = result(voted(keeper="p2", cook="p10", script=script))
    assert "p2" in ended["winning_seats"]
    assert ended["headline"] == (
        "The death of <cook>: The culprit, Bram, got away; "
        "The death of The Keeper: The culprit, Bram, was caught"
    )


@pytest.mark.parametrize(
    ("keeper", "cook", "winner", "seats"),
    [("p2", "p10", "innocents", ["p1"]), ("p1", "p1", "culprit", ["p2", "p10"])],
)
def test_the_innocent_win_by_solving_and_the_guilty_by_escaping(keeper, cook, winner, seats):
    ended = result(voted(keeper, cook))
    assert (ended["winner"], ended["winning_seats"]) == (winner, seats)


def test_a_later_case_is_kept_from_everyone_until_its_phase_and_its_truth_until_the_reveal():
    table = Table(two_deaths()).until("vote")
    assert not any("<cook" in table.sees(viewer) for viewer in (SCREEN, *SEATS))
    assert table.view("p10")["table"]["book"]["is_culprit"] is False
    accuse(table, "p2")
    assert table.view("p10")["table"]["book"]["culprit_of"] == ["The death of <cook>"]
    assert "<cook>" in table.sees(SCREEN)
    accuse(table, "p10").do("p1", "ANSWER_QUESTIONS", answer1="1")
    for viewer in (SCREEN, "p2", "p10"):
        for marker in ("<cook story>", "<who lied>", "<name him>", "<ashes>", "<gaol>", "Burn"):
            assert marker not in table.sees(viewer)
    assert "<cook story>" in table.until("choice").sees(SCREEN)


@pytest.mark.parametrize("culprit", [{"culprits": ["p10"]}, {"outside_culprits": ["The Pilot"]}])
def test_nothing_before_the_reveal_says_whether_the_culprit_is_a_player(culprit):
    twins = [two_deaths(), two_deaths()]
    twins[0]["cases"][0] |= {"culprits": []} | culprit
    twins[1]["cases"][0] |= {"culprits": ["A Stranger"]}
    one, other = (voted(script=script) for script in twins)
    assert one.sees("p1") == other.sees("p1")
    assert one.sees(SCREEN) == other.sees(SCREEN)


@pytest.mark.parametrize(
    ("culprit", "suspect", "caught"),
    [("The Pilot", "The Pilot", True), ("The Pilot", "@other", False), ("Zed", "@other", True)],
)
def test_a_culprit_who_is_no_player_can_be_caught(culprit, suspect, caught):
    script = two_deaths()
    script["cases"][0]["culprits"] = [culprit]
    table = accuse(Table(script), "p2").until("vote")
    for seat in SEATS:
        table.do(seat, "VOTE_OUTSIDER", suspect=suspect)
    ended = result(table.do(DM, "NEXT_STEP").do(DM, "NEXT_STEP"))
    assert ended["cases"][0] == {"id": "cook", "accused": [suspect], "caught": caught}
    assert culprit in ended["headline"]


def test_scores_follow_goals_answers_and_the_dms_amendments():
    table = choose(voted(cook="p1"), "1", "1", "1")
    assert table.view(SCREEN)["table"]["reveal"]["scores"] == []
    table.until("closing")
    with pytest.raises(Refused):
        table.do("p1", "CLOSING_DONE", goalsMet=["3"])
    table.do("p1", "CLOSING_DONE", goalsMet=["4"]).do(DM, "AMEND_SCORE", targetId="p2", points="-2")
    scores = table.until("ended").view("p2")["result"]["scores"]
    assert {each["seat"]: each["points"] for each in scores} == {"p1": 9, "p2": -2, "p10": 0}


def test_a_wrong_vote_and_a_wrong_answer_earn_nothing_and_escaping_does():
    table = voted(keeper="p10").do("p1", "ANSWER_QUESTIONS", answer1="1").until("choice")
    scores = table.do(DM, "FORCE_STEP").until("ended").view(DM)["result"]["scores"]
    assert [each["points"] for each in scores] == [0, 1, 0]


@pytest.mark.parametrize(
    ("cook", "choices", "told"),
    [("p10", "112", "<ashes>"), ("p10", "122", "<gaol>"), ("p1", "122", "<fog>")],
)
def test_the_ending_follows_the_verdicts_and_the_tables_choice(cook, choices, told):
    seen = choose(voted(cook=cook), *choices).sees("p2")
    assert [text for text in ("<ashes>", "<gaol>", "<fog>") if text in seen] == [told]


@pytest.mark.parametrize(
    ("move", "data", "winners"),
    [
        ("TABLE_WON", {}, ["p1", "p10"]),
        ("NAME_WINNERS", {"seatIds": ["p10"]}, ["p10"]),
        ("NEXT_STEP", {}, list(SEATS)),
    ],
)
def test_with_no_culprit_marked_the_vote_is_held_and_the_dm_says_who_won(move, data, winners):
    table = accuse(Table(case(truth={"dm_judges": True, "narrative": "<narrative>"})), "p2")
    assert table.view("p2")["table"]["book"]["is_culprit"] is None
    while len(table.prompts[0].actions) == 1:
        table.step()
    assert table.view("p1")["table"]["reveal"]["caught"] is None
    assert table.do(DM, move, **data).view(SCREEN)["result"]["winning_seats"] == winners


def test_optional_roles_are_left_out_from_the_last():
    script = case()
    script["roles"][0]["optional"] = script["roles"][2]["optional"] = True
    assert [place.id for place in Table(script, rolesLeftOut=1).engine.places()] == ["p1", "p2"]
    alone = Table(script, rolesLeftOut=2)
    assert alone.view(SCREEN)["table"]["setting"]["relations"][0]["target"] == "Ada"
    assert alone.until("ended").view(DM)["result"]
    with pytest.raises(Refused):
        Table(script, rolesLeftOut=3)
