"""The thief may swap his card for a spare one on night 1. Keeping it, he wins by surviving."""

from collections.abc import Iterator
from typing import Annotated, Any, cast

from rules.engines.core.events import only
from rules.engines.core.fields import Choice, Choose
from rules.engines.core.options import About, Options
from rules.engines.core.prompts import Action
from rules.engines.core.values import record
from rules.engines.core.wording import Wording, _
from rules.engines.werewolf.cards import WOLVES
from rules.engines.werewolf.facts import Signal
from rules.engines.werewolf.game import Game, Role, Rulebook
from rules.engines.werewolf.stages.base import current_stage
from rules.engines.werewolf.state import Player

STEAL = "NIGHT_THIEF_STEAL"


@record
class ChooseIndex(Choose):
    """A number in JSON, which a form can only send as text."""

    def check(self, value: object) -> Any:
        return Choose.check(self, str(value) if type(value) is int else value)

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "enum": [int(choice.value) for choice in self.choices]}


class ThiefOptions(Options):
    thief_acts_first: Annotated[
        bool, About(_("The thief acts first, and must take a card"), _("Thief"), "thief")
    ] = False


class Thief(Role[None]):
    id = "thief"
    options = ThiefOptions
    question = _("Will you take one of the spare cards?")
    extra_cards = ("villager", "villager")
    wins_by_surviving = True
    lines = {
        "thief_shown": _("%(seat)s is shown the spare cards: %(roles)s."),
        "thief_took": _("%(seat)s takes a spare card, and is now the %(role)s."),
    }

    def is_called(self, night: int) -> bool:
        return night == 1

    def priorities(self, book: Rulebook, night: int) -> list[float]:
        if night == 1 and cast(ThiefOptions, book.options).thief_acts_first:
            return [min(card.priority or 0 for card in book.configs.values()) - 1]
        return super().priorities(book, night)

    def must_act(self, game: Game) -> bool:
        return game.options_of(ThiefOptions).thief_acts_first

    def wake(self, game: Game, me: Player[None]) -> None:
        game.emit("thief_shown", only(me.id), seat=me.id, roles=list(_spares(game, me)))

    def night_actions(self, game: Game, me: Player[None]) -> tuple[Action, ...]:
        names = [game.book.configs[card].name for card in _spares(game, me)]
        allowed = _wolves(game, me) or range(len(names))
        choices = tuple(Choice(str(index), names[index]) for index in allowed)
        return (Action(STEAL, _("Take this card"), (ChooseIndex("targetRoleIndex", choices),)),)

    def night_hint(self, game: Game, me: Player[None]) -> Wording:
        if _wolves(game, me):
            return _("A wolf is among the spare cards. It is yours even if you do nothing.")
        if self.must_act(game):
            return ""
        return _("If you take neither, you stay the thief.")

    def signals(self, game: Game, me: Player[None]) -> Iterator[Signal]:
        if self.id in current_stage(game.state).called():
            names = tuple(game.book.configs[card].name for card in _spares(game, me))
            yield Signal((me.id,), _("Show the spare cards: %(roles)s", roles=names))

    def end_step(self, game: Game) -> None:
        spares = list(game.state.spares)
        taken: list[tuple[Player[None], str]] = []
        for me in game.holders(self):
            chosen = [int(index) for index in game.picked(me.id, STEAL) or ()] or _wolves(game, me)
            if chosen:
                place = _places(game, me)[chosen[0]]
                taken.append((me, spares[place]))
                spares[place] = self.id
        game.update(spares=tuple(spares))
        # The swap must not count among the night's moves of the new role.
        thieves = [me.id for me, _card in taken]
        game.update_night(picks=tuple(p for p in game.state.night.picks if p.seat not in thieves))
        for me, card in taken:
            game.update_player(me.id, role=card, memory=game.book.roles[card].blank_memory)
            game.emit("thief_took", only(me.id), seat=me.id, role=card)


def _places(game: Game, me: Player[None]) -> range:
    """Each thief has spare cards of his own, which lie in seat order."""
    before = game.book.seats[: game.book.seat_index[me.id]]
    start = sum(len(game.role(seat).extra_cards) for seat in before)
    return range(start, start + len(Thief.extra_cards))


def _spares(game: Game, me: Player[None]) -> list[str]:
    return [game.state.spares[place] for place in _places(game, me)]


def _wolves(game: Game, me: Player[None]) -> list[int]:
    teams = [game.book.configs[card].team for card in _spares(game, me)]
    return [index for index, team in enumerate(teams) if team == WOLVES]


ROLE = Thief()
