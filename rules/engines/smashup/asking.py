"""Offers the waiting question as a prompt, and reads a move as its answer."""

from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.fields import Choose, ChooseSome, Field, PickSeat
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import _
from rules.engines.smashup import opening, question_text
from rules.engines.smashup.cards import PlayOn
from rules.engines.smashup.game import Game
from rules.engines.smashup.question_text import Labels
from rules.engines.smashup.state import Play, Question

KEEP_HAND: Final = "KEEP_HAND"
MULLIGAN: Final = "MULLIGAN"
# Followed by a card's id. Each card is its own action, as each has its own legal targets.
PLAY: Final = "PLAY:"
END_TURN: Final = "END_TURN"
PASS: Final = "PASS"
CHOOSE: Final = "CHOOSE"
ACCEPT: Final = "ACCEPT"
DECLINE: Final = "DECLINE"


def mulligan_prompt(game: Game, seat: SeatId) -> Prompt:
    actions = [Action(KEEP_HAND, _("Keep this hand"))]
    if opening.may_redraw(game, seat):
        actions.append(Action(MULLIGAN, _("Show it and draw a new hand")))
    hint = _("A first hand with no minion may be redrawn once.")
    return Prompt(seat, "mulligan", _("Your first hand"), tuple(actions), hint)


def key_of(game: Game) -> str:
    return f"question:{game.state.questions_asked}" if game.state.question else "mulligan"


def prompt_for(game: Game, question: Question) -> Prompt:
    title, hint = question_text.title_of(game, question), question_text.hint_of(game, question)
    return Prompt(question.seat, key_of(game), title, _actions(Labels(game), question), hint)


def _actions(labels: Labels, question: Question) -> tuple[Action, ...]:
    if question.about == "play":
        plays = tuple(_play_action(labels, play) for play in question.plays)
        if question.topic == "turn":
            return (*plays, Action(END_TURN, _("End my turn"), minor=bool(plays)))
        return (*plays, Action(PASS, _("Play nothing"), minor=bool(plays)))
    if question.about == "consent":
        main = Action(ACCEPT, _("Use it"))
    else:
        main = Action(CHOOSE, _("Confirm"), (_blank(labels, question),))
    return (main, Action(DECLINE, _("Do not use it"), minor=True)) if question.optional else (main,)


def _play_action(labels: Labels, play: Play) -> Action:
    card = labels.game.book.cards[play.card]
    fields: tuple[Field, ...] = ()
    if card.play_on is PlayOn.MINION:
        fields = (Choose("minion", labels.choices("piece", play.targets), _("On which minion?")),)
    elif play.targets:
        fields = (Choose("base", labels.choices("base", play.targets), _("At which base?")),)
    return Action(PLAY + card.id, _("Play %(card)s", card=card.name), fields)


def _blank(labels: Labels, question: Question) -> Field:
    least, most = question.least, question.most
    if question.about == "player":
        return PickSeat("choice", question.options)
    choices = labels.choices(question.about, question.options)
    if least == most == 1:
        return Choose("choice", choices)
    if least == most:
        label = _("Choose exactly %(count)s", count=most)
    else:
        label = _("Choose up to %(count)s, or none", count=most)
    return ChooseSome("choices", choices, label, least=least, most=most)


def answer_in(move: Move) -> list[str]:
    if move.type.startswith(PLAY):
        return [move.type.removeprefix(PLAY), move.data.get("base") or move.data.get("minion", "")]
    if move.type == CHOOSE:
        return list(move.data["choices"]) if "choices" in move.data else [move.data["choice"]]
    return [ACCEPT] if move.type == ACCEPT else []
