import json
import random

import pytest
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Refused
from rules.engines.werewolf.cards import ABILITY_KINDS, Ability
from rules.engines.werewolf.content import check_card
from rules.engines.werewolf.powers import POWERS
from tests.rules.engines.werewolf.playing import NightTable, composed, in_chinese
from tests.rules.engines.werewolf.test_engine import random_moves


def with_novice(*abilities, others="", priority=9, team="village", seen_as=None, **options):
    """The new role is p1, and a wolf p2."""
    card = composed(*abilities, team=team, priority=priority, seen_as=seen_as)
    return NightTable(f"novice werewolf {others}", 10, cards={"novice": card}, **options)


def test_every_kind_of_ability_has_code():
    assert {*POWERS, "hunt"} == set(ABILITY_KINDS)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (composed("fly"), "no ability of the kind fly"),
        (composed("check", "check", priority=5), "listed twice"),
        (composed("check"), "needs a night priority"),
        (composed("shoot", priority=5), "takes no night priority"),
        (composed(Ability("check", 4), priority=5), "must be 1 to 3"),
        (composed("compare", priority=5), "must be 2"),
        (composed(Ability("check", uses=0), priority=5), "at least one use"),
        (composed(Ability("shoot", uses=1)), "no number of uses"),
        (composed("hunt"), "must be on its team"),
        (composed("reprieve", team="werewolf"), "might never end"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_with_the_reason(card, reason):
    with pytest.raises(Refused) as refused:
        check_card("novice", card)
    with translation.override("en"):
        assert reason in word(refused.value.text)


def test_the_packs_own_id_cannot_be_composed_but_any_other_can():
    with pytest.raises(Refused):
        check_card("werewolf", composed("hunt", team="werewolf"))
    table = NightTable("seer werewolf", cards={"seer": composed("attack", priority=9)})
    assert table.moves(p1="p3").dead == ["p3"]


def test_a_plain_role_is_never_called():
    table = with_novice(priority=None)
    assert table.calls() == NightTable("werewolf").calls()
    assert table.engine.book.is_plain("novice")


def test_an_attack_has_its_number_of_targets_and_uses():
    table = with_novice(Ability("attack", targets=2, uses=1))
    assert table.moves(p1="p3 p4").dead == ["p3", "p4"]
    assert table.night().offered("NIGHT_VIGILANTE_KILL_MANY") == []
    assert len(table.events_of("night_passed")) == 2  # the wolf's, and none of p1's


def test_protection_stops_an_attack_but_not_poison():
    assert with_novice("attack", others="doctor").moves(p1="p4", p3="p4").dead == []
    assert with_novice("poison", others="doctor").moves(p1="p4", p3="p4").dead == ["p4"]


def test_any_poison_silences_the_hunter_and_is_not_laid_to_the_witch():
    table = with_novice("poison", others="hunter").moves(p1="p3")
    assert table.owing == [DM]
    assert "p3 (Hunter) dies: poisoned in the night" in table.log(DM)


def test_a_protector_follows_the_doctors_options():
    table = with_novice(Ability("protect", 2)).moves(p1="p1 p3", p2="p3")
    assert table.dead == [] and table.engine.option_matters("allow_repeated_protect")
    blank = table.until("NIGHT_DOCTOR_PROTECT_MANY").actions("p1")["NIGHT_DOCTOR_PROTECT_MANY"]
    assert set(blank.fields[0].barred) == {"p1", "p3"}
    assert not with_novice("attack").engine.option_matters("allow_repeated_protect")


def test_several_abilities_are_each_used_once_a_night():
    table = with_novice(Ability("check", 2), "attack").moves(p1=["p2 p3", "p2"])
    assert (table.marked("checked_werewolf", "p1"), table.dead) == (["p2"], ["p2"])


def test_every_kind_of_check_says_what_the_role_is_seen_as():
    table = with_novice(
        "hunt", team="werewolf", priority=None, seen_as="village", others="seer sheriff detective"
    ).moves(p3="p1", p4="p1", p5="p1 p6")
    assert table.marked("checked_village", "p3") == table.marked("innocent", "p4") == ["p1"]
    assert table.learned("p5") == ["Night 1: p1, p6 are on the same team"]


def test_a_shooter_takes_its_number_of_seats_along():
    table = with_novice(Ability("shoot", 2), priority=None).night(kill="p1").aim("p1", "p3 p4")
    assert (table.dead, table.roles_known(SCREEN)) == (["p1", "p3", "p4"], {})


def test_a_reprieve_shows_the_card_and_runs_out():
    table = with_novice(Ability("reprieve", uses=2), priority=None)
    assert table.night().vote("p1").night().vote("p1").dead == []
    assert table.roles_known(SCREEN) == {"p1": "novice"}
    assert table.night().vote("p1").dead == ["p1"]


@pytest.mark.parametrize(("victim", "wins"), [("p1", False), ("p3", True)])
def test_a_neutral_wins_by_surviving(victim, wins):
    table = with_novice(team="neutral", priority=None).night(kill=victim).vote("p2")
    assert (table.result[0], "p1" in table.winners) == ("village", wins)


def random_card(chance):
    while True:
        abilities = [
            Ability(
                name,
                chance.choice(kind.targets),
                chance.choice([None, 1, 2]) if kind.counts_uses else None,
            )
            for name, kind in chance.sample(list(ABILITY_KINDS.items()), chance.randint(0, 4))
        ]
        team = chance.choice(["village", "werewolf", "neutral"])
        card = composed(*abilities, team=team, priority=chance.choice([None, 1, 4, 8, 9, 13]))
        try:
            check_card("any", card)
        except Refused:
            continue
        return card


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_any_composed_roles_play_to_the_end_and_can_be_stored(seed):
    chance = random.Random(seed)
    cards = {f"role{number}": random_card(chance) for number in range(5)}
    table = NightTable(" ".join([*cards, "wolf_king", "oracle"]), 11, cards=cards)
    engine, answered = table.engine, []
    for actor, _move in random_moves(table, seed):
        answered += [(actor, p.key) for p in engine.prompts(table.state) if p.actor == actor]
        if table.phase == "night":
            assert engine.upgrade(json.loads(json.dumps(engine.dump(table.state)))) == table.state
            assert engine.view(table.state, DM).cue
    assert len(set(answered)) == len(answered), "a prompt key was used twice"
    assert not any("%(" in in_chinese(engine.describe(event)) for event in table.events)
