"""The wolf beauty, nightmare, spirit knight, blood moon, wolf witch and eclipse queen."""

import pytest

from rules.engines.core.actors import SCREEN
from tests.rules.engines.werewolf.club_sheet.named import (
    GOOD,
    KILL,
    POISON,
    SAVE,
    SKIP,
    WOLF,
    Named,
    club,
)


class TestWolfBeauty:
    def test_the_charmed_seat_is_not_told(self):
        charmed, spared = (club("wolf_beauty").night(wolf_beauty=name) for name in "ab")
        assert charmed.seen_by("a") == spared.seen_by("a")

    def test_she_never_charms_a_seat_two_nights_running(self):
        table = club("wolf_beauty").night(wolf_beauty="a")
        assert table.barred("wolf_beauty") == {"wolf_beauty", "a"}
        assert table.night(wolf_beauty="b").barred("wolf_beauty") == {"wolf_beauty", "b"}

    def test_only_the_latest_charm_holds(self):
        table = club("wolf_beauty").night(wolf_beauty="a").night(wolf_beauty="b")
        assert table.exile("wolf_beauty").out == {"wolf_beauty", "b"}

    def test_a_pass_leaves_the_charm_standing_and_frees_the_seat_to_be_named(self):
        table = club("wolf_beauty").night(wolf_beauty="a").night()
        assert table.accepts("wolf_beauty", "a")
        assert table.night().exile("wolf_beauty").out == {"wolf_beauty", "a"}

    def test_dying_at_night_she_takes_the_seat_charmed_that_night(self):
        table = club("wolf_beauty witch").night(wolf_beauty="a")
        assert table.night(wolf_beauty="b", poison="wolf_beauty").out == {"wolf_beauty", "b"}

    def test_shot_she_takes_the_charmed_seat(self):
        table = club("wolf_beauty hunter").night(kill="hunter", wolf_beauty="a")
        assert table.shoot("wolf_beauty").out == {"hunter", "wolf_beauty", "a"}

    @pytest.mark.parametrize("role", ["hunter", "idiot"])
    def test_the_charmed_seat_has_no_shot_or_reprieve(self, role):
        table = club(f"wolf_beauty {role}").night(wolf_beauty=role).exile("wolf_beauty")
        assert (table.out, table.shooters()) == ({"wolf_beauty", role}, set())

    def test_duelled_she_takes_nobody_then_or_later(self):
        table = club("wolf_beauty").night(wolf_beauty="a").duel("wolf_beauty")
        assert table.night().out == {"wolf_beauty"}

    def test_the_charmed_seats_death_leaves_her_alive(self):
        assert club("wolf_beauty").night(wolf_beauty="a").exile("a").out == {"a"}


class TestNightmare:
    def test_it_never_fears_a_seat_two_nights_running(self):
        table = club("nightmare").night(nightmare="a")
        assert not table.accepts("nightmare", "a")
        assert table.night(nightmare="b").accepts("nightmare", "a")

    @pytest.mark.parametrize("role", ["seer", "witch", "bodyguard", "dreamcatcher", "crow"])
    def test_the_feared_seat_is_told_at_its_step_and_can_only_pass(self, role):
        table = club(f"nightmare roleblocker {role}", dreamcatcherMustAct=True)
        table.night(stop_at="roleblocker", nightmare=role)
        assert not table.told(role, "night_lost")
        while not table.told(role, "night_lost"):
            assert table.move_on().phase == "night"
        assert list(table.actions(table.ids[role])) == [SKIP]
        assert not table.told("a", "night_lost")

    def test_a_feared_witch_keeps_both_potions_for_the_next_night(self):
        table = club("nightmare witch").night(nightmare="witch", kill="a")
        table.night(stop_at="witch", kill="b")
        assert {SAVE, POISON} <= set(table.actions(table.ids["witch"]))

    def test_fearing_a_wolf_cancels_that_nights_kill(self):
        table = club("nightmare").night(stop_at="nightmare")
        table.aim(table.ids["nightmare"], table.ids["wolf"])
        while table.phase == "night":
            for seat in table.offered(KILL):
                table.do(seat, KILL, targetId=table.ids["a"])
            table.move_on()
        assert not table.out
        assert table.night(kill="a").out == {"a"}

    def test_it_chooses_before_meeting_the_pack_and_never_names_one_of_it_after(self):
        table = club("nightmare gargoyle")
        assert table.barred("nightmare") == {"nightmare"} and not table.knows("nightmare")
        assert table.night().barred("nightmare") == {"nightmare", "wolf", "wolf2"}


