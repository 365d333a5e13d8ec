"""Every clue as the DM sees it: where it comes from, and who has it now."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.wording import Wording
from rules.engines.jubensha import handouts, search
from rules.engines.jubensha.state import WHOLE_TABLE, Handout, State
from rules.engines.jubensha.story import Story


@dataclass(frozen=True, slots=True)
class Whereabouts:
    public: bool = False
    holders: tuple[SeatId, ...] = ()
    # Seats that were shown it, or gave it away.
    readers: tuple[SeatId, ...] = ()


@dataclass(frozen=True, slots=True)
class DeskClue:
    id: str
    title: str
    text: str
    picture: str
    supports: str
    place: str
    dealt_to: SeatId | None
    # The name of the phase that it is waiting for, if any.
    waits_for: Wording
    # The titles of the clues that it lies behind, and the code that opens it.
    needs: tuple[str, ...]
    code: str
    cost: int | None
    given: Whereabouts


@dataclass(frozen=True, slots=True)
class DeskPlace:
    """The clues of one place. Those with no place are under the name ""."""

    name: str
    # How many a search could find now.
    left: int
    clues: tuple[str, ...]


def desk_clues(story: Story, state: State) -> tuple[DeskClue, ...]:
    given = whereabouts(state.clues)

    def entry(key: str) -> DeskClue:
        clue, source = story.clues[key], story.sources[key]
        due = source.due or 0
        return DeskClue(
            id=key,
            title=clue.title,
            text=clue.text,
            picture=clue.picture,
            supports=story.cite(clue.supports),
            place=source.place,
            dealt_to=source.holder,
            waits_for=story.order.rounds[due].name if due > state.phase else "",
            needs=tuple(story.clues[n].title or n if n in story.clues else n for n in clue.needs),
            code=clue.code,
            cost=clue.cost,
            given=given.get(key, Whereabouts()),
        )

    return tuple(map(entry, story.clues))


def desk_places(story: Story, state: State) -> tuple[DeskPlace, ...]:
    piles = search.piles(story, state)
    places: dict[str, list[str]] = {}
    for key, source in story.sources.items():
        places.setdefault(source.place, []).append(key)
    return tuple(
        DeskPlace(name, len(piles.get(name, ())), tuple(keys)) for name, keys in places.items()
    )


def whereabouts(given: Sequence[Handout]) -> dict[str, Whereabouts]:
    """For each item that has been handed out."""
    records: dict[str, list[Handout]] = {}
    for handout in given:
        records.setdefault(handout.item, []).append(handout)
    return {item: _whereabouts(own) for item, own in records.items()}


def _whereabouts(records: Sequence[Handout]) -> Whereabouts:
    private = [handout for handout in records if handout.to != WHOLE_TABLE]
    seats = dict.fromkeys(handout.to for handout in private)
    holders = tuple(seat for seat in seats if handouts.in_hand(private, seat))
    readers = tuple(seat for seat in seats if seat not in holders)
    return Whereabouts(len(private) < len(records), holders, readers)
