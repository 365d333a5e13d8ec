"""The club roles of the village, but for the psychic, which is tested with the gargoyle."""

import pytest

from rules.engines.core.actors import DM, SCREEN
from tests.rules.engines.werewolf.club_sheet.named import (
    GOOD,
    REVEAL,
    SAVE,
    SKIP,
    WOLF,
    Named,
    club,
)

VOID = "VOID_VOTE"


class TestDreamcatcher:
    def test_the_sleeper_is_not_told_and_still_acts(self):
        asleep, awake = (
            club("dreamcatcher witch").night(dreamcatcher=name, poison="b")
            for name in ("witch", "a")
        )
        assert asleep.seen_by("witch") == awake.seen_by("witch") and asleep.out == {"b"}

    def test_the_sleeper_survives_that_nights_attack_and_poison(self):
        table = club("dreamcatcher witch").night(dreamcatcher="a", kill="a", poison="a")
        assert not table.out
        assert table.night(kill="a").out == {"a"}

    def test_the_sleeper_survives_being_guarded_and_saved(self):
        table = club("dreamcatcher witch bodyguard")
        assert not table.night(dreamcatcher="a", bodyguard="a", kill="a", save=True).out

    def test_a_second_night_running_kills_whatever_the_antidote(self):
        table = club("dreamcatcher witch").night(dreamcatcher="a")
        assert table.night(dreamcatcher="a", kill="a", save=True).out == {"a"}

    @pytest.mark.parametrize("between", [{}, {"dreamcatcher": "b"}])
    def test_a_night_between_makes_it_safe(self, between):
        table = club("dreamcatcher").night(dreamcatcher="a").night(**between)
        assert not table.night(dreamcatcher="a").out

    @pytest.mark.parametrize("death", ["kill", "poison"])
    def test_dying_at_night_he_takes_the_sleeper(self, death):
        table = club("dreamcatcher witch").night(dreamcatcher="a", **{death: "dreamcatcher"})
        assert table.out == {"dreamcatcher", "a"}

    def test_he_does_not_take_an_earlier_nights_sleeper(self):
        table = club("dreamcatcher").night(dreamcatcher="a")
        assert table.night(kill="dreamcatcher").out == {"dreamcatcher"}

    @pytest.mark.parametrize("death", ["exile", "shoot"])
    def test_dying_by_day_he_takes_nobody(self, death):
        table = club("dreamcatcher hunter").night(dreamcatcher="a", kill="hunter")
        assert getattr(table, death)("dreamcatcher").out == {"hunter", "dreamcatcher"}

    def test_by_option_he_cannot_pass(self):
        table = club("dreamcatcher", dreamcatcherMustAct=True).night(stop_at="dreamcatcher")
        assert table.refusal(table.ids["dreamcatcher"], SKIP)


class TestGravekeeper:
    def test_he_has_no_move_and_hears_nothing_on_the_first_night(self):
        table = club("gravekeeper")
        assert table.offers("gravekeeper") == []
        assert not table.told("gravekeeper", "grave_read", "grave_empty")

    @pytest.mark.parametrize(
        ("exiled", "team"),
        [("a", GOOD), ("wolf", WOLF), ("hidden_wolf", WOLF), ("cursed_fox", GOOD)],
    )
    def test_he_alone_hears_the_true_team_of_the_exiled(self, exiled, team):
        table = club("gravekeeper hidden_wolf cursed_fox").night().exile(exiled).night()
        assert (table.heard("gravekeeper"), table.heard("b")) == ([team], [])

    def test_he_hears_that_nobody_was_exiled_whoever_else_died(self):
        table = club("gravekeeper").night().exile("a").night(kill="b").reveal("wolf").night()
        told = table.told("gravekeeper", "grave_read", "grave_empty")
        assert [event.kind for event in told] == ["grave_read", "grave_empty"]


