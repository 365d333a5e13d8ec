import re
from dataclasses import replace

import pytest

from rules.bundled import bundled_boards, bundled_content
from rules.engines.core.bot import Turn
from rules.engines.core.draws import Draws
from rules.engines.core.fields import PickSeat
from rules.engines.core.prompts import Action, Prompt
from rules.engines.core.self_play import SelfPlay
from rules.engines.werewolf.bot.hearing import hear
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from tests.rules.engines.werewolf.bot.seated import BOT, BotTable, in_language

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
            self.pledges[today] = hear(text).vote
        if move.type == "DAY_VOTE" and "runoff" not in turn.prompt.key:
            assert self.pledges[today] in (None, move.data["targetId"])
        return move

    def check_speech(self, sight, text):
        me, heard = sight.view.table.me, hear(text)
        assert not self.objection(sight, text), text
        assert 1 <= len(re.findall("[.。]", text)) <= 3, text
        assert bool(heard.vote) == bool(
            re.search(r"(我投|投给|今天出)\d|vote (for|goes|out)", text)
        )
        assert heard.role in (None, me.role) or me.team != "village", text
        if me.role == "seer":
            checks = [e.data for e in sight.events if e.kind == "seer_checked"]
            assert heard.checks, text
            assert set(heard.checks) <= {(check["target"], check["team"]) for check in checks}
        elif me.team == "village":
            assert not heard.checks, text


def play(board, number):
    options = OTHER_RULES if number % 3 == 2 else {}
    engine = Werewolf(bundled_content(bundled_boards()[board].cards, options))
    words = in_language(engine, "en" if number % 2 else "zh-hans")
    game = SelfPlay(engine, engine.book.options, words, f"{board}:{number}")
    result = game.play(dict.fromkeys(engine.book.seats, WatchedBot()))
    assert game.events[-1].data["winner"] == result.winner


@pytest.mark.parametrize("board", BOARDS)
def test_bots_finish_every_board_and_mean_what_they_say(board):
    play(board, BOARDS.index(board))


@pytest.mark.slow
@pytest.mark.parametrize("number", range(200))
def test_bots_finish_two_hundred_games(number):
    play(BOARDS[number % len(BOARDS)], 100 + number // len(BOARDS))


def test_an_unknown_role_gets_a_legal_move():
    sight = BotTable("villager werewolf").sight("p1")
    table = replace(sight.view.table, me=replace(sight.view.table.me, role="raven"))
    sight = replace(sight, view=replace(sight.view, table=table))
    curse = Action("NIGHT_RAVEN_CURSE", "", (PickSeat("victim", ("p4", "p5")),))
    move = BOT.decide(sight, Turn(Prompt("p1", "curse", "", (curse,))), Draws("raven"))
    assert curse.check(move.data) == move
