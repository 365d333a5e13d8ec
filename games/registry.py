"""The games that this site hosts. No other part of the host names one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules.common.providers import ContentProvider
from rules.engines.core.auditing import Auditor
from rules.engines.core.bot import Bot
from rules.engines.core.engine import Engine
from rules.engines.jubensha.auditor.live import JubenshaAuditor
from rules.engines.jubensha.bot.player import JubenshaBot
from rules.engines.jubensha.engine import Jubensha
from rules.engines.smashup.bot.player import SmashUpBot
from rules.engines.smashup.engine import SmashUp
from rules.engines.werewolf.bot.player import WerewolfBot
from rules.engines.werewolf.engine import Werewolf
from rules.smashup.provider import SmashUpProvider
from rules.werewolf.balance.runs import latest_figures
from rules.werewolf.provider import WerewolfProvider
from scripts_app.provider import ScriptProvider


@dataclass(frozen=True)
class GameType:
    engine: type[Engine[Any]]
    provider: ContentProvider
    bot: Bot
    auditor: type[Auditor] | None = None
    # A listing's simulated balance, if it has one: "games", and "sides" with "id", "name", "wins".
    simulated: Callable[[str], dict[str, Any] | None] | None = None


GAMES = {
    game.engine.id: game
    for game in (
        GameType(Werewolf, WerewolfProvider(), WerewolfBot(), simulated=latest_figures),
        GameType(Jubensha, ScriptProvider(), JubenshaBot(), JubenshaAuditor),
        GameType(SmashUp, SmashUpProvider(), SmashUpBot()),
    )
}
