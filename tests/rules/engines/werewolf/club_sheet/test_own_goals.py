"""The hybrid, wild child and cursed fox, whose side is not simply their team."""

import pytest

from tests.rules.engines.werewolf.club_sheet.named import (
    GOOD,
    KILL,
    POISON,
    REVEAL,
    SAVE,
    SKIP,
    WOLF,
    Named,
    club,
)

FOX = "cursed_fox"


@pytest.mark.parametrize("role", ["hybrid", "wild_child"])
def test_a_model_must_be_chosen_and_is_another_seat(role):
    table = club(role)
    assert table.barred(role) == {role} and table.refusal(table.ids[role], SKIP)


class TestHybrid:
    def small(self, model=None, **options):
        table = Named("hybrid wolf seer a b c", **options)
        return table.night(**{"hybrid": model} if model else {})

    @pytest.mark.parametrize("model", ["wolf", "a"])
    def test_it_wins_with_its_models_side(self, model):
        assert ("hybrid" in self.small(model).exile("wolf").won) == (model == "a")
        assert ("hybrid" in self.small(model).exile("seer").won) == (model == "wolf")

    def test_it_wins_though_it_and_its_model_are_dead(self):
        assert "hybrid" in self.small("a").exile("a").night(kill="hybrid").exile("wolf").won

    def test_a_timeout_draws_a_model(self):
        endings = [self.small().exile(name) for name in ("wolf", "seer")]
        assert sum("hybrid" in table.won for table in endings) == 1

    def test_it_is_not_told_its_models_side(self):
        wolf = Named("hybrid wolf seer a b c").night(hybrid="wolf")
        good = Named("hybrid a seer wolf b c").night(hybrid="a")
        assert wolf.seen_by("hybrid") == good.seen_by("hybrid")

    def test_with_a_wolf_model_it_neither_hunts_nor_counts_as_a_wolf(self):
        table = self.small("wolf")
        assert table.offers("hybrid") == []
        assert table.night(seer="hybrid").heard("seer") == [GOOD]
        assert table.exile("wolf").winner == "village"

    def test_even_with_a_wolf_model_it_must_die_for_the_villagers_to_be_gone(self):
        table = self.small("wolf").remove("a b").exile("c")
        assert table.winner is None
        assert table.night(kill="hybrid").won == {"wolf", "hybrid"}


class TestWildChild:
    def test_his_models_exile_makes_him_a_pack_wolf_from_the_next_night(self):
        table = club("wild_child seer").night(wild_child="a").exile("a")
        table.night(stop_at="kill", seer="wild_child")
        assert table.names(table.offered(KILL)) == {"wild_child", "wolf", "wolf2"}
        assert (table.heard("seer"), table.knows("wild_child")) == ([WOLF], {"wolf", "wolf2"})
        assert "wild_child" in table.until("day_discussion").may(REVEAL)

    def test_he_turns_in_secret(self):
        turned, loyal = (club("wild_child").night(wild_child=name).exile("a") for name in "ab")
        assert turned.seen_by("c") == loyal.seen_by("c")

    def test_he_turns_before_the_win_check(self):
        table = Named("wild_child wolf seer a b c").night(wild_child="wolf").exile("wolf")
        assert table.winner is None
        assert table.night(kill="seer").won == {"wolf", "wild_child"}

    def test_turned_he_no_longer_counts_as_a_villager(self):
        table = Named("wild_child wolf seer witch knight a").night(wild_child="a")
        assert table.exile("a").winner == "werewolf"

    def test_a_timeout_draws_a_model(self):
        def turns(name):
            return KILL in Named("wild_child wolf wolf2 seer witch a b").night().exile(name).offers(
                "wild_child"
            )

        assert sum(map(turns, ["wolf", "wolf2", "seer", "witch", "a", "b"])) == 1

    def test_any_other_death_of_the_model_leaves_him_with_the_village(self):
        killed = club("wild_child").night(wild_child="a", kill="a")
        shot = club("wild_child hunter").night(wild_child="a").exile("hunter").shoot("a")
        linked = club("wild_child cupid").night(cupid="a b", wild_child="a").exile("b")
        assert [table.offers("wild_child") for table in (killed, shot, linked)] == [[], [], []]

    def test_a_model_who_survives_the_vote_does_not_turn_him(self):
        table = club("wild_child idiot").night(wild_child="idiot").exile("idiot")
        assert table.offers("wild_child") == []

    def test_dead_he_does_not_turn(self):
        table = Named("wild_child wolf seer a b c").night(wild_child="wolf", kill="wild_child")
        assert "wild_child" in table.exile("wolf").won and table.winner == "village"


class TestCursedFox:
    def test_it_has_no_move_and_survives_the_pack(self):
        table = club(FOX)
        assert (table.offers(FOX), table.night(kill=FOX).out) == ([], set())

    def test_the_witch_is_still_shown_the_attack_and_may_waste_the_antidote(self):
        table = club(f"{FOX} witch").night(kill=FOX, save=True).night(stop_at="witch", kill="a")
        assert table.offered(POISON) and not table.offered(SAVE)

    def test_it_dies_when_the_seers_check_lands_on_it(self):
        def out(checked):
            return club(f"{FOX} seer magician").night(magician=f"a {FOX}", seer=checked).out

        assert (out("a"), out(FOX)) == ({FOX}, set())

    @pytest.mark.parametrize("role", ["psychic", "pure_white", "gargoyle"])
    def test_other_checks_do_not_kill_it(self, role):
        assert not club(f"{FOX} {role}").night().night(**{role: FOX}).out

    def test_poison_shots_and_exile_kill_it(self):
        assert FOX in club(f"{FOX} witch").night(poison=FOX).out
        assert FOX in club(f"{FOX} hunter").night(kill="hunter").shoot(FOX).out
        assert FOX in club(FOX).night().exile(FOX).out

    @pytest.mark.parametrize("exiled", ["wolf", "seer"])
    def test_alive_it_takes_either_sides_win_for_itself(self, exiled):
        table = Named(f"{FOX} wolf seer a b c").night().exile(exiled)
        assert (table.winner, table.won) == (FOX, {FOX})

    def test_it_wins_if_it_dies_in_the_night_that_decides_the_game(self):
        table = Named(f"{FOX} wolf seer a b c").night(seer=FOX, kill="seer")
        assert (table.out, table.won) == ({FOX, "seer"}, {FOX})

    def test_it_loses_if_the_game_is_decided_after_the_night_of_its_death(self):
        table = Named(f"{FOX} wolf seer a b c").night(seer=FOX).exile("wolf")
        assert table.winner == "village" and FOX not in table.won
        table = Named(f"{FOX} wolf seer hunter a b").night(seer=FOX, kill="hunter")
        assert table.shoot("wolf").winner == "village"
