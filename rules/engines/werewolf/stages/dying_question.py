"""The DM's question to the newly dead. It uses only public facts, so it gives no role away."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.engine import SecretQuestion
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.attacks import LOVER_DEATH
from rules.engines.werewolf.game import Game
from rules.engines.werewolf.powers.shoot import SILENT_DEATHS
from rules.engines.werewolf.stages.aftermath import Announcing, Pause
from rules.engines.werewolf.stages.base import current_stage

# The table has seen these deaths, and knows that no shot follows them.
OPENLY_SILENT: Final = SILENT_DEATHS - {LOVER_DEATH}
# The kinds of news that tell of a dying shot.
SHOTS: Final = ("hunter_shot", "dying_shot", "shot_fired")


def cue(game: Game) -> tuple[Wording, ...]:
    asked = tuple(map(Who, _asked(game)))
    return (_("%(seats)s, do you have an ability to use?", seats=asked),) if asked else ()


def question(game: Game) -> SecretQuestion | None:
    if not (asked := _asked(game)):
        return None
    shown = (me.role for me in game.state.players if me.role_is_public and me.id not in asked)
    unplaced = Counter(game.book.cards) - Counter(shown)
    guns = sum(_is_armed(game, card) for card in unplaced.elements())
    key = f"{game.round}:{len(game.living)}:{','.join(asked)}"
    return SecretQuestion(key, asked, max(min(len(asked), guns), 1), game.options.vote_time)


def _asked(game: Game) -> tuple[SeatId, ...]:
    stage = current_stage(game.state)
    if not isinstance(stage, Announcing) or (isinstance(stage, Pause) and stage.closes_day):
        return ()
    fallen = game.in_seat_order(seat for seat in _struck(game) if not game.is_alive(seat))
    return tuple(seat for seat in fallen if _might_shoot(game, seat))


def _struck(game: Game) -> Iterator[SeatId]:
    """The seats that the news is about: each item's targets or, with none, its seats."""
    for news in game.state.news:
        key = next((key for key in ("target", "targets", "seat", "seats") if key in news.data), "")
        if key and news.kind != "dm_killed":
            yield from news.data[key] if key.endswith("s") else [news.data[key]]


def _might_shoot(game: Game, seat: SeatId) -> bool:
    """Whether the seat could have a shot, judging only by what is public."""
    me = game.player(seat)
    has_fired = any(news.kind in SHOTS and news.data["seat"] == seat for news in game.state.news)
    if has_fired or OPENLY_SILENT.intersection(me.causes):
        return False
    if me.role_is_public:
        return _is_armed(game, me.role)
    shown = [player.role for player in game.state.players if player.role_is_public]
    cards = game.book.cards
    return any(_is_armed(game, card) and cards.count(card) > shown.count(card) for card in cards)


def _is_armed(game: Game, card: str) -> bool:
    return game.book.roles[card].is_armed