class TestSpiritKnight:
    def test_it_has_no_move_but_the_packs(self):
        assert club("spirit_knight").offers("spirit_knight") == [KILL]

    @pytest.mark.parametrize(
        ("role", "targets"),
        [
            ("demon_hunter", "spirit_knight"),
            ("pure_white", "spirit_knight"),
            ("vigilante", "spirit_knight"),
            ("dancer", "spirit_knight a b"),
        ],
    )
    def test_nothing_kills_it_at_night(self, role, targets):
        assert not club(f"spirit_knight {role}").night().night(**{role: targets}).out

    def test_a_swap_cannot_bring_the_packs_attack_down_on_it(self):
        assert not club("spirit_knight magician").night(magician="a spirit_knight", kill="a").out

    def test_links_and_dreams_do_not_kill_it_at_night(self):
        assert club("spirit_knight cupid").night(cupid="a spirit_knight", kill="a").out == {"a"}
        table = club("spirit_knight dreamcatcher").night(dreamcatcher="spirit_knight")
        table.night(dreamcatcher="spirit_knight", kill="dreamcatcher")
        assert table.out == {"dreamcatcher"}

    def test_a_link_kills_it_by_day(self):
        table = club("spirit_knight cupid").night(cupid="a spirit_knight")
        assert table.exile("a").out == {"a", "spirit_knight"}

    @pytest.mark.parametrize(
        ("moves", "dies"), [("seer", "seer"), ("poison", "witch"), ("seer poison", "seer")]
    )
    def test_it_reflects_a_check_or_poison_and_the_check_first(self, moves, dies):
        table = club("spirit_knight seer witch")
        assert table.night(**dict.fromkeys(moves.split(), "spirit_knight")).out == {dies}

    @pytest.mark.parametrize(("first", "then"), [("seer", "poison"), ("poison", "seer")])
    def test_it_reflects_once_a_game(self, first, then):
        table = club("spirit_knight seer witch").night(**{first: "spirit_knight"})
        assert len(table.night(**{then: "spirit_knight"}).out) == 1

    def test_it_does_not_reflect_the_psychic(self):
        assert not club("spirit_knight psychic").night(psychic="spirit_knight").out

    def test_nobody_is_told_of_the_reflection(self):
        def night(**moves):
            return club("spirit_knight seer witch").night(**moves)

        reflected, poisoned = night(seer="spirit_knight"), night(seer="wolf", poison="seer")
        for name in ("spirit_knight", "wolf", "a"):
            assert reflected.seen_by(name) == poisoned.seen_by(name)


class TestBloodMoon:
    def last_wolf(self, names="seer witch a b c"):
        return Named(f"blood_moon {names}").night()

    def test_its_self_reveal_shows_its_card_and_it_hunts_no_more(self):
        table = club("blood_moon").night().reveal("blood_moon")
        assert table.card_of("blood_moon", SCREEN) == "blood_moon"
        assert table.names(table.night(stop_at="kill").offered(KILL)) == {"wolf", "wolf2"}

    @pytest.mark.parametrize("role", ["seer", "witch", "demon_hunter", "bodyguard", "magician"])
    def test_its_self_reveal_seals_the_village_for_one_night(self, role):
        table = club(f"blood_moon {role}").night().reveal("blood_moon")
        assert table.offers(role) == [] and table.told(role, "night_lost")
        assert table.offers(role)

    def test_the_wolves_keep_their_moves_on_a_sealed_night(self):
        table = club("blood_moon gargoyle").night().reveal("blood_moon")
        assert table.night(gargoyle="b", kill="a").out == {"blood_moon", "a"}

    def test_its_exile_seals_nothing_and_is_immediate_while_another_wolf_lives(self):
        table = club("blood_moon seer").night().exile("blood_moon")
        assert table.out == {"blood_moon"} and table.offers("seer")

    def test_self_revealing_as_the_last_wolf_loses(self):
        assert self.last_wolf().reveal("blood_moon").winner == "village"

    def test_exiled_as_the_last_wolf_it_kills_once_more_and_dies_with_that_nights_dead(self):
        table = self.last_wolf().exile("blood_moon")
        assert (table.out, table.winner) == (set(), None)
        table.night(seer="a", kill="a")
        assert (table.out, table.winner) == ({"blood_moon", "a"}, "village")

    def test_its_last_kill_can_win_the_game(self):
        table = self.last_wolf("seer a b c d").exile("blood_moon")
        assert table.night(kill="seer").winner == "werewolf"

    @pytest.mark.parametrize("protector", ["bodyguard", "dreamcatcher"])
    def test_nothing_keeps_it_past_that_dawn(self, protector):
        table = self.last_wolf(f"{protector} a b c d").exile("blood_moon")
        assert table.night(**{protector: "blood_moon"}).winner == "village"

    def test_any_other_death_of_the_last_wolf_is_immediate(self):
        assert self.last_wolf().night(poison="blood_moon").winner == "village"
        table = self.last_wolf("hunter seer a b c").exile("hunter")
        assert table.shoot("blood_moon").winner == "village"


