"""The masons know each other."""

from collections.abc import Iterator

from rules.engines.core.events import only
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.facts import Fact, Learned, RoleKnown, Signal
from rules.engines.werewolf.game import Game, Role, Rulebook, answer_call
from rules.engines.werewolf.state import Player


class Mason(Role[None]):
    id = "mason"

    def closing_cue(self, book: Rulebook, night: int) -> tuple[Wording, ...]:
        return answer_call(book.configs[self.id].name) if night == 1 else ()

    def signals(self, game: Game, me: Player[None]) -> Iterator[Signal]:
        yield Signal((me.id,), self._fellows(game, me))

    def facts(self, game: Game, me: Player[None]) -> Iterator[Fact]:
        for mason in game.holders(self):
            yield RoleKnown(mason.id, only(me.id))
        yield Learned(self._fellows(game, me), only(me.id))

    def _fellows(self, game: Game, me: Player[None]) -> Wording:
        if others := tuple(Who(mason.id) for mason in game.holders(self) if mason.id != me.id):
            return _("Your fellow masons: %(seats)s", seats=others)
        return _("You are the only mason")


ROLE = Mason()
