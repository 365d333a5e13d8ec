"""Where the site keeps the time: it tells no secret, and takes no move from anyone."""

import pytest

from games.models import Session
from games.reads import offers
from games.reads.table import Table
from games.services import automation
from tests.games.tables import FIXED, living
from tests.games.test_narration import WOLF, Night, narrated  # noqa: F401

pytestmark = pytest.mark.slow

SHOT_SECONDS = 30
VILLAGERS = ["villager"] * 5


@pytest.fixture(params=["narrated", "silent"])
def no_dm(request, narrated):  # noqa: F811
    """Deals the cards in seat order."""

    def start(*cards, **options):
        Session.objects.all().delete()
        night = narrated(FIXED | {"roles": list(cards)}, **{"captainEnabled": False} | options)
        Session.objects.update(pace=2)
        if request.param == "silent":
            automation.end_narration(night.game.id)
        return night

    return start


def asks(night, seat, action_type):
    owed = offers.owed(Table.read(night.game.id), seat)
    return any(action.type == action_type for offer in owed for action in offer.prompt.actions)


def kill(night, *wolves, victim):
    night.until(lambda: asks(night, WOLF, "NIGHT_WOLF_KILL"))
    for wolf in wolves:
        night.game.act(wolf, "NIGHT_WOLF_KILL", {"targetId": victim})


def dawn(night):
    """Stops once the table has been told of it."""
    night.until(lambda: night.phase == "day_announce" and not night.is_speaking)


def rest_of_dawn(night):
    return night.until(lambda: night.phase != "day_announce")


@pytest.mark.parametrize("optional", [True, False])
def test_dawn_lasts_as_long_for_a_silent_hunter_as_for_a_villager(no_dm, optional):
    def length(*cards):
        night = no_dm("werewolf", "seer", *cards, *VILLAGERS, dyingShotOptional=optional)
        kill(night, WOLF, victim="p3")
        dawn(night)
        return rest_of_dawn(night), living(night.game)

    assert length("hunter", "villager") == length("villager", "hunter")


@pytest.mark.parametrize("after", [0, SHOT_SECONDS - 1])
@pytest.mark.parametrize("armed", ["hunter", "wolf_king"])
def test_holding_fire_at_any_moment_changes_no_length(no_dm, armed, after):
    night = no_dm("werewolf", "seer", armed, *VILLAGERS, dyingShotOptional=True)
    kill(night, WOLF, *(["p3"] if armed == "wolf_king" else []), victim="p3")
    dawn(night)
    night.wait(after)
    night.game.act("p3", "HUNTER_HOLD_FIRE")
    assert after + rest_of_dawn(night) == SHOT_SECONDS


def test_each_of_two_who_might_shoot_has_a_whole_turn_whoever_they_are(no_dm):
    def length(*cards):
        night = no_dm(
            "werewolf", "vigilante", *cards, *VILLAGERS, dyingShotOptional=True, voteTime=20
        )
        pack = [f"p{n}" for n, card in enumerate(cards, 3) if card == "wolf_king"]
        moves = {"p2": "p4", WOLF: "p3", pack[0]: "p3"}
        while moves:
            night.until(lambda: any(night.game.view(seat)["prompts"] for seat in moves))
            seat = next(seat for seat in moves if night.game.view(seat)["prompts"])
            action = night.game.view(seat)["prompts"][0]["actions"][0]["actionType"]
            night.game.act(seat, action, {"targetId": moves.pop(seat)})
        dawn(night)
        assert {"p3", "p4"}.isdisjoint(living(night.game))
        if cards[0] == "hunter":
            first = night.until(lambda: asks(night, "p4", "HUNTER_SHOOT"))
            assert first == 20
            return first + rest_of_dawn(night)
        return rest_of_dawn(night)

    armed, unarmed = ["hunter", "wolf_king"], ["villager", "villager"]
    assert length(*armed, *unarmed) == length(*unarmed, *armed) == 40


