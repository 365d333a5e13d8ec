import random
from dataclasses import replace

import pytest

from rules.engines.core.draws import Draws
from rules.engines.core.self_play import even_move
from rules.engines.werewolf.content import WerewolfOptions, build_content
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.bundled import bundled_content, bundled_roles
from tests.rules.engines.werewolf.club import CLUB, club
from tests.rules.engines.werewolf.playing import Table


def test_the_village_wins_dead_or_alive_when_no_wolf_lives():
    table = Table("werewolf jester", 6).night(kill="p3").vote("p1")
    assert table.result == ("village", "all_wolves_eliminated")
    assert table.winners == ["p3", "p4", "p5", "p6"]


def test_neutrals_count_for_neither_side():
    table = Table("werewolf werewolf jester", 6).night(kill="p4")
    assert (table.result, table.winners) == (("werewolf", "parity_or_majority"), ["p1", "p2"])


def test_teams_are_counted_by_team_not_by_role_id():
    assert Table("werewolf seer witch hunter idiot doctor", 6).night().result is None

    deal = ["werewolf", "idiot", *["villager"] * 4]
    roles = {**bundled_roles(), "idiot": replace(bundled_roles()["idiot"], team="werewolf")}
    table = Table(" ".join(deal), 6)
    table.engine = Werewolf(build_content(deal, roles, {"captainEnabled": False}))
    assert table.night().vote("p1").result is None
    assert table.put_out("p3", "p4", "p5").winners == ["p1", "p2"]


def test_with_nobody_alive_the_village_wins_and_not_a_dead_piper():
    table = Table("piper werewolf witch cupid", 6, piperNeedsAliveToWin=False)
    table.night(link="p3 p4").put_out("p1", "p5", "p6").night(kill="p3", poison="p2")
    assert (len(table.dead), table.result) == (6, ("village", "all_wolves_eliminated"))


def test_the_piper_comes_before_the_lovers():
    table = Table("piper werewolf cupid hunter", 6).night(link="p1 p5", charm="p5 p6")
    table.put_out("p3").night(kill="p4").put_out("p6").do("p4", "HUNTER_SHOOT", targetId="p2")
    assert (table.dead, table.result[0]) == (["p2", "p3", "p4", "p6"], "piper")


SIDES = "werewolf werewolf seer hunter"


def test_either_group_needs_every_power_role_dead_and_a_hunter_is_one():
    table = Table(SIDES, wolvesWinBy="either_group").night(kill="p3")
    assert table.result is None
    assert table.put_out("p4").result == ("werewolf", "all_power_roles_eliminated")


def test_either_group_is_won_on_the_last_villager_and_not_on_parity():
    table = Table(SIDES, wolvesWinBy="either_group").night().put_out("p3", "p5", "p6", "p7")
    assert table.result is None
    assert table.put_out("p8").result == ("werewolf", "all_villagers_eliminated")


def test_a_group_that_the_board_lacks_wins_the_wolves_nothing():
    assert Table("werewolf piper", wolvesWinBy="either_group").night(kill="p2").result is None


def test_a_neutral_keeps_neither_group_alive():
    table = Table("werewolf seer piper", wolvesWinBy="either_group").night(kill="p2")
    assert (table.result[1], table.winners) == ("all_power_roles_eliminated", ["p1"])


def test_both_groups_needs_the_whole_village_dead():
    table = Table(SIDES, wolvesWinBy="both_groups").night().put_out("p3", "p4", "p5", "p6", "p7")
    assert table.result is None
    assert table.put_out("p8").result == ("werewolf", "whole_village_eliminated")


# p1 is the wolf, p2 the witch, p3 the hunter, and p4 to p6 are villagers.
LAST_WOLF = "werewolf witch hunter"


def test_at_a_club_killing_the_last_villager_beats_poisoning_the_last_wolf():
    table = club(LAST_WOLF, 6).night().put_out("p4", "p5").night(kill="p6", poison="p1")
    assert (table.result, table.winners) == (("werewolf", "all_villagers_eliminated"), ["p1"])


def test_at_a_club_a_hunter_who_is_the_last_power_role_has_no_shot():
    by_night = club(LAST_WOLF, 6).night().put_out("p2").night(kill="p3")
    by_vote = club(LAST_WOLF, 6).night().put_out("p2").vote("p3")
    assert by_night.result == by_vote.result == ("werewolf", "all_power_roles_eliminated")


def test_at_a_club_a_wolf_king_who_is_the_last_wolf_has_no_shot():
    assert club("wolf_king seer", 6).night().vote("p1").result[0] == "village"


def test_at_a_club_the_win_is_checked_between_two_shots():
    table = club("werewolf wolf_king hunter", 6).night().vote("p2")
    assert table.do("p2", "HUNTER_SHOOT", targetId="p3").result[0] == "werewolf"


