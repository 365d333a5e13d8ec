"""Who wakes when, and the order in which a night is settled."""

import pytest

from rules.engines.core.actors import DM, SCREEN
from rules.werewolf.bundled import bundled_roles
from tests.rules.engines.werewolf.club_sheet.named import WOLF, Named, club

FIRST_NIGHT = "cupid hybrid wild_child"
# Roles joined by a slash share a step, and are called in the order of the board's cards.
STEPS = f"""
    {FIRST_NIGHT}
    magician eclipse_queen nightmare jailer roleblocker
    mechanical_wolf
    seer/sheriff/detective/psychic/pure_white/gargoyle/gravekeeper tracker/watcher
    doctor/bodyguard/guardian_angel/dreamcatcher/crow
    dancer masquerade
    werewolf wolf_beauty wolf_witch
    vigilante little_girl/witch demon_hunter
    piper oracle
""".split()
STEP_OF = {role: number for number, step in enumerate(STEPS) for role in step.split("/")}
WAKING = list(STEP_OF)


def called(table, roles):
    """These roles in the order that the DM first calls them in the next night."""
    ids = {bundled_roles()[role].name.en: role for role in roles}
    names = (line.partition(", open")[0].removesuffix(" pack") for line in calls(table))
    return list(dict.fromkeys(ids[name] for name in names if name in ids))


def calls(table):
    return [line for line in table.until("night").calls() if "open your eyes" in line]


# Each stretch overlaps the next, since no table seats every role.
@pytest.mark.parametrize("start", range(0, len(WAKING) - 1, 7))
def test_roles_wake_in_the_clubs_order(start):
    roles = WAKING[start : start + 8]
    table = club(" ".join(reversed(roles)))
    order = called(table.night() if start else table, roles)
    assert [STEP_OF[role] for role in order] == [STEP_OF[role] for role in roles]


def test_models_and_lovers_are_chosen_on_the_first_night_only():
    assert called(club(FIRST_NIGHT).night(), FIRST_NIGHT.split()) == []


def test_a_learnt_move_comes_after_the_witch_and_demon_hunter_and_before_the_piper():
    table = club("witch demon_hunter mechanical_wolf piper seer").night(mechanical_wolf="seer")
    for name in ("witch", "demon_hunter", "mechanical_wolf", "piper"):
        assert table.names(table.night(stop_at=name).owing) == {name}


def test_the_hidden_wolf_is_called_between_the_kill_and_the_charm_on_the_first_night_only():
    table, roles = club("wolf_beauty hidden_wolf"), ["werewolf", "hidden_wolf", "wolf_beauty"]
    assert called(table, roles) == roles
    assert called(table, roles) == ["werewolf", "wolf_beauty"]


def test_the_shot_signal_comes_last():
    table = club("hunter oracle")
    assert table.night(stop_at="oracle").thumbs("hunter") == []
    assert table.night().thumbs("hunter") == ["up"]


def test_dead_roles_are_still_called():
    roles = "magician nightmare mechanical_wolf psychic gravekeeper crow wolf_beauty hunter"
    whole, thinned = club(roles).night(), club(roles).night().remove(roles)
    assert list(dict.fromkeys(calls(thinned))) == list(dict.fromkeys(calls(whole)))


@pytest.mark.parametrize("role", ["seer", "psychic", "pure_white", "gargoyle"])
def test_a_check_is_answered_at_once(role):
    assert club(role).night(stop_at="kill", **{role: "wolf"}).heard(role) == [WOLF]


def test_a_seat_that_dies_tonight_still_acts():
    table = club("demon_hunter witch").night()
    table.night(kill="demon_hunter", demon_hunter="wolf")
    assert table.night(kill="witch", poison="a").out == {"demon_hunter", "wolf", "witch", "a"}


@pytest.mark.parametrize(("aimed", "dies"), [("a", "witch"), ("b", "a")])
def test_the_swap_is_made_before_the_rebound(aimed, dies):
    # The queen's own move follows the swap too: she names a, and marks b.
    table = club("magician eclipse_queen witch")
    assert table.night(magician="a b", eclipse_queen="a", poison=aimed).out == {dies}


# A death that is neither an attack nor poison: the roles, night 2's moves, and who dies.
FATES = {
    "pure white's check": ("pure_white", {"pure_white": "wolf"}, "wolf"),
    "wolf witch's check": ("wolf_witch pure_white", {"wolf_witch": "pure_white"}, "pure_white"),
    "checked fox": ("seer cursed_fox", {"seer": "cursed_fox"}, "cursed_fox"),
    "reflection": ("seer spirit_knight", {"seer": "spirit_knight"}, "seer"),
    "hunt": ("demon_hunter", {"demon_hunter": "wolf"}, "wolf"),
    "failed hunt": ("demon_hunter", {"demon_hunter": "a"}, "demon_hunter"),
    "dance": ("dancer", {"dancer": "a wolf wolf2"}, "a"),
}


