"""Daybreak: the night's deaths, and the day that follows."""

from collections.abc import Sequence

from rules.engines.core.events import EVERYONE
from rules.engines.werewolf import corrections, deaths
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.stage import Stage
from rules.engines.werewolf.stages.aftermath import Aftermath
from rules.engines.werewolf.stages.day import DayVote, Discussion
from rules.engines.werewolf.stages.election import Nominations


def break_day(game: Game, landed: Sequence[Attack], nightfall: Stage) -> None:
    game.emit("day_broke", EVERYONE, round=game.round, heading=True)
    corrections.release_held(game)
    # In seat order from here on: the order of dying would tell the causes.
    dead = game.in_seat_order(deaths.kill(game, landed))
    game.update_night(deaths=dead)
    if dead:
        game.announce("night_deaths", seats=list(dead))
    else:
        game.announce("quiet_night")
    deaths.reveal_roles(game, dead)
    for role, me in game.cast():
        role.after_deaths(game, me, landed)
    election = [Nominations()] if game.round == 1 and game.options.captain_enabled else []
    game.do_next(Aftermath(True, dead), *election, Discussion(), DayVote(), nightfall)