def test_at_a_club_a_white_wolf_king_who_takes_the_last_power_role_wins():
    table = club("white_wolf_king seer", 6).night().until("SPEECH_DONE")
    assert table.do("p1", "WHITE_WOLF_KING_REVEAL", targetId="p2").result[0] == "werewolf"


def test_the_village_wins_a_tie_by_option():
    table = club(LAST_WOLF, 6, wolvesWinTies=False).night().put_out("p4", "p5")
    assert table.night(kill="p6", poison="p1").result[0] == "village"


def test_where_shots_come_first_the_last_hunter_may_still_win_for_the_village():
    table = club(LAST_WOLF, 6, winCheckBeforeShots=False).night().put_out("p2").night(kill="p3")
    assert table.do("p3", "HUNTER_SHOOT", targetId="p1").result[0] == "village"


def test_where_shots_come_first_no_shot_undoes_the_wolves_tie():
    table = club("werewolf witch hunter cupid", 6, winCheckBeforeShots=False)
    table.night(link="p2 p3").put_out("p4").night(kill="p3", poison="p1")
    assert table.result == ("werewolf", "all_power_roles_eliminated")


def test_a_game_frozen_before_these_options_keeps_its_rules():
    deal = [*LAST_WOLF.split(), *["villager"] * 3]
    content = bundled_content(deal, CLUB | {"captainEnabled": False})
    for name in ("wolvesWinTies", "winCheckBeforeShots", "idiotLeavesTheVote", "idiotLosesBadge"):
        del content["options"][name]
    table = club(LAST_WOLF, 6)
    table.engine = Werewolf(content)
    table.night().put_out("p2").night(kill="p3")
    assert table.do("p3", "HUNTER_SHOOT", targetId="p1").result[0] == "village"


@pytest.mark.parametrize("wolves", ["werewolf villager", "werewolf werewolf"])
def test_wolves_whose_living_seats_are_all_mixed_lovers_have_not_won(wolves):
    def without_power_roles():
        return club(f"{wolves} cupid", 7).night(link="p1 p4").put_out("p2", "p3")

    assert without_power_roles().result is None
    assert without_power_roles().put_out("p5", "p6", "p7").winners == ["p1", "p4"]
    assert without_power_roles().vote("p1").result[0] == "village"


def test_a_mixed_lover_who_is_the_last_wolf_wins_the_pack_no_tie():
    table = club("werewolf werewolf cupid witch", 7).night(link="p1 p5").put_out("p2", "p3")
    assert table.night(kill="p4", poison="p1").result[0] == "village"


@pytest.mark.parametrize("goal", ["either_group", "both_groups"])
def test_a_village_whose_living_seats_are_all_mixed_lovers_has_not_won(goal):
    table = Table("werewolf cupid jester bomb seer seer", 6, wolvesWinBy=goal).night(link="p2 p3")
    assert table.put_out("p5", "p6", "p1").result is None
    assert table.put_out("p4").result[0] == "lovers"


def test_parity_wins_nothing_for_a_pack_that_is_one_mixed_lover():
    table = Table("werewolf cupid jester", 6).night(link="p1 p2").put_out("p4", "p5", "p6")
    assert table.result is None


def test_a_game_is_void_once_neither_side_has_a_seat_to_win_with():
    table = Table("werewolf cupid bomb bomb bomb bomb", 6).night(link="p1 p2").vote("p1")
    assert (table.result, table.winners) == (("nobody", "void"), [])


OTHER_CARDS = "villager villager werewolf wolf_king white_wolf_king witch hunter idiot knight"
OTHER_CARDS += " cupid jester piper bomb thief vigilante"


def random_options(chance):
    """Any value of each option that is a switch or a choice."""
    options = {}
    for name, field in WerewolfOptions.model_fields.items():
        values = [True, False] if field.annotation is bool else WerewolfOptions.about(name).choices
        if values:
            options[field.alias] = chance.choice(list(values))
    return options


def check_the_winners_of_a_random_game(seed):
    chance, draws = random.Random(seed), Draws(str(seed))
    deal = ["werewolf", "cupid", *chance.sample(OTHER_CARDS.split(), chance.randint(4, 6))]
    table = Table(" ".join(deal), len(deal), **random_options(chance))
    for _ in range(5000):
        if table.result:
            break
        if prompts := table.engine.prompts(table.state):
            move, draws = even_move(prompts[0], draws)
            table.do(prompts[0].actor, move.type, **move.data)
        else:
            table.move_on()
    assert table.result, f"game {seed} did not end"
    assert bool(table.winners) != (table.result == ("nobody", "void")), f"game {seed}"


def test_under_any_options_only_a_void_game_has_no_winning_seat():
    for seed in range(60):
        check_the_winners_of_a_random_game(seed)
