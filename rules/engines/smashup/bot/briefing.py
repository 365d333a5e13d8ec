"""What a model is told of its seat. Every word is the engine's, never a player's."""

from collections.abc import Iterator

from rules.engines.core.bot import Sight
from rules.engines.core.prompts import Prompt
from rules.engines.core.wording import Wording, _
from rules.engines.smashup.bot.imagining import table_of
from rules.engines.smashup.view import BaseView, Face, PieceView


def briefing(sight: Sight, prompt: Prompt) -> str:
    return "\n".join(map(sight.word, _lines(sight, prompt)))


def _lines(sight: Sight, prompt: Prompt) -> Iterator[Wording]:
    table = table_of(sight)
    yield _(
        "You are %(seat)s in a game of Smash Up. Each turn you may play one minion and one action. "
        "When the power on a base reaches its breakpoint, the strongest three players there take "
        "its awards, and its cards are discarded. A sole leader with %(vp)s VP wins. Play a minion "
        "every turn, break a base when you lead it, and never tell anyone what is in your hand.",
        seat=sight.seat,
        vp=table.winning_points,
    )
    for player in table.players:
        yield _(
            "- %(seat)s (%(factions)s): %(vp)s VP, %(count)s in hand",
            seat=player.seat,
            factions=tuple(faction.label for faction in player.factions),
            vp=player.vp,
            count=player.hand_size,
        )
    for base in table.bases:
        yield from _base(base)
    if table.hand:
        yield _("Your hand, which is secret:")
        for held in table.hand:
            yield _(
                "- %(card)s ×%(count)s: %(text)s",
                card=_name(held.card, held.card.power),
                count=held.count,
                text=held.card.text,
            )
    if table.current == sight.seat and sight.view.phase == "play":
        yield _(
            "Plays left this turn: minions %(minions)s, actions %(actions)s.",
            minions=table.limits.minions + len(table.limits.only_at),
            actions=table.limits.actions,
        )
    elif table.turn:
        yield _("It is %(seat)s's turn.", seat=table.current)
    yield _("Now: %(phase)s. %(task)s", phase=sight.view.phase_label, task=prompt.title)
    if prompt.hint:
        yield prompt.hint
    yield from (f"- {option}: {sight.word(text)}" for option, text in table.option_texts.items())


def _base(base: BaseView) -> Iterator[Wording]:
    yield _(
        "%(base)s (%(id)s): power %(total)s of %(breakpoint)s, awards %(awards)s. %(text)s",
        base=base.name,
        id=base.id,
        total=base.total,
        breakpoint=base.breakpoint,
        awards="/".join(map(str, base.awards)),
        text=base.text,
    )
    minions = (minion for side in base.sides for minion in side.minions)
    for piece in (*base.actions, *minions):
        yield from map(_piece, (piece, *piece.attached))


def _piece(piece: PieceView) -> Wording:
    name = _name(piece.card, piece.power)
    if piece.named_faction:
        name = _("%(card)s, naming the %(faction)s", card=name, faction=piece.named_faction.label)
    return _(
        "- %(seat)s's %(card)s: %(text)s", seat=piece.controller, card=name, text=piece.card.text
    )


def _name(card: Face, power: int | None) -> Wording:
    return (
        card.name if power is None else _("%(card)s (power %(power)s)", card=card.name, power=power)
    )
