"""Choices on offer. Forms, REST clients and random players all answer the same ones."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Any

from rules.engines.core.actors import Actor
from rules.engines.core.fields import ChooseMany, Field, Say
from rules.engines.core.values import record
from rules.engines.core.wording import Refused, Wording, _

# The DM's way past seats that have not moved. Every game offers it among the DM's extras.
FORCE_STEP = "FORCE_STEP"


@record
class Move:
    type: str
    data: Mapping[str, Any] = field(default_factory=dict)


@record
class Action:
    type: str
    label: Wording
    fields: tuple[Field, ...] = ()
    # A pass or other secondary choice, drawn less boldly than the main action.
    minor: bool = False
    # A page asks this before it sends the move.
    confirm: Wording = ""

    def check(self, data: Mapping[str, Any]) -> Move:
        """The move with clean values for this action's fields, and nothing else."""
        clean = {}
        for blank in self.fields:
            clean[blank.name] = blank.check(data.get(blank.name))
        return Move(self.type, clean)

    def schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {f.name: f.schema() for f in self.fields},
            "required": [f.name for f in self.fields if not _may_be_left_out(f)],
            "additionalProperties": False,
        }


@record
class Prompt:
    """One decision for one actor.

    The host derives the prompt's id from `key`. So a key stays the same while other seats move,
    changes only when its actor can see why, and is never reused for a later owed decision.
    """

    actor: Actor
    key: str
    title: Wording
    actions: tuple[Action, ...]
    hint: Wording = ""
    # Where a page puts an extra, such as "talk" or "clues".
    slot: str = ""


def find_action(prompts: Iterable[Prompt], action_type: str) -> tuple[Prompt, Action] | None:
    for prompt in prompts:
        for action in prompt.actions:
            if action.type == action_type:
                return prompt, action
    return None


def out_of_turn() -> Refused:
    """One answer for a wrong role, phase or step: telling them apart could leak."""
    return Refused(_("You cannot do that now"), code="not-your-move")


def _may_be_left_out(blank: Field) -> bool:
    return isinstance(blank, ChooseMany) or (isinstance(blank, Say) and not blank.required)
