"""Asking a model for the faults that matching words would miss."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from rules.engines.core.auditing import Concern
from rules.engines.core.wording import _
from rules.engines.jubensha.auditor import Statement
from rules.engines.jubensha.auditor.values import Rule
from rules.engines.jubensha.story import Story

EARLIER_LINES = 30
# Of a backlog, only so many of the latest lines go to the model.
MOST_NEW_LINES = 30
SHORTEST_QUOTE = 4
INSTRUCTIONS = """\
You audit a murder-mystery table for its host. Report, and never conclude who is guilty.
Look only at the lines marked "new". A line is at fault if it states something that is in neither \
the speaker's own book nor the public text nor an earlier line (out-of-bounds), conflicts with the \
speaker's own earlier words (contradiction), or conflicts with the true timeline (timeline).
Questions, opinions, harmless colour and lies that the speaker's book gives it are not faults.
For each fault give the line's number, the rule, and as "source" the exact words, copied from the \
script or an earlier line, that it conflicts with. Most lines have no fault.
"""


class _Fault(BaseModel):
    line: int
    rule: Rule
    source: str


class _Answer(BaseModel):
    faults: list[_Fault]


# Written out flat, since small servers do not follow references.
SCHEMA = {
    "type": "object",
    "properties": {"faults": {"type": "array", "items": _Fault.model_json_schema()}},
    "required": ["faults"],
}


def briefing(story: Story) -> str:
    wanted = {
        "audit",
        "scene",
        "roles",
        "truth",
        "cases",
        "places",
        "world_facts",
        "liberty_to_slip",
    }
    pages = {"pages": {"__all__": {"picture"}}}
    digests: Any = {"roles": {"__all__": pages}, "truth": pages}
    script = story.script.model_dump(include=wanted, exclude=digests, exclude_defaults=True)
    return INSTRUCTIONS + json.dumps(script, ensure_ascii=False)


def material(said: Mapping[int, Statement], first_new: int) -> list[dict[str, object]]:
    """`said` holds the latest lines, by their numbers."""
    return [
        {"line": index, "new": index >= first_new, "seat": line.seat, "text": line.text}
        | ({"had_been_shown": line.on_table} if line.on_table else {})
        for index, line in said.items()
        if index >= first_new - EARLIER_LINES
    ]


def concerns(
    story: Story, said: Mapping[int, Statement], first_new: int, answer: Any
) -> list[Concern]:
    """Only those that quote something real: a model will invent a source."""
    try:
        faults = _Answer.model_validate(answer).faults
    except ValidationError:
        return []
    script = story.script.model_dump_json()
    found = []
    for fault in faults:
        if fault.line < first_new or fault.line not in said or len(fault.source) < SHORTEST_QUOTE:
            continue
        if fault.rule == "timeline" and not story.culprits:
            continue  # A drama is checked for consistency only.
        line, as_json = said[fault.line], json.dumps(fault.source, ensure_ascii=False)[1:-1]
        if as_json in script or any(
            fault.source in s.text for n, s in said.items() if n < fault.line
        ):
            key, message = f"model:{fault.line}:{fault.rule}", _("The model sees a conflict here.")
            found.append(
                Concern(key, fault.rule, "warning", line.seat, line.text, fault.source, message)
            )
    return found