class TestMagician:
    def test_he_swaps_two_different_living_seats_himself_allowed_or_passes(self):
        table = club("magician").night(kill="d")
        assert table.accepts("magician", "magician a")
        assert not any(table.accepts("magician", pair) for pair in ("a", "a a", "a b c", "a d"))

    def test_each_seat_is_swapped_once_a_game(self):
        table = club("magician").night(magician="a b").night(magician="c d")
        assert not table.accepts("magician", "a wolf") and table.accepts("magician", "wolf knight")

    @pytest.mark.parametrize("move", ["kill", "poison", "vigilante"])
    @pytest.mark.parametrize(("named", "hit"), ["ab", "ba", "cc"])
    def test_an_attack_on_one_lands_on_the_other(self, move, named, hit):
        assert club("magician witch vigilante").night(magician="a b", **{move: named}).out == {hit}

    def test_the_swap_lasts_one_night(self):
        assert club("magician").night(magician="a b").night(kill="a").out == {"a"}

    @pytest.mark.parametrize("role", ["bodyguard", "doctor", "guardian_angel", "dreamcatcher"])
    def test_protection_follows_the_swap(self, role):
        assert not club(f"magician {role}").night(magician="a b", kill="a", **{role: "a"}).out

    @pytest.mark.parametrize("role", ["seer", "psychic", "pure_white", "gargoyle", "wolf_witch"])
    def test_a_check_follows_the_swap_and_does_not_give_it_away(self, role):
        table = club(f"magician {role}").night(magician="a wolf", **{role: "a"})
        assert table.heard(role) == [WOLF]
        assert table.ids["wolf"] not in str(
            table.told(role, "seer_checked", "card_checked")[0].data
        )

    def test_the_sheriffs_check_follows_the_swap(self):
        table = club("magician sheriff").night(magician="a wolf", sheriff="a")
        assert table.marked("suspicious", table.ids["sheriff"]) == [table.ids["a"]]

    def test_the_detectives_comparison_follows_the_swap(self):
        table = club("magician detective").night(magician="a wolf", detective="a wolf2")
        assert table.told("detective", "compared_alike")

    def test_the_tracker_follows_the_other_seat(self):
        table = club("magician tracker seer").night(magician="a seer", seer="b", tracker="a")
        line = f"Night 1: {table.ids['a']} visited {table.ids['b']}"
        assert table.learned(table.ids["tracker"])[-1] == line

    @pytest.mark.parametrize(("watched", "visitors"), [("a", "seer wolf"), ("b", "")])
    def test_the_watcher_sees_those_whose_moves_land_where_his_does(self, watched, visitors):
        table = club("magician watcher seer")
        table.night(magician="a b", seer="a", watcher=watched, kill="a")
        (answer,) = table.told("watcher", "watched")
        assert answer.data["target"] == table.ids[watched]
        assert table.names(answer.data["seats"]) == {"magician", *visitors.split()}

    def test_the_tracker_learns_where_a_swapped_move_landed(self):
        table = club("magician tracker").night(magician="a b", tracker="wolf", kill="a")
        assert table.names(table.told("tracker", "tracked")[0].data["seats"]) == {"b"}

    def test_the_pipers_charm_follows_the_swap(self):
        table = club("magician piper").night(magician="a b", piper="a c")
        assert table.names(table.charmed()) == {"b", "c"}

    def test_the_oracles_mark_follows_the_swap(self):
        table = club("magician oracle").night(magician="a wolf", oracle="a").exile("oracle")
        assert table.names(table.roles_known(SCREEN)) == {"wolf"}

    @pytest.mark.parametrize("role", ["nightmare", "jailer", "roleblocker"])
    def test_a_block_follows_the_swap(self, role):
        table = club(f"magician {role} witch").night(
            stop_at="kill", magician="a witch", **{role: "a"}
        )
        if role == "nightmare":
            assert table.offers("witch") == []
        else:
            assert not table.night(poison="b").out

    def test_charm_curse_lesson_hunt_and_dance_follow_the_swap(self):
        def swapped(role, targets="a"):
            return club(f"magician {role} seer").night().night(magician="a wolf", **{role: targets})

        assert swapped("wolf_beauty").exile("wolf_beauty").out == {"wolf_beauty", "wolf"}
        assert swapped("crow").ballot().out == {"wolf"}
        assert swapped("demon_hunter").out == swapped("dancer", "a b c").out == {"wolf"}
        assert swapped("mechanical_wolf").night(seer="mechanical_wolf").heard("seer") == [WOLF]

    def test_the_witch_is_shown_the_number_named_and_saves_the_real_victim(self):
        swapped = club("magician witch").night(stop_at="witch", magician="a b", kill="a")
        plain = club("magician witch").night(stop_at="witch", kill="a")
        assert swapped.seen_by("witch") == plain.seen_by("witch")
        assert not swapped.night(save=True).out

    @pytest.mark.parametrize(("named", "may_save"), [("witch", False), ("a", True)])
    def test_the_bar_on_saving_herself_goes_by_the_number_shown(self, named, may_save):
        table = club("magician witch").night(stop_at="witch", magician="a witch", kill=named)
        assert table.accepts("save", True) if may_save else not table.offered(SAVE)

    def test_shots_and_day_moves_are_not_swapped(self):
        table = club("magician hunter").night(magician="a wolf", kill="hunter")
        assert table.shoot("a").duel("wolf").out == {"hunter", "a", "wolf"}
        assert club("magician").night(magician="a b").exile("a").out == {"a"}


