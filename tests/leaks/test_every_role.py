"""Paired games on random boards of all roles. Two hidden cards and one seat's night moves differ.

The watcher must see the same in both until it is told something that its role is owed, or the
table is told of a consequence. This drives the engine; test_werewolf.py covers the host's channels.
"""

import random
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate, zip_longest

import pytest

from rules.engines.core.actors import DM, SYSTEM
from rules.engines.core.events import EVERYONE
from rules.engines.core.fields import PickSeats, Say
from rules.engines.werewolf import view
from rules.engines.werewolf.facts import Marked
from rules.engines.werewolf.game import Game
from rules.werewolf.bundled import bundled_roles
from tests.rules.engines.werewolf.playing import NightTable, composed
from tests.rules.engines.werewolf.test_engine import MOST_MOVES, random_options

pytestmark = pytest.mark.slow

ME = "p1"
COMPOSED = {
    "spy": composed("hunt", "check", team="werewolf", priority=5, seen_as="village"),
    "warden": composed("block", "protect", "shoot", priority=3),
}
ROLES = [*bundled_roles(), *COMPOSED]
PACK = {"wolf_voted", "wolves_chose", "wolves_chose_nobody", "night_passed"}


def declared(role, name):
    """A set of event kinds in the role's own test module, so that a new role edits nothing here."""
    tests = f"tests.rules.engines.werewolf.roles.test_{role}"
    return getattr(import_module(tests), name, set()) if find_spec(tests) else set()


# What each role may be told of others' cards and moves, by the rules.
OWED = {role: declared(role, "OWED") for role in ROLES} | {
    **dict.fromkeys(("werewolf", "wolf_king", "white_wolf_king"), PACK),
    "spy": PACK | declared("seer", "OWED"),
    **dict.fromkeys(
        ("wolf_beauty", "nightmare", "spirit_knight", "blood_moon", "hidden_wolf"), PACK
    ),
    **dict.fromkeys(("wolf_witch", "gargoyle"), PACK | {"card_checked", "learned_nothing"}),
    **dict.fromkeys(("psychic", "pure_white"), frozenset({"card_checked", "learned_nothing"})),
    "mechanical_wolf": PACK | {"card_checked"} | declared("seer", "OWED"),
    "mirror_seer": declared("seer", "OWED"),
    "eclipse_queen": PACK | {"eclipse_spent"},
    "masquerade": PACK | {"is_dancing", "is_not_dancing", "learned_nothing"},
    "gravekeeper": {"grave_read", "learned_nothing"},
    "wild_child": PACK | {"child_turned"},
}
OWED_TO_ANYONE = {"lovers_met", "charmed_met", "night_lost", "may_not_shoot"}
CONSEQUENCES = {
    *("night_deaths", "quiet_night", "died_too", "executed", "role_revealed", "game_over"),
    *("dying_shot", "shot_fired", "extra_vote", "moon_lingers"),
    # The election is skipped when the night's deaths end the game.
    "deaths_untold",
    *(kind for role in ROLES for kind in declared(role, "CONSEQUENCES")),
}


def pair_of_deals(role, chance):
    """Swaps two different cards, of which the watcher is shown neither."""
    while True:
        deal = [
            role,
            *chance.sample([*chance.sample(ROLES, 8), "werewolf", "werewolf", "villager"], 11),
        ]
        if deal.count("thief") > 1:
            continue
        known = deal_out(deal).roles_known(ME)
        if role in (
            "nightmare",
            "hidden_wolf",
        ):  # They come to know the wolves without their cards.
            teams = [(COMPOSED | bundled_roles())[card].team for card in deal]
            known = [f"p{number}" for number, team in enumerate(teams, 1) if team == "werewolf"]
        one, other = chance.sample(range(1, len(deal)), 2)
        if deal[one] != deal[other] and not {f"p{one + 1}", f"p{other + 1}"} & set(known):
            order = list(range(len(deal)))
            order[one], order[other] = other, one
            return deal, order


class UnwordedTable(NightTable):
    def view(self, viewer):
        """Equal views are worded alike, and wording them would take most of the time."""
        return self.engine.view(self.state, viewer)


