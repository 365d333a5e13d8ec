"""Read a transcript: JSON Lines of `{"seat", "text"}`."""

import json
import re

from django.utils.translation import gettext as _

from rules.common.errors import Fault, Unreadable
from rules.engines.jubensha.auditor import Statement
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Script
from scripts_app.files.nodes import limited_text
from scripts_app.files.reading import MAX_FAULTS_SHOWN
from scripts_app.format.values import key_spelling


def read_transcript(data: bytes, script: Script) -> dict[int, Statement]:
    """The statements by line number. Raises Unreadable."""
    roster = Roster(script.roles)
    statements, faults = {}, []
    for number, line in enumerate(re.split(r"\r\n?|\n", limited_text(data)), 1):
        try:
            # Files that were joined keep a BOM each.
            if text := line.removeprefix("\ufeff").strip():
                statements[number] = _statement(text, script, roster)
        except ValueError as error:
            faults.append(Fault(str(error), number))
        if len(faults) == MAX_FAULTS_SHOWN:
            break
    if faults:
        raise Unreadable(faults)
    if not statements:
        raise Unreadable.at(None, _("The transcript is empty."))
    return statements


def _statement(line: str, script: Script, roster: Roster) -> Statement:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    fields = {key_spelling(k): v for k, v in value.items()} if isinstance(value, dict) else {}
    name, text = fields.get("seat"), fields.get("text")
    if not isinstance(name, str | int) or not isinstance(text, str):
        raise ValueError(_('Each line must be one JSON object, as {"seat": "p1", "text": "…"}.'))
    seat = roster.seat_named(str(name))
    if seat is None:
        seats = ", ".join(f"{role.id} {role.name}".strip() for role in script.roles)
        message = _("The script has no seat “%(seat)s”. Its seats are: %(seats)s.")
        raise ValueError(message % {"seat": str(name)[:40], "seats": seats})
    return Statement(seat, text)