class TestDemonHunter:
    def test_he_hunts_from_the_second_night_and_every_night_after(self):
        table = club("demon_hunter wolf3")
        assert table.offers("demon_hunter") == []
        assert table.night(demon_hunter="wolf").night(demon_hunter="wolf2").out == {"wolf", "wolf2"}

    @pytest.mark.parametrize("target", ["a", "cursed_fox", "hybrid"])
    def test_against_anyone_but_a_wolf_he_dies_instead(self, target):
        table = club("demon_hunter cursed_fox hybrid").night(hybrid="wolf")
        assert table.night(demon_hunter=target).out == {"demon_hunter"}


class TestCrow:
    def test_it_never_curses_a_seat_two_nights_running(self):
        assert club("crow").night(crow="a").exile("b").barred("crow") == {"a", "b"}

    def test_the_curse_is_one_vote(self):
        assert club("crow").night(crow="a").ballot(c="a", d="b").out == {"a"}
        assert club("crow").night(crow="a").ballot(c="b", d="b").out == {"b"}

    def test_it_counts_again_in_the_runoff(self):
        table = club("crow").night(crow="a").ballot(c="b")
        assert not table.out
        assert table.ballot(c="a", d="b").out == {"a"}

    def test_it_does_not_count_in_a_runoff_between_others(self):
        table = club("crow").night(crow="a").ballot(wolf="b", wolf2="b", d="c", knight="c")
        assert not table.ballot().out

    def test_it_does_not_count_in_the_election(self):
        table = club("crow", captainEnabled=True).night(crow="a")
        table.stand(table.ids["a"], table.ids["b"]).until("CAPTAIN_VOTE")
        table.do(table.ids["c"], "CAPTAIN_VOTE", targetId=table.ids["b"]).until("day_discussion")
        assert table.names(table.marked("captain")) == {"b"}

    def test_the_curse_outlives_the_crow_and_alone_exiles_the_seat(self):
        assert club("crow").night(crow="a", kill="crow").ballot().out == {"crow", "a"}

    def test_the_curse_ends_with_the_day_even_one_with_no_vote(self):
        assert club("crow").night(crow="a").reveal("wolf").night().ballot().out == {"wolf"}

    def test_a_curse_on_the_dead_exiles_nobody(self):
        table = club("crow gravekeeper").night(crow="a", kill="a").ballot().night()
        assert table.out == {"a"} and table.told("gravekeeper", "grave_empty")


def test_the_pure_white_learns_cards_may_ask_again_and_kills_a_wolf_from_the_second_night():
    table = club("pure_white wolf_king").night(pure_white="wolf_king")
    assert not table.out
    assert table.night(pure_white="wolf_king").night(pure_white="a").out == {"wolf_king"}
    assert table.heard("pure_white") == ["wolf_king", "wolf_king", "villager"]