@pytest.mark.parametrize("fate", FATES)
def test_neither_guard_nor_antidote_stops_a_check_reflection_hunt_or_dance(fate):
    roles, moves, victim = FATES[fate]
    assert club(f"{roles} bodyguard").night().night(bodyguard=victim, **moves).out == {victim}
    assert club(f"{roles} witch").night().night(kill=victim, save=True, **moves).out == {victim}


@pytest.mark.parametrize("fate", FATES)
def test_sleep_stops_a_check_reflection_hunt_or_dance(fate):
    roles, moves, victim = FATES[fate]
    assert not club(f"{roles} dreamcatcher").night().night(dreamcatcher=victim, **moves).out


def test_linked_deaths_run_on_until_none_is_added():
    table = club("cupid wolf_beauty dreamcatcher")
    table.night(cupid="a wolf_beauty", dreamcatcher="b", kill="a", wolf_beauty="dreamcatcher")
    assert table.out == {"a", "wolf_beauty", "dreamcatcher", "b"}


def test_a_second_nights_sleep_sets_off_links():
    table = club("cupid dreamcatcher").night(cupid="a b", dreamcatcher="a")
    assert table.night(dreamcatcher="a").out == {"a", "b"}


@pytest.mark.parametrize("protector", ["bodyguard", "doctor", "dreamcatcher"])
def test_no_protection_stops_a_linked_death(protector):
    table = club(f"cupid {protector}").night(cupid="a b", kill="a", **{protector: "b"})
    assert table.out == {"a", "b"}
    table = club(f"wolf_beauty witch {protector}")
    table.night(wolf_beauty="b", poison="wolf_beauty", **{protector: "b"})
    assert table.out == {"wolf_beauty", "b"}


def test_a_piper_who_dies_by_a_link_does_not_win_by_that_nights_charm():
    table = Named("piper cupid wolf seer a b").night(cupid="piper a", piper="wolf seer")
    assert table.night(kill="a", piper="cupid b").winner != "piper"
    assert table.out == {"a", "piper"}


def test_the_nights_deaths_are_told_together_whatever_caused_them():
    table = club("witch demon_hunter").night().night(kill="b", poison="a", demon_hunter="wolf")
    assert len(table.told(SCREEN, "night_deaths")) == 1
    twin = club("witch demon_hunter").night().night(kill="a", poison="b", demon_hunter="wolf")
    assert table.all_seen_by(SCREEN) == twin.all_seen_by(SCREEN)


def test_a_win_is_checked_after_each_shot():
    table = Named("hunter wolf_king seer a b c").night(kill="hunter").shoot("wolf_king")
    assert (table.winner, table.shooters()) == ("village", set())


def test_only_the_dm_is_told_why_each_seat_died_or_lived():
    table = club("witch bodyguard").night(bodyguard="a", kill="a", save=True)
    assert table.told(DM, "fate_explained")
    assert not any(table.told(viewer, "fate_explained") for viewer in table.viewers)
    assert not club(explainNights=False).night(kill="a").told(DM, "fate_explained")


@pytest.mark.parametrize("move", ["kill", "poison"])
def test_the_dm_is_told_when_a_swap_moved_an_attack(move):
    table = club("magician witch").night(magician="a b", **{move: "a"})
    attack = {"kill": "attacked by the wolves", "poison": "given poison"}[move]
    assert [line.split(": ")[1] for line in table.table(DM)["explanations"]] == [
        "named for an attack that was redirected, so lives",
        f"put in another seat's place, {attack}, so dies",
    ]


def test_by_day_only_the_dm_sees_whom_the_charm_holds():
    table = club("wolf_beauty magician").night(magician="a b", wolf_beauty="a")
    assert table.names(table.marked("bound")) == {"b"}
    assert not any(table.marked("bound", viewer) for viewer in table.viewers)


def test_the_mechanical_wolfs_two_calls_ask_different_questions():
    table = club("mechanical_wolf seer").night(stop_at="mechanical_wolf")
    assert "Will you learn a card" in table.view(DM)["cue"][-1]
    table.night(mechanical_wolf="seer").night(stop_at="mechanical_wolf")
    assert "the ability that you have learnt" in table.view(DM)["cue"][-1]
    assert table.names(table.marked("has_learnt")) == {"mechanical_wolf"}
