"""The idiot survives one execution, and never votes again."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rules.engines.core.events import EVERYONE
from rules.engines.core.options import About, Options
from rules.engines.core.wording import _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game, Role
from rules.engines.werewolf.state import Player

GROUP = _("Idiot")


class IdiotOptions(Options):
    idiot_leaves_the_vote: Annotated[
        bool, About(_("Once shown, the idiot cannot be voted for"), GROUP, "idiot")
    ] = False
    idiot_loses_badge: Annotated[
        bool, About(_("Once shown, the idiot cannot be captain"), GROUP, "idiot")
    ] = False


@dataclass(frozen=True, slots=True)
class IdiotMemory:
    used: bool = False


class Idiot(Role[IdiotMemory]):
    id = "idiot"
    blank_memory = IdiotMemory()
    options = IdiotOptions
    lines = {
        "idiot_revealed": _("The vote falls on %(seat)s, the idiot, who lives but votes no more.")
    }

    def may_vote(self, me: Player[IdiotMemory]) -> bool:
        return not me.memory.used

    def may_be_voted_out(self, game: Game, me: Player[IdiotMemory]) -> bool:
        return not (me.memory.used and game.options_of(IdiotOptions).idiot_leaves_the_vote)

    def may_hold_badge(self, game: Game, me: Player[IdiotMemory]) -> bool:
        return not (me.memory.used and game.options_of(IdiotOptions).idiot_loses_badge)

    def escapes_execution(self, game: Game, me: Player[IdiotMemory]) -> bool:
        if me.memory.used:
            return False
        game.update_player(me.id, memory=IdiotMemory(used=True), role_is_public=True)
        game.announce("idiot_revealed", seat=me.id)
        return True

    def facts(self, game: Game, me: Player[IdiotMemory]) -> Iterator[Fact]:
        if me.memory.used:
            yield Marked(me.id, "revealed_idiot", _("Cannot vote"), EVERYONE)


ROLE = Idiot()