class TestOrderPrince:
    def voided(self):
        table = club("order_prince").night().exile("a")
        return table.do(table.ids["order_prince"], VOID)

    def test_he_may_act_only_between_the_count_and_the_death(self):
        table = club("order_prince").night()
        assert not table.until("day_discussion").may(VOID) and not table.until("DAY_VOTE").may(VOID)
        assert (table.exile("a").may(VOID), table.out) == ({"order_prince"}, set())
        assert (table.do(DM, "NEXT_STEP").may(VOID), table.out) == (set(), {"a"})

    def test_he_shows_his_card_speaks_with_no_self_reveal_and_all_vote_again(self):
        table = self.voided().until("SPEECH_DONE")
        assert (table.card_of("order_prince", SCREEN), table.may(REVEAL)) == ("order_prince", set())
        assert table.names(table.speakers()) == {"order_prince"}
        assert table.names(table.until("DAY_VOTE").offered("DAY_VOTE")) == set(table.ids)
        assert table.exile("b").until("night").out == {"b"}

    def test_he_does_it_once_a_game(self):
        table = self.voided().exile("b")
        assert not table.may(VOID) and not table.night().exile("c").may(VOID)

    def test_he_may_void_a_tie_but_not_the_runoff(self):
        table = club("order_prince").night().ballot(c="a", d="b")
        assert table.may(VOID) == {"order_prince"}
        assert (table.ballot(c="a").may(VOID), table.out) == (set(), {"a"})

    def test_he_may_void_his_own_exile(self):
        assert club("order_prince").night().exile("order_prince").may(VOID) == {"order_prince"}

    def test_dead_he_cannot(self):
        assert not club("order_prince").night(kill="order_prince").exile("a").may(VOID)


class TestDancer:
    def second_night(self, others=""):
        return club(f"dancer {others}").night()

    def test_from_the_second_night_she_must_name_three_different_seats(self):
        table = club("dancer")
        assert table.offers("dancer") == [] and table.accepts("dancer", "dancer a b")
        assert not any(table.accepts("dancer", seats) for seats in ("a b", "a a b", "a b c d"))
        assert table.refusal(table.ids["dancer"], SKIP)

    def test_a_timeout_draws_the_three(self):
        table = Named("dancer wolf wolf2 knight a b c d").night().night(dancer="a b c")
        table.remove("wolf2 knight").night()
        assert table.out == {"wolf2", "knight", "wolf"}, "only dancer, wolf and d were left"

    def test_each_seat_dances_once_and_with_fewer_than_three_left_nobody_does(self):
        table = self.second_night().night(dancer="a b c")
        assert not table.accepts("dancer", "a d knight")
        assert table.night(dancer="dancer d knight").offers("dancer") == []

    @pytest.mark.parametrize(
        ("dancing", "out"),
        [
            ("a b wolf", {"wolf"}),
            ("dancer wolf wolf2", {"dancer"}),
            ("a b cursed_fox", set()),
            ("wolf wolf2 wolf3", set()),
        ],
    )
    def test_the_one_against_two_dies(self, dancing, out):
        assert self.second_night("wolf3 cursed_fox").night(dancer=dancing).out == out

    @pytest.mark.parametrize(
        ("dancing", "move", "out"),
        [("dancer a b", "kill", set()), ("a b c", "kill", {"a"}), ("dancer a b", "poison", {"a"})],
    )
    def test_only_with_her_are_the_three_safe_and_only_from_the_pack(self, dancing, move, out):
        assert self.second_night("witch").night(dancer=dancing, **{move: "a"}).out == out


class TestMirrorSeer:
    def test_it_is_dealt_as_a_seer_and_sees_what_a_seer_would(self):
        mirror = Named("mirror_seer seer wolf wolf2 a b").night(mirror_seer="a")
        true = Named("seer mirror_seer a b wolf wolf2").night(seer="wolf")
        assert mirror.seen_by("mirror_seer") == true.seen_by("seer")

    @pytest.mark.parametrize(
        ("target", "team"), [("wolf", GOOD), ("a", WOLF), ("hidden_wolf", WOLF)]
    )
    def test_it_hears_the_opposite_of_the_seer(self, target, team):
        table = club("mirror_seer hidden_wolf").night(mirror_seer=target)
        assert table.heard("mirror_seer") == [team]

    def test_its_check_neither_kills_the_fox_nor_spends_the_reflection(self):
        table = club("mirror_seer seer cursed_fox spirit_knight").night(mirror_seer="cursed_fox")
        assert not table.night(mirror_seer="spirit_knight").out
        assert table.night(seer="spirit_knight").out == {"seer"}

    def test_an_exact_check_shows_its_true_card(self):
        table = club("mirror_seer psychic").night(psychic="mirror_seer")
        assert table.heard("psychic") == ["mirror_seer"]
