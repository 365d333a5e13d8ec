"""The idiot survives one execution, and never votes again."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.engines.core.events import EVERYONE
from rules.engines.core.text import _
from rules.engines.werewolf.facts import Fact, Marked
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.role import Role
from rules.engines.werewolf.state import Player


@dataclass(frozen=True, slots=True)
class Reprieve:
    used: bool = False


class Idiot(Role[Reprieve]):
    id = "idiot"
    blank_memory = Reprieve()
    lines = {
        "idiot_revealed": _("The vote falls on %(seat)s, the idiot, who lives but votes no more.")
    }

    def may_vote(self, me: Player[Reprieve]) -> bool:
        return not me.memory.used

    def escapes_execution(self, game: Game, me: Player[Reprieve]) -> bool:
        if me.memory.used:
            return False
        game.update_player(me.id, memory=Reprieve(used=True), role_is_public=True)
        game.announce("idiot_revealed", seat=me.id)
        return True

    def facts(self, game: Game, me: Player[Reprieve]) -> Iterator[Fact]:
        if me.memory.used:
            yield Marked(me.id, "revealed_idiot", _("Cannot vote"), EVERYONE)


ROLE = Idiot()
