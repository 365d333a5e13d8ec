from collections import Counter

import pytest

from rules.engines.core.actors import DM
from rules.engines.core.wording import Refused
from tests.rules.engines.werewolf.playing import NightTable

STEAL = "NIGHT_THIEF_STEAL"


def with_spares(spares, others="", **options):
    return NightTable(f"thief werewolf {others}", 9, spares=spares, **options)


def take(table, card, thief="p1"):
    names = [choice.label.en for choice in table.actions(thief)[STEAL].fields[0].choices]
    return table.do(thief, STEAL, targetRoleIndex=names.index(card))


def test_he_plays_the_card_in_full_that_very_night_and_has_its_goal():
    table = take(with_spares("seer witch"), "Witch").night(kill="p3", save=True, poison="p2")
    assert (table.dead, table.result[0], "p1" in table.winners) == (["p2"], "village", True)


@pytest.mark.parametrize("index", [1, "1"])
def test_the_index_is_a_number_or_a_forms_text(index):
    table = with_spares("seer witch")
    assert table.actions("p1")[STEAL].schema()["properties"]["targetRoleIndex"]["enum"] == [0, 1]
    assert table.do("p1", STEAL, targetRoleIndex=index).roles_known(DM)["p1"] == "witch"


@pytest.mark.parametrize("index", [2, -1, True, None, [0], "seer"])
def test_any_other_index_is_refused(index):
    assert with_spares("seer witch").refusal("p1", STEAL, targetRoleIndex=index)


def test_neither_the_calls_nor_any_view_tell_what_he_took():
    def night(card):
        table = take(with_spares("seer witch"), card)
        return table.calls(), [table.all_seen_by(viewer) for viewer in table.viewers[1:]]

    assert night("Seer") == night("Witch")


def test_a_spare_wolf_is_his_even_if_he_passes():
    table = with_spares("seer wolf_king")
    assert [c.label.en for c in table.actions("p1")[STEAL].fields[0].choices] == ["Wolf king"]
    assert table.do("p1", "NIGHT_SKIP").roles_known("p2")["p1"] == "wolf_king"
    assert table.until("NIGHT_WOLF_KILL").owing == ["p1", "p2"]


def test_keeping_his_card_he_wins_by_surviving():
    table = with_spares("seer witch").night().vote("p2")
    assert table.roles_known(DM)["p1"] == "thief" and "p1" in table.winners


def test_love_stays_with_the_seat():
    table = with_spares("seer witch", "cupid").aim("p3", "p1 p4")
    assert take(table, "Seer").night(kill="p4").dead == ["p1", "p4"]


def test_two_thieves_each_have_their_own_spares():
    table = NightTable("thief thief werewolf", 9, spares="seer doctor witch hunter")
    for thief in ("p2", "p1"):
        table.do(thief, STEAL, targetRoleIndex=0)
    roles = table.roles_known(DM)
    assert len({roles["p1"], roles["p2"], *table.state.spares} - {"thief"}) == 4


def test_a_shuffle_leaves_over_two_cards_but_never_cupid_the_thief_or_two_wolves():
    engine, left_over = NightTable("thief werewolf werewolf cupid seer", 7).engine, set()
    for seed in range(150):
        state = engine.setup(str(seed)).state
        cards = Counter([player.role for player in state.players] + list(state.spares))
        assert cards == Counter(engine.book.cards) + Counter(villager=2)
        assert len(state.spares) == 2 and state.spares != ("werewolf", "werewolf")
        left_over |= set(state.spares)
    assert left_over == {"werewolf", "seer", "villager"}


def test_a_deal_by_hand_cannot_leave_the_thief_over():
    with pytest.raises(Refused):
        NightTable("thief werewolf", 6).engine.setup("seed", ["werewolf", *["villager"] * 5])
