"""Speaking unasked. Every seat works out the same holder of the floor from the public log."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.core.prompts import Move
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.suspicion import implicated_by, suspect
from rules.engines.jubensha.bot.talk import Utterance
from rules.engines.jubensha.views.questions import about_clue
from rules.text.sentences import joined

_MOST_IN_A_ROW = 2
# In each phase, which is why a table with no people falls silent.
_MOST_WITH_PEOPLE, _MOST_A_SEAT = 4, 2

_LEAD_INS = (
    _("Here is something you should all know."),
    _("This may be nothing, but I will mention it."),
    _("One more thing comes to mind."),
)


def is_open(mind: Mind) -> bool:
    """Whether the phase is one of free talk."""
    table = mind.table
    in_turns = table.speaker or any(entry.status == "done" for entry in table.cast)
    if table.stage != "talk" or not mind.talk.phase or table.reveal:
        return False
    return not table.search.open if table.search else not in_turns


def occasion(mind: Mind) -> str:
    """Names this seat's chance to speak, or is "" if it has none."""
    if not is_open(mind):
        return ""
    talk = mind.talk
    seats = [seat for seat in mind.names if seat in mind.sight.computer_seats]
    lines, taken = talk.this_phase, len(_unprompted(mind, talk.this_phase))
    # Only a recent question holds the floor: the DM may have struck out an older one's answer.
    if any(asked in lines[-len(seats) :] for queue in talk.waiting.values() for asked in queue):
        return ""
    if mind.people:
        last = lines[-_MOST_IN_A_ROW:]
        in_a_row = len(last) == _MOST_IN_A_ROW and all(line.seat in seats for line in last)
        if in_a_row or taken >= _MOST_WITH_PEOPLE or (last and last[-1].target in mind.people):
            return ""
    if not seats or taken >= _MOST_A_SEAT * len(seats):
        return ""
    holder = seats[len(_unprompted(mind, talk.aloud)) % len(seats)]
    return f"floor:{talk.phase}:{taken}" if holder == mind.me else ""


def remarks(mind: Mind) -> Iterator[Move]:
    """What it could do with the floor, the best first: by turns a tip and a question."""
    own = _unprompted(mind, mind.talk.this_phase)
    if not own or own[-1].kind == "asked":
        for tip in mind.unsaid(mind.part.knows):
            # It is rude to speak of someone's affairs with nobody dead, and nobody asking.
            if mind.is_mystery or not mind.named_in(tip):
                yield Move(moves.SAY, {"text": joined((mind.fresh(_LEAD_INS), tip))})
    if mind.people and sum(line.kind == "asked" for line in own) >= _MOST_WITH_PEOPLE // 2:
        return
    put = [line for line in mind.talk.aloud if line.kind == "asked"]
    ground = suspect(mind, mind.people or mind.others)
    targets = sorted(
        mind.people or mind.others,
        key=lambda seat: (sum(q.target == seat for q in put), not ground or seat != ground.seat),
    )
    for seat in targets:
        for question in map(mind.word, _questions(mind, seat)):
            if not any(q.target == seat and q.text == question for q in put):
                yield Move(moves.ASK, {"targetId": seat, "text": question})


def _unprompted(mind: Mind, lines: list[Utterance]) -> list[Utterance]:
    own = (line for line in lines if line.seat in mind.sight.computer_seats)
    return [line for line in own if line.kind != "speech" and not line.is_answer]


def _questions(mind: Mind, seat: SeatId) -> Iterator[Wording]:
    if mind.is_mystery:
        against = (clue for clue in mind.clues if clue.title and seat in implicated_by(mind, clue))
        yield from map(about_clue, against)
    yield from mind.table.questions
