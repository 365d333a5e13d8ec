"""When a wolf or the jester claims to be the seer, and the checks that it makes up."""

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.bot.day import fair_game
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.suspicion import hunch
from rules.engines.werewolf.cards import VILLAGE, WOLVES


def poses_as_seer(notes: SeatNotes) -> bool:
    if notes.me in notes.claims:
        return notes.me in notes.seers
    if "seer" not in notes.cards or not notes.alive or notes.me in notes.shown:
        return False
    if notes.role == "jester":
        return bool(notes.seers)
    if notes.team != WOLVES or notes.round > 2 or any(s in notes.seers for s in notes.pack):
        return False
    exposed = any(report.get(notes.me) == WOLVES for report in notes.reports.values())
    return exposed or notes.phase == "captain_speech"


def made_up_checks(notes: SeatNotes) -> dict[SeatId, str]:
    """One for each night that the story does not cover yet."""
    story = dict(notes.reports.get(notes.me, {}))
    new: dict[SeatId, str] = {}
    fresh = [
        seat
        for seat in notes.others
        if seat not in story and seat not in notes.seers and seat not in notes.shown
    ]
    fresh.sort(key=lambda seat: hunch(notes.me, notes.pack, notes.seers, seat))
    for seat in fresh[: max(0, notes.round - len(story))]:
        # A rival claimant takes up one of the board's wolves.
        has_room = [*story.values(), *new.values()].count(WOLVES) < notes.wolf_count - 1
        is_bold = notes.role == "jester" or hunch(seat, notes.pack, notes.round) < 0.5
        new[seat] = WOLVES if has_room and is_bold and fair_game(notes, [seat]) else VILLAGE
    return new