def deal_out(deal):
    return NightTable(" ".join(deal), len(deal), cards=COMPOSED)


def choose(prompt, whim):
    """The same whim gives the same choice, as far as the two games offer the same."""

    def rank(value):
        return random.Random(f"{whim} {value}").random()

    action = min(prompt.actions, key=lambda each: rank(each.type) + 0.5 * each.minor)
    data = {}
    for blank in action.fields:
        values = sorted((choice.value for choice in blank.choices), key=rank)
        if isinstance(blank, PickSeats):
            data[blank.name] = values[: blank.count]
        else:
            data[blank.name] = "" if isinstance(blank, Say) else values[0]
    return action.type, data


def sights(deal, order, options, seed, wayward=None):
    """Each change in what the watcher sees. A night's whim follows the card, a day's the seat."""
    cards = " ".join(deal[card] for card in order)
    table, last = UnwordedTable(cards, len(deal), cards=COMPOSED, **options), None
    for _move in range(MOST_MOVES):
        if (seen := table.all_seen_by(ME)) != last:
            yield (last := seen)
        if table.result:
            return
        if due := table.engine.due(table.state):
            table.do(SYSTEM, due.move.type)
            continue
        prompt = table.engine.prompts(table.state)[0]
        who = prompt.actor
        if table.phase == "night" and who != DM:
            card = order[table.seats.index(who)]
            who = f"card {card} {card == wayward}"
        action, data = choose(prompt, f"{seed} {who} {table.state.round} {table.phase}")
        table.do(prompt.actor, action, **data)
    raise AssertionError("the game did not end")


def sights_shared(role, seed):
    """How many the two games had in common. Fails if they part for no good reason."""
    chance = random.Random(f"{role} {seed}")
    deal, order = pair_of_deals(role, chance)
    options = random_options(chance) | {"piperRevealCharmedList": False}
    one = sights(deal, sorted(order), options, seed)
    twin = sights(deal, order, options, seed, wayward=chance.randrange(1, len(deal)))
    shared = 0
    for seen, twin_seen in zip(one, twin, strict=False):
        # The end shows every card.
        if seen["view"].result and twin_seen["view"].result:
            break
        if seen != twin_seen:
            told = zip_longest(seen["events"], twin_seen["events"])
            news = next((pair for pair in told if pair[0] != pair[1]), ())
            card = seen["view"].table.me.role
            allowed = OWED.get(card, set()) | OWED_TO_ANYONE | CONSEQUENCES
            assert allowed & {event[0] for event in news if event}, (deal, order, shared, news)
            break
        shared += 1
    return shared


@pytest.mark.parametrize("role", ROLES)
def test_a_role_sees_no_difference_that_it_is_not_told_of(role):
    assert any(sights_shared(role, seed) > 12 for seed in range(10))


@pytest.mark.parametrize("role", ROLES)
def test_the_same_holds_over_many_pairs(role):
    """Four pairs, and more where those part early for a good reason, as a tracker's may."""
    shared = sum(sights_shared(role, seed) for seed in range(100, 104))
    more = (sights_shared(role, seed) for seed in range(104, 110))
    assert any(total > 20 for total in accumulate(more, initial=shared))


def test_the_pairs_catch_a_mark_shown_to_all(monkeypatch):
    facts = view._facts

    def with_visits(game, by_role):
        yield from facts(game, by_role)
        for pick in game.state.night.picks:
            yield from (Marked(seat, "visited", "", EVERYONE) for seat in pick.targets)

    monkeypatch.setattr(view, "_facts", with_visits)
    with pytest.raises(AssertionError):
        for seed in range(5):
            sights_shared("villager", seed)


def test_the_pairs_catch_an_event_told_to_all(monkeypatch):
    emit = Game.emit

    def blurt(game, kind, audience, **data):
        emit(game, kind, EVERYONE if kind == "wolf_voted" else audience, **data)

    monkeypatch.setattr(Game, "emit", blurt)
    with pytest.raises(AssertionError):
        for seed in range(5):
            sights_shared("villager", seed)
