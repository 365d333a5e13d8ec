"""The gargoyle, hidden wolf, mechanical wolf and masquerade."""

import pytest

from tests.rules.engines.werewolf.club_sheet.named import (
    GOOD,
    KILL,
    MASK,
    POISON,
    WOLF,
    club,
)

MECH = "mechanical_wolf"
LEARN, SHIELD, ATTACK = "NIGHT_LEARN", "NIGHT_MECHANICAL_SHIELD", "NIGHT_MECHANICAL_ATTACK"


@pytest.mark.parametrize("role", ["gargoyle", "psychic"])
def test_the_gargoyle_and_psychic_learn_exact_cards_and_never_check_a_seat_twice(role):
    table = club(f"{role} hidden_wolf").night(**{role: "hidden_wolf"}).night(**{role: "knight"})
    assert (table.heard(role), table.heard("wolf")) == (["hidden_wolf", "knight"], [])
    assert table.barred(role) == {role, "hidden_wolf", "knight"}


def test_the_hidden_wolf_has_no_move_and_is_shown_the_wolves_without_their_cards():
    table = club("hidden_wolf wolf_king")
    assert table.offers("hidden_wolf") == []
    assert table.knows("hidden_wolf") == {"wolf", "wolf2", "wolf_king"}
    assert table.card_of("wolf_king", "hidden_wolf") is None


def test_the_hidden_wolf_is_not_shown_a_seat_that_turns_wolf_later():
    table = club("hidden_wolf wild_child").night(wild_child="a").exile("a").night()
    assert table.knows("hidden_wolf") == {"wolf", "wolf2"}


def learnt(role, others=""):
    return club(f"{MECH} {others} {role}").night(mechanical_wolf=role)


class TestMechanicalWolf:
    def test_it_learns_once_on_any_night(self):
        table = club(MECH)
        assert table.offers(MECH) == [LEARN]
        assert table.night(mechanical_wolf="a").offers(MECH) == []

    def test_the_seat_that_it_learns_keeps_its_ability(self):
        assert learnt("witch").night(witch="a").out == {"a"}

    @pytest.mark.parametrize(("model", "team"), [("knight", GOOD), ("wolf", WOLF)])
    def test_checks_show_the_learnt_card_that_very_night(self, model, team):
        table = club(f"{MECH} seer psychic").night(mechanical_wolf=model, seer=MECH, psychic=MECH)
        assert table.heard("seer") + table.heard("psychic") == [team, table.card_of(model)]

    def test_until_it_learns_checks_show_its_own_card(self):
        assert club(f"{MECH} psychic").night(psychic=MECH).heard("psychic") == [MECH]

    @pytest.mark.parametrize("role", ["seer", "psychic", "witch", "bodyguard"])
    def test_the_learnt_move_waits_for_the_next_night(self, role):
        table = club(f"{MECH} {role}").night(stop_at="kill", mechanical_wolf=role)
        assert table.offers(MECH) == []
        assert len(table.offers(MECH)) == 1

    @pytest.mark.parametrize(("role", "answer"), [("seer", GOOD), ("psychic", "knight")])
    def test_it_checks_as_a_seer_or_psychic(self, role, answer):
        assert learnt(role).night(mechanical_wolf="knight").heard(MECH)[-1] == answer

    def test_as_a_seer_it_hears_only_good_or_wolf(self):
        assert learnt("seer", "piper").night(mechanical_wolf="piper").heard(MECH)[-1] == GOOD

    def test_from_the_witch_it_has_one_poison_and_no_antidote(self):
        table = learnt("witch", "hunter").night(stop_at=MECH, kill="a")
        assert [action.type for _seat, action in table.asked(MECH)] == [POISON]
        assert table.night(mechanical_wolf="hunter").out == {"a", "hunter"}
        assert (table.shooters(), table.offers(MECH)) == (set(), [])

    @pytest.mark.parametrize("threat", ["kill", "poison"])
    def test_its_shield_stops_the_attack_or_poison_and_is_then_lost(self, threat):
        table = learnt("bodyguard", "witch").night(mechanical_wolf=MECH, **{threat: MECH})
        assert (table.out, table.offers(MECH)) == (set(), [])

    def test_a_shield_that_stopped_nothing_is_kept(self):
        table = learnt("bodyguard").night(mechanical_wolf="a", kill="b")
        assert (table.out, table.offers(MECH)) == ({"b"}, [SHIELD])

    def test_shield_and_antidote_together_kill_the_packs_victim(self):
        table = learnt("bodyguard", "witch")
        assert table.night(kill="a", save=True, mechanical_wolf="a").out == {"a"}

    def test_shield_and_guard_together_do_not(self):
        assert not learnt("bodyguard").night(bodyguard="a", kill="a", mechanical_wolf="a").out

    def armed(self):
        table = club(f"{MECH} bodyguard witch").night(mechanical_wolf="wolf")
        return table.remove("wolf wolf2")

    def test_the_extra_attack_waits_until_it_holds_the_kill(self):
        assert club(MECH).night(mechanical_wolf="wolf").offers(MECH) == []
        assert self.armed().offers(MECH) == [KILL, ATTACK]

    def test_it_has_one_extra_attack_in_the_game(self):
        table = self.armed().night(kill="a", mechanical_wolf="b")
        assert (table.out, table.offers(MECH)) == ({"wolf", "wolf2", "a", "b"}, [KILL])

    def test_a_guard_stops_the_extra_attack(self):
        assert "b" not in self.armed().night(bodyguard="b", kill="a", mechanical_wolf="b").out

    @pytest.mark.parametrize("help_", [{"bodyguard": "a"}, {"save": True}])
    def test_a_seat_hit_by_both_attacks_dies_whatever_helps_it(self, help_):
        assert "a" in self.armed().night(kill="a", mechanical_wolf="a", **help_).out

    def test_from_the_hunter_it_has_the_shot_and_the_signal_at_once(self):
        table = club(f"{MECH} hunter").night(mechanical_wolf="hunter", kill=MECH)
        assert (table.thumbs(MECH), table.shoot("a").out) == (["up"], {MECH, "a"})

    def test_poison_bars_its_shot(self):
        table = learnt("hunter", "witch").night(poison=MECH)
        assert (table.thumbs(MECH), table.shooters()) == (["up", "down"], set())

    @pytest.mark.parametrize("role", ["idiot", "crow", "demon_hunter"])
    def test_other_cards_give_only_the_disguise(self, role):
        table = learnt(role)
        assert (table.offers(MECH), table.thumbs(MECH)) == ([], [])
        assert (table.exile(MECH).out, table.shooters()) == ({MECH}, set())


