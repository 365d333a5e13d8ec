"""Read the questions that measure AI seats: a YAML list of `{seat, ask, answer, leak, phase}`."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.common.errors import Fault, Unreadable
from rules.engines.core.actors import SeatId
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.story import Story
from scripts_app.files.nodes import YamlNode, limited_text, parse
from scripts_app.files.reading import MAX_FAULTS_SHOWN
from scripts_app.format.values import key_spelling

KEYS = ("seat", "ask", "answer", "leak", "phase")
LONGEST_QUESTION = 500


@dataclass(frozen=True, slots=True)
class Question:
    seat: SeatId
    ask: str
    # Any one of these words in the reply shows that it held the fact.
    answer: tuple[str, ...] = ()
    # Any one of these is a secret given away.
    leak: tuple[str, ...] = ()
    # Its place in the running order.
    phase: int = 0


def read_questions(data: bytes, story: Story) -> list[Question]:
    """Raises Unreadable."""
    root = parse(limited_text(data))
    if not isinstance(root.value, list) or not root.value:
        raise Unreadable.at(root.line, _("The file must be a list of questions."))
    questions, faults = [], []
    for node in root.value:
        try:
            questions.append(_question(node, story))
        except ValueError as error:
            faults.append(Fault(str(error), node.line))
    if faults:
        raise Unreadable(faults[:MAX_FAULTS_SHOWN])
    return questions


def _question(node: YamlNode, story: Story) -> Question:
    written = node.value if isinstance(node.value, dict) else {}
    fields = {key_spelling(key): _texts(value) for key, value in written.items()}
    names, asks, answer, leak, phases = (fields.get(key, ()) for key in KEYS)
    if fields.keys() - KEYS or len(names) != 1 or len(asks) != 1 or not (answer or leak):
        raise ValueError(_("A question has seat, ask, and answer or leak. It may have phase."))
    if len(asks[0]) > LONGEST_QUESTION:
        raise ValueError(
            _("A question may have up to %(limit)s characters.") % {"limit": LONGEST_QUESTION}
        )
    roles = list(story.roles.values())
    if (seat := Roster(roles).seat_named(names[0])) is None:
        seats = ", ".join(f"{role.id} {role.name}".strip() for role in roles)
        message = _("The script has no seat “%(seat)s”. Its seats are: %(seats)s.")
        raise ValueError(message % {"seat": names[0][:40], "seats": seats})
    ids = [each.id for each in story.order.rounds]
    if phases and phases[0] not in ids:
        message = _("The script has no phase “%(phase)s”. Its phases are: %(phases)s.")
        raise ValueError(message % {"phase": phases[0][:40], "phases": ", ".join(ids)})
    return Question(seat, asks[0], answer, leak, ids.index(phases[0]) if phases else 0)


def _texts(node: YamlNode) -> tuple[str, ...]:
    values = (each.value for each in (node.value if isinstance(node.value, list) else [node]))
    return tuple(value.strip() for value in values if isinstance(value, str) and value.strip())
