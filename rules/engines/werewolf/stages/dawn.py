"""Daybreak: the night's deaths, and the day that follows."""

from collections.abc import Sequence

from rules.engines.core.events import EVERYONE
from rules.engines.werewolf import corrections, victory
from rules.engines.werewolf.attacks import Attack
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.stages import election
from rules.engines.werewolf.stages.aftermath import Aftermath
from rules.engines.werewolf.stages.base import Stage
from rules.engines.werewolf.stages.day import DayVote, Discussion, SealedDayVote, SpeakingDirection
from rules.engines.werewolf.stages.untold import Daybreak, UntoldDeaths, tell_deaths


def break_day(game: Game, landed: Sequence[Attack], nightfall: Stage) -> None:
    rules = game.options
    game.emit("day_broke", EVERYONE, round=game.round, heading=True)
    corrections.release_held(game)
    game.do_next(
        SpeakingDirection() if rules.captain_picks_direction else Discussion(),
        SealedDayVote() if rules.day_vote_sealed else DayVote(),
        nightfall,
    )
    electing = election.opening_today(game)
    if electing and rules.captain_before_deaths and not _would_end_game(game, landed):
        game.announce("deaths_untold")
        game.do_next(Daybreak(at_dawn=True), *electing, UntoldDeaths(tuple(landed)))
    else:
        dead = tell_deaths(game, landed)
        game.do_next(Aftermath(True, dead, by_night=dead), *electing)


def _would_end_game(game: Game, landed: Sequence[Attack]) -> bool:
    trial = Game(game.book, game.state)
    dead = tell_deaths(trial, landed)
    return victory.find_win(trial, dead) is not None
