"""The labelled lines of `tests/data/guard/`, each with the sight of the seat that says it."""

from functools import cache
from itertools import product

import yaml

from rules.engines.core.self_play import SelfPlay
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from rules.werewolf.bundled import bundled_boards, bundled_content
from scripts_app.playable import playable
from tests.rules.engines.jubensha.bot.stage import BUNDLED, Stage
from tests.rules.engines.werewolf.bot.seated import BotTable, in_language
from tests.running import ROOT
from tests.samples import SHARED

DATA = ROOT / "tests" / "data" / "guard"


def speakers(*names):
    """Each has `blurts` and `fair` lines, and a `role`, a `script` and `seat`, or a `book`."""
    return [each for n in names for each in yaml.safe_load((DATA / f"{n}.yml").read_text("utf-8"))]


def sight_of(speaker):
    if "role" in speaker:
        return _seat_three(speaker["role"])
    if "script" in speaker:
        return _stage(speaker["script"]).sight(speaker["seat"])
    return Stage(_script_round(speaker["book"]), people=()).sight("p0")


class _Listening(WerewolfBot):
    def __init__(self):
        self.said = []

    def decide(self, sight, turn, draws):
        move = super().decide(sight, turn, draws)
        if "text" in move.data:
            self.said.append((sight, move.data["text"]))
        return move


def built_in_speeches():
    """What Werewolf's built-in seats say in a game of each board, in each language. All is fair."""
    bot = _Listening()
    for board, language in product(bundled_boards().values(), ("zh-hans", "en")):
        engine = Werewolf(bundled_content(board.cards, board.options))
        game = SelfPlay(engine, engine.book.options, in_language(engine, language), language)
        game.play(dict.fromkeys(engine.book.seats, bot))
    return bot.said


@cache
def _seat_three(role):
    wolf = "villager" if "wolf" in role else "werewolf"
    cards = f"{wolf} villager {role} villager werewolf villager villager werewolf"
    return BotTable(cards, 9).night().sight("p3")


@cache
def _stage(script):
    folder = SHARED / "samples" / "scripts" if script.startswith("case-") else BUNDLED
    # The second case of this script happens at dawn.
    return Stage(folder / f"{script}.yml").reach("dawn" if script == "snow-line" else "self-intro")


def _script_round(book):
    own = {key: book[key] for key in ("name", "public", "secret", "cover_story")}
    others = ({"id": f"p{n}", "name": name} for n, name in enumerate(book["others"], 1))
    document = {
        "meta": {"title": book["name"], "genre": "drama"},
        "scene": {"setup": book["scene"]},
        "roles": [{"id": "p0", **own}, *others],
    }
    if "victim" in book:
        document["meta"]["genre"] = "deduction"
        document["scene"]["victim"] = {"name": book["victim"]}
        document["truth"] = {"culprit": "p0"}
    return playable(document).model_dump()
