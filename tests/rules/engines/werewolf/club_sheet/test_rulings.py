"""The clubs' rulings on ties, the idiot, the shot signal, guard with antidote, and the thief."""

import pytest

from rules.engines.core.actors import DM
from rules.werewolf.bundled import bundled_boards
from tests.rules.engines.werewolf.club_sheet.named import KILL, SKIP, Named, club

THIEF_BOARD = bundled_boards()["club-thief-cupid-12"].options


class TestWolvesWinTies:
    def test_it_holds_on_every_club_board(self):
        boards = [board for id_, board in bundled_boards().items() if id_.startswith("club-")]
        assert len(boards) >= 21
        assert all(b.options["wolvesWinTies"] and b.options["winCheckBeforeShots"] for b in boards)

    @pytest.mark.parametrize(
        ("names", "last"),
        [("wolf witch seer knight idiot a", "a"), ("wolf witch a b c d", "witch")],
    )
    def test_killing_the_last_of_a_group_beats_poisoning_the_last_wolf(self, names, last):
        assert Named(names).night(kill=last, poison="wolf").winner == "werewolf"

    def test_it_holds_whatever_caused_the_deaths(self):
        table = Named("wolf witch demon_hunter knight seer a").night()
        assert table.night(poison="a", demon_hunter="wolf").winner == "werewolf"

    def test_it_holds_for_an_exile_and_its_linked_deaths(self):
        table = Named("wolf_beauty seer a b c d").night(wolf_beauty="seer")
        assert table.exile("wolf_beauty").winner == "werewolf"

    def test_a_hunter_who_is_the_last_power_role_does_not_shoot(self):
        table = Named("wolf hunter a b c d").night(kill="hunter")
        assert (table.winner, table.shooters()) == ("werewolf", set())

    def test_a_wolf_king_who_is_the_last_wolf_does_not_shoot(self):
        table = Named("wolf_king seer a b c d").night().exile("wolf_king")
        assert (table.winner, table.shooters()) == ("village", set())


class TestIdiot:
    def test_revealed_he_speaks_but_neither_votes_nor_is_voted_for(self):
        table = club("idiot").night().exile("idiot").night().until("day_discussion")
        idiot = table.ids["idiot"]
        assert idiot in table.speakers() and idiot not in table.until("DAY_VOTE").offered(
            "DAY_VOTE"
        )
        assert table.refusal(table.ids["a"], "DAY_VOTE", targetId=idiot)

    def test_a_curse_does_not_exile_him_again(self):
        assert not club("idiot crow").night().exile("idiot").night(crow="idiot").ballot().out

    def test_he_remains_a_living_power_role(self):
        table = Named("idiot wolf a b c d").night().exile("idiot")
        assert table.winner is None and table.night(kill="idiot").winner == "werewolf"

    def test_as_captain_he_gives_up_the_badge_at_once_and_never_has_it_again(self):
        table = club("idiot", captainEnabled=True).night()
        idiot, heir = table.ids["idiot"], table.ids["a"]
        table.stand(idiot).exile("idiot").do(DM, "NEXT_STEP")
        assert set(table.actions(idiot)) == {"CAPTAIN_TRANSFER", "CAPTAIN_TEAR"}
        table.do(idiot, "CAPTAIN_TRANSFER", targetId=heir).night(kill="a").until("CAPTAIN_TRANSFER")
        assert table.refusal(heir, "CAPTAIN_TRANSFER", targetId=idiot)


@pytest.mark.parametrize("gun", ["hunter", "wolf_king"])
class TestShotSignal:
    def test_it_comes_every_night_and_is_up_attacked_or_not(self, gun):
        table = club(gun).night().night(kill=gun)
        assert (table.thumbs(gun), table.thumbs("wolf")) == (["up", "up"], [])
        assert table.shooters() == {gun}

    def test_it_gives_no_reason(self, gun):
        poisoned = club(f"{gun} witch cupid").night(cupid="a b", poison=gun)
        linked = club(f"{gun} witch cupid").night(cupid=f"{gun} a", poison="a")
        assert poisoned.told(gun, "may_not_shoot") == linked.told(gun, "may_not_shoot") != []

    def test_it_is_up_when_the_poison_misses_or_is_slept_through(self, gun):
        swapped = club(f"{gun} witch magician").night(magician=f"{gun} a", poison=gun)
        asleep = club(f"{gun} witch dreamcatcher").night(dreamcatcher=gun, poison=gun)
        assert swapped.thumbs(gun) == asleep.thumbs(gun) == ["up"]

    def test_it_is_down_for_a_feared_seat_that_nobody_attacks(self, gun):
        assert club(f"{gun} nightmare").night(nightmare=gun).thumbs(gun) == ["down"]

    def test_it_is_an_option(self, gun):
        assert club(gun, shotSignal=False).night().thumbs(gun) == []

    def test_guarded_and_saved_is_a_death_by_the_pack_and_brings_a_shot(self, gun):
        table = club(f"{gun} witch bodyguard").night(bodyguard=gun, kill=gun, save=True)
        assert (table.out, table.thumbs(gun), table.shooters()) == ({gun}, ["up"], {gun})


class TestThiefBeforeCupid:
    STEAL = "NIGHT_THIEF_STEAL"

    def dealt(self, spares="seer werewolf"):
        return Named("thief cupid wolf witch knight a b c d", spares=spares, **THIEF_BOARD)

    def lovers(self, pair):
        return Named("cupid wolf wolf2 seer a b c", **THIEF_BOARD).night(cupid=pair)

    def test_the_thief_acts_first_and_cannot_pass(self):
        table = self.dealt("seer hunter")
        assert table.owing == ["p1"] and table.refusal("p1", SKIP)
        assert table.night().card_of("thief") in ("seer", "hunter")

    def test_he_must_take_a_spare_wolf(self):
        table = self.dealt()
        (choice,) = table.actions("p1")[self.STEAL].fields[0].choices
        table.do("p1", self.STEAL, targetRoleIndex=choice.value)
        assert table.card_of("thief") == "werewolf" and KILL in table.offers("thief")

    def test_love_goes_by_his_new_card(self):
        table = self.dealt().night(cupid="thief a").remove("wolf witch knight b c").exile("d")
        assert table.won == {"thief", "a", "cupid"}

    def test_cupid_wins_with_two_good_lovers(self):
        table = self.lovers("a b").exile("wolf").night().exile("wolf2")
        assert table.winner == "village" and "cupid" in table.won

    def test_cupid_wins_with_two_wolf_lovers(self):
        assert self.lovers("wolf wolf2").remove("a b").exile("c").won == {"wolf", "wolf2", "cupid"}
        assert "cupid" not in self.lovers("wolf wolf2").exile("wolf").won

    def test_cupid_joins_mixed_lovers_as_a_third_side(self):
        table = self.lovers("wolf a").remove("wolf2 seer b").exile("c")
        assert table.won == {"wolf", "a", "cupid"}
        assert "cupid" not in self.lovers("wolf a").remove("wolf2").exile("wolf").won