class TestWolfWitch:
    def test_he_learns_a_card_outside_his_team_and_may_ask_again(self):
        table = club("wolf_witch seer")
        assert table.barred("wolf_witch") == {"wolf_witch", "wolf", "wolf2"}
        table.night(wolf_witch="seer").night(wolf_witch="seer")
        assert (table.heard("wolf_witch"), table.out) == (["seer", "seer"], set())

    def test_his_check_kills_the_pure_white_from_the_second_night(self):
        table = club("wolf_witch pure_white").night(wolf_witch="pure_white")
        assert not table.out
        assert table.night(wolf_witch="pure_white").out == {"pure_white"}

    def test_if_they_check_each_other_both_die(self):
        table = club("wolf_witch pure_white").night()
        table.night(wolf_witch="pure_white", pure_white="wolf_witch")
        assert table.out == {"wolf_witch", "pure_white"}


class TestEclipseQueen:
    def test_she_never_marks_a_seat_two_nights_running(self):
        table = club("eclipse_queen").night(eclipse_queen="a")
        assert table.barred("eclipse_queen") == {"a"}

    def test_a_check_of_the_marked_seat_hears_good(self):
        table = club("eclipse_queen seer").night(eclipse_queen="wolf", seer="wolf")
        assert table.heard("seer") == [GOOD]
        assert table.night(seer="wolf2").heard("seer") == [GOOD, WOLF]

    def test_a_rebounded_card_check_shows_the_checkers_own_card(self):
        table = club("eclipse_queen psychic").night(eclipse_queen="wolf", psychic="wolf")
        assert table.heard("psychic") == ["psychic"]

    def test_a_sheriffs_check_and_an_angels_guard_rebound_too(self):
        table = club("eclipse_queen sheriff guardian_angel")
        table.night(eclipse_queen="wolf", sheriff="wolf", guardian_angel="wolf", kill="wolf")
        assert table.told("sheriff", "found_innocent") and table.out == {"wolf"}

    def test_poison_aimed_at_the_marked_seat_kills_the_witch(self):
        table = club("eclipse_queen witch")
        assert table.night(eclipse_queen="eclipse_queen", poison="eclipse_queen").out == {"witch"}

    @pytest.mark.parametrize(("attacked", "out"), [("a", {"a"}), ("bodyguard", set())])
    def test_a_guard_of_the_marked_seat_covers_the_bodyguard(self, attacked, out):
        table = club("eclipse_queen bodyguard")
        assert table.night(eclipse_queen="a", bodyguard="a", kill=attacked).out == out

    def test_the_bodyguard_is_then_barred_from_the_seat_that_he_named(self):
        table = club("eclipse_queen bodyguard").night(eclipse_queen="a", bodyguard="a")
        assert table.barred("bodyguard") == {"a"}

    def test_the_antidote_and_the_attack_do_not_rebound(self):
        table = club("eclipse_queen witch").night(eclipse_queen="a", kill="a", save=True)
        assert not table.out
        assert table.night(eclipse_queen="b", kill="b").out == {"b"}
        assert not table.told("eclipse_queen", "eclipse_spent")

    def test_other_moves_and_a_wolfs_check_do_not_rebound(self):
        table = club("eclipse_queen gargoyle demon_hunter").night()
        table.night(eclipse_queen="wolf", gargoyle="wolf", demon_hunter="wolf")
        assert (table.heard("gargoyle"), table.out) == (["werewolf"], {"wolf"})

    def test_every_move_of_that_night_rebounds_and_then_she_is_told_the_power_is_gone(self):
        table = club("eclipse_queen seer witch")
        table.night(eclipse_queen="wolf", seer="wolf", poison="wolf")
        assert (table.heard("seer"), table.out) == ([GOOD], {"witch"})
        assert table.offers("eclipse_queen") == [KILL]
        assert len(table.told("eclipse_queen", "eclipse_spent")) == 1
        assert not table.told("seer", "eclipse_spent")

    def test_the_mark_lasts_one_night(self):
        table = club("eclipse_queen seer").night(eclipse_queen="wolf").night(seer="wolf")
        assert table.heard("seer") == [WOLF]