def test_a_death_that_can_bring_no_shot_keeps_nobody_waiting(no_dm):
    night = no_dm("werewolf", "seer", *VILLAGERS)
    kill(night, WOLF, victim="p3")
    dawn(night)
    assert rest_of_dawn(night) == 4


def test_every_speaker_has_a_clock_of_their_own(no_dm):
    night = no_dm("werewolf", "seer", *VILLAGERS * 2)
    night.until(lambda: night.phase == "day_discussion")
    for seat in night.game.seats:
        night.until(lambda: not night.is_speaking)
        assert night.game.view(seat)["timer"]["seconds"] == 60
        assert night.until(lambda seat=seat: not asks(night, seat, "SPEECH_DONE")) == 60


def election(night):
    night.until(lambda: night.phase == "captain_register")
    for seat in ("p1", "p2", "p3"):
        night.game.act(seat, "CAPTAIN_REGISTER")


def test_candidates_have_time_to_withdraw(no_dm):
    night = no_dm("werewolf", "seer", *VILLAGERS, captainEnabled=True, captainVoters="never_stood")
    election(night)
    night.until(lambda: night.phase == "captain_last_call" and not night.is_speaking)
    assert night.until(lambda: night.phase != "captain_last_call") == 15


def test_the_narrator_asks_for_a_tap_where_only_a_tap_counts(narrated):  # noqa: F811
    night = narrated(captainEnabled=True, captainVoters="never_stood", dayVoteSealed=True)
    election(night)
    night.until(lambda: night.phase == "day_vote" and not night.is_speaking)
    lines = [line for call in night.said for line in call]
    assert not [line for line in lines if "举手" in line or "三、二、一" in line]
    for subject in ("上警", "退水", "投票"):
        assert any(subject in line and "手机" in line for line in lines)


def test_with_no_narrator_the_first_role_has_time_to_read_its_card(start_game, monkeypatch):
    night = Night(None, monkeypatch)
    night.game = start_game(**FIXED, auto_host=True)
    assert night.until(lambda: not night.game.view("p2")["prompts"]) == 12 + 30


def silent_table(narrated):  # noqa: F811
    Session.objects.all().delete()
    cards = ["werewolf", "seer", "witch", *VILLAGERS]
    night = narrated(FIXED | {"roles": cards}, captainEnabled=False)
    automation.end_narration(night.game.id)
    return night


def play_night(night, victim, seconds):
    """Each role takes `seconds`. Returns the night's length, and how long the witch waited."""
    night.until(lambda: night.phase == "night")
    start, waited = night.now, None
    while night.phase == "night":
        seat = next((s for s in (WOLF, "p2", "p3") if asks(night, s, "NIGHT_SKIP")), None)
        if seat is None:
            night.run_next_job()
            continue
        if seat == "p3":
            waited = (night.now - start).total_seconds()
        night.wait(seconds)
        if seat == WOLF and victim:
            night.game.act(WOLF, "NIGHT_WOLF_KILL", {"targetId": victim})
        else:
            night.game.act(seat, "NIGHT_SKIP")
    return (night.now - start).total_seconds(), waited


def second_night(narrated, victim, seconds):  # noqa: F811
    night = silent_table(narrated)
    play_night(night, victim, seconds)
    return play_night(night, None, seconds)


def test_a_silent_night_lasts_about_as_long_whoever_is_dead(narrated):  # noqa: F811
    dead, alive = (second_night(narrated, victim, 20)[0] for victim in ("p2", "p4"))
    assert alive == 60
    assert dead == pytest.approx(alive, abs=2)


def test_a_later_role_waits_about_as_long_for_a_dead_seer_as_for_a_live_one(narrated):  # noqa: F811
    dead, alive = (second_night(narrated, victim, 20)[1] for victim in ("p2", "p4"))
    assert alive == 40
    assert dead == pytest.approx(alive, abs=2)
