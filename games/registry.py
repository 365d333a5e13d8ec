"""The games that this site hosts. No other part of the host names one."""

from dataclasses import dataclass
from typing import Any

from rules.content import WerewolfShelf
from rules.engines.core.auditing import Auditor
from rules.engines.core.bot import Bot
from rules.engines.core.engine import Engine
from rules.engines.jubensha.bot.player import JubenshaBot
from rules.engines.jubensha.engine import Jubensha
from rules.engines.jubensha.listening import JubenshaAuditor
from rules.engines.smashup.bot.player import SmashUpBot
from rules.engines.smashup.engine import SmashUp
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from rules.shelf import Shelf
from rules.smashup_shelf import SmashUpShelf
from scripts_app.content import ScriptShelf


@dataclass(frozen=True)
class Game:
    engine: type[Engine[Any]]
    shelf: Shelf
    bot: Bot
    auditor: type[Auditor] | None = None


GAMES = {
    game.engine.id: game
    for game in (
        Game(Werewolf, WerewolfShelf(), WerewolfBot()),
        Game(Jubensha, ScriptShelf(), JubenshaBot(), JubenshaAuditor),
        Game(SmashUp, SmashUpShelf(), SmashUpBot()),
    )
}