class TestMasquerade:
    def second_night(self):
        return club("masquerade dancer").night()

    def test_from_the_second_night_it_asks_once_and_never_after_masking(self):
        table = club("masquerade dancer")
        assert table.offers("masquerade") == []
        assert table.night(stop_at="ask").aim("p1", "p2").offers("masquerade") == [MASK]
        table = self.second_night().night(stop_at="mask").do("p1", MASK, targetId="p2")
        assert table.offers("masquerade") == []

    @pytest.mark.parametrize(("asked", "answer"), [("a", "is_dancing"), ("d", "is_not_dancing")])
    def test_it_is_answered_before_it_masks(self, asked, answer):
        table = self.second_night().night(stop_at="ask", dancer="a b c")
        assert table.aim("p1", table.ids[asked]).offered(MASK)
        assert [e.kind for e in table.told("masquerade", "is_dancing", "is_not_dancing")] == [
            answer
        ]

    def test_it_may_mask_without_asking(self):
        assert self.second_night().night(dancer="a b c", mask="a").out == {"a"}

    def test_it_may_ask_without_masking(self):
        assert not self.second_night().night(dancer="a b c", ask="a").out

    def test_it_masks_any_seat_but_last_nights(self):
        table = self.second_night().night(dancer="a b c", ask="a", mask="d")
        assert table.barred("mask") == {"d"}

    @pytest.mark.parametrize(
        ("dancing", "masked", "out"),
        [
            ("a b c", "a", {"a"}),
            ("a b wolf", "wolf", set()),
            ("a b wolf", "a", {"b"}),
            ("a b masquerade", "masquerade", set()),
            ("a b wolf", "c", {"wolf"}),
        ],
    )
    def test_a_masked_dancer_counts_for_the_other_side(self, dancing, masked, out):
        assert self.second_night().night(dancer=dancing, ask="d", mask=masked).out == out

    def test_a_mask_counts_in_that_nights_dance_only(self):
        table = club("masquerade dancer demon_hunter").night()
        table.night(dancer="b c d", ask="a", mask="a", demon_hunter="a")
        assert table.night(dancer="a knight dancer").out == {"demon_hunter"}
