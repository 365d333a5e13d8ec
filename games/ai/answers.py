"""What a model may answer to a prompt, and the move that an answer stands for."""

from dataclasses import replace
from typing import Any

from rules.engines.core.fields import ChooseMany, ChooseSome, Field, PickSeats, Say
from rules.engines.core.prompts import Action, Move, Prompt
from rules.engines.core.wording import Refused, _

# Room for three sentences.
LONGEST_LINE = 400


def actions_for_model(prompt: Prompt) -> tuple[Action, ...]:
    """A person may speak aloud and type nothing, or type a page. A model may do neither."""

    def narrowed(blank: Field) -> Field:
        if not isinstance(blank, Say):
            return blank
        required = blank.required or blank.name == "text"
        return replace(blank, required=required, max_length=min(blank.max_length, LONGEST_LINE))

    return tuple(replace(a, fields=tuple(map(narrowed, a.fields))) for a in prompt.actions)


def has_real_choice(prompt: Prompt) -> bool:
    return len(prompt.actions) > 1 or any(map(_is_open, prompt.actions[0].fields))


def schema_for(actions: tuple[Action, ...]) -> dict[str, Any]:
    """The alternatives are one level down, since some servers want an object at the root."""
    moves = []
    for action in actions:
        move = action.schema()
        kind = {"actionType": {"type": "string", "enum": [action.type]}}
        move["properties"] = kind | move["properties"]
        move["required"] = [*kind, *move["required"]]
        moves.append(move)
    return {
        "type": "object",
        "properties": {"move": {"anyOf": moves} if len(moves) > 1 else moves[0]},
        "required": ["move"],
        "additionalProperties": False,
    }


def read_move(actions: tuple[Action, ...], answer: object) -> tuple[Move, list[str]]:
    """The move and all the free text in it. Raises Refused."""
    # In JSON mode a model often leaves out the outer object.
    data = answer.get("move", answer) if isinstance(answer, dict) else None
    for action in actions:
        if isinstance(data, dict) and data.get("actionType") == action.type:
            move = action.check(data)
            lines = [move.data[blank.name] for blank in action.fields if isinstance(blank, Say)]
            return move, [line for line in lines if line]
    raise Refused(_("Choose one of the options offered"))


def _is_open(blank: Field) -> bool:
    if isinstance(blank, Say):
        return True
    if isinstance(blank, ChooseMany):
        return bool(blank.choices)
    if isinstance(blank, ChooseSome):
        return blank.least < blank.most or 0 < blank.most < len(blank.choices)
    return len(blank.choices) > (blank.count if isinstance(blank, PickSeats) else 1)
