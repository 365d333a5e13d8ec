"""What a seat other than the seer tells the table of its findings, and when."""

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Text, Who
from rules.engines.werewolf.bot import lines
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.cards import VILLAGE, WOLVES


def untold(notes: SeatNotes) -> list[Text]:
    """Each finding that the table has not heard from this seat. Only the village shares any."""
    if notes.team != VILLAGE:
        return []
    found = notes.found
    done = {*notes.testimony.get(notes.me, ()), *notes.partners}
    teams = {**found.checks, **dict.fromkeys(notes.fellows, VILLAGE)}
    said = [
        _fill(lines.RESULTS[team], seat=seat) for seat, team in teams.items() if seat not in done
    ]
    for seat in dict.fromkeys(found.suspicious):
        if seat not in done:
            said.append(_fill(lines.SUSPICIOUS[0], seat=seat))
    for seat, victim in found.prowlers.items():
        if seat not in done:
            said.append(_fill(lines.SAW[0], seat=seat, victim=victim))
    for seat, other, alike in dict.fromkeys(found.pairs):
        if (seat, other, alike) not in notes.said_pairs.get(notes.me, ()):
            said.append(_fill((lines.ALIKE if alike else lines.UNLIKE)[0], seat=seat, other=other))
    return said


def is_worth_the_card(notes: SeatNotes) -> bool:
    """Whether to claim the role. That draws an attack, so it needs a living seat to accuse."""
    found = notes.found
    against = [*found.suspicious, *found.prowlers]
    against += [seat for seat, team in found.checks.items() if team == WOLVES]
    against += [seat for pair in found.pairs for seat in pair[:2] if not pair[2]]
    return any(seat in notes.living and seat not in notes.partners for seat in against)


def _fill(line: Text, **seats: SeatId) -> Text:
    return Text(line.msgid, {name: Who(seat) for name, seat in seats.items()})
