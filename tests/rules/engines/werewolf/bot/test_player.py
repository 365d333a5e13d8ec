import random
import re
from dataclasses import replace

import pytest

from rules.engines.core.bot import Turn
from rules.engines.core.draws import Draws
from rules.engines.core.fields import PickSeat
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.self_play import SelfPlay
from rules.engines.core.wording import Bilingual, Refused
from rules.engines.werewolf.bot.hearing import hear
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.cards import ABILITY_KINDS, Ability
from rules.engines.werewolf.content import build_content, check_board
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.bundled import bundled_boards, bundled_content, bundled_roles
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable, in_language
from tests.rules.engines.werewolf.playing import composed
from tests.rules.engines.werewolf.test_engine import random_options

BOARDS = list(bundled_boards())
OTHER_RULES = {
    "captainEnabled": False,
    "revealRolesOnDeath": True,
    "lastWordsMode": "all",
    "lastWordsScope": "day_and_night",
    "piperCanRecharm": True,
    "piperCanCharmSelf": True,
    "allowDoctorSelfProtect": False,
    "loversNightChat": True,
    "vigilanteMaxShots": 3,
}


class WatchedBot(WerewolfBot):
    """Holds every move of a game to what the seat has said and knows."""

    def __init__(self):
        self.pledges = {}

    def decide(self, sight, turn, draws):
        move = super().decide(sight, turn, draws)
        today = (sight.seat, sight.view.table.round)
        if text := move.data.get("text"):
            self.check_speech(sight, text)
            self.pledges[today] = hear(text).vote, len(sight.events)
        if move.type == "DAY_VOTE" and "runoff" not in turn.prompt.key:
            pledge, made_at = self.pledges[today]
            # A lost duel clears a seat, and the day goes on.
            if all(event.kind != "knight_lost" for event in sight.events[made_at:]):
                assert pledge in (None, move.data["targetId"])
        return move

    def check_speech(self, sight, text):
        table = sight.view.table
        names = tuple((c.id, c.name.zh, c.name.en) for c in table.board if c.team == "village")
        me, heard = table.me, hear(text, names)
        assert not self.objection(sight, text), text
        assert 1 <= len(re.findall("[.。]", text)) <= 3, text
        assert bool(heard.vote) == bool(
            re.search(r"(我投|投给|今天出)\d|vote (for|goes|out)", text)
        )
        believed = "seer" if me.role == "mirror_seer" else me.role
        assert heard.role in (None, believed, me.role) or me.team != "village", text
        if me.team == "village":
            assert set(heard.checks) <= set(self.known_teams(sight)), text
        if me.role == "seer" and any(e.kind == "seer_checked" for e in sight.events):
            assert heard.checks, text

    def known_teams(self, sight):
        for event in sight.events:
            if event.kind in ("seer_checked", "found_innocent"):
                yield event.data["target"], event.data.get("team", "village")
        for seat in sight.view.table.seats:
            if seat.role and not seat.role_is_public:
                yield seat.id, seat.role.team


def finish(content, seed, number):
    engine = Werewolf(content)
    words = in_language(engine, "en" if number % 2 else "zh-hans")
    game = SelfPlay(engine, engine.book.options, words, seed)
    result = game.play(dict.fromkeys(engine.book.seats, WatchedBot()))
    assert game.events[-1].data["winner"] == result.winner


def play(name, number):
    board = bundled_boards()[name]
    options = board.options | (OTHER_RULES if number % 3 == 2 else {})
    finish(bundled_content(board.cards, options), f"{name}:{number}", number)


def random_card(chance, name):
    abilities = []
    for kind in chance.sample(list(ABILITY_KINDS), chance.randint(0, 3)):
        about = ABILITY_KINDS[kind]
        uses = chance.choice([None, 1, 2]) if about.counts_uses else None
        abilities.append(Ability(kind, chance.choice(about.targets), uses))
    teams = ["village", "village", "werewolf", "neutral"]
    wakes = any(ABILITY_KINDS[ability.kind].wakes for ability in abilities)
    card = composed(
        *abilities,
        team=chance.choice(teams),
        priority=chance.randint(1, 12) if wakes else None,
        seen_as=chance.choice([None, None, None, *teams]),
    )
    return replace(card, name=name)


def random_content(seed):
    chance = random.Random(seed)
    names = {"raven": ("渡鸦", "Raven"), "monk": ("僧侣", "Monk"), "fox": ("2号狐", "Fox 2")}
    while True:
        own = {role: random_card(chance, Bilingual(*name)) for role, name in names.items()}
        roles = {**bundled_roles(), **own}
        cards = ["werewolf", *own, *chance.choices(list(roles), k=chance.randint(3, 10))]
        try:
            check_board(cards, roles)
        except Refused:
            continue
        return build_content(cards, roles, random_options(chance))


@pytest.mark.parametrize("seed", range(10))
def test_bots_finish_random_boards_with_composed_roles(seed):
    finish(random_content(seed), str(seed), seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(160, 190))
def test_bots_finish_many_more_random_boards(seed):
    finish(random_content(seed), str(seed), seed)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.slow
def test_bots_finish_every_board_and_mean_what_they_say(board):
    play(board, BOARDS.index(board))


@pytest.mark.slow
@pytest.mark.parametrize("number", range(100))
def test_bots_finish_a_hundred_games(number):
    play(BOARDS[number % len(BOARDS)], 100 + number // len(BOARDS))


def test_an_unknown_role_gets_a_legal_move():
    sight = BotTable("villager werewolf").sight("p1")
    table = replace(sight.view.table, me=replace(sight.view.table.me, role="raven"))
    sight = replace(sight, view=replace(sight.view, table=table))
    curse = Action("NIGHT_RAVEN_CURSE", "", (PickSeat("victim", ("p4", "p5")),))
    move = BOT.decide(sight, Turn(Prompt("p1", "curse", "", (curse,))), Draws("raven"))
    assert curse.check(move.data) == move
