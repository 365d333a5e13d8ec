"""The clues that one viewer has seen, and the search as the whole table sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engines.core.actors import SeatId, Viewer
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import handouts, search
from rules.engines.jubensha.state import Handout, State
from rules.engines.jubensha.story import Story

AT_A_GLANCE = 6


@dataclass(frozen=True, slots=True)
class ClueView:
    """No field for `supports`, nor for the script's id, which would hint at the other clues."""

    # The `clueId` of a seat's moves.
    id: str
    title: str
    text: str
    picture: str
    place: str
    public: bool
    # Whether the viewer may show, give or publish it.
    held: bool
    # The seat that published it, or that last showed or gave it to the viewer.
    came_from: SeatId | None
    # Only the viewer's own dealings: what others did with it is their secret.
    shown_to: tuple[SeatId, ...]
    given_to: SeatId | None


@dataclass(frozen=True, slots=True)
class PlaceIndex:
    place: str
    clues: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    place: str
    left: int
    # What the top clue costs, and the seats that may not search here.
    cost: int
    barred: tuple[SeatId, ...]


@dataclass(frozen=True, slots=True)
class Searcher:
    seat: SeatId
    points: int
    searched: tuple[Wording, ...]


@dataclass(frozen=True, slots=True)
class SearchView:
    # Whether any seat may still search.
    open: bool
    piles: tuple[Pile, ...]
    seats: tuple[Searcher, ...]
    # The ids of the viewer's own finds in this round.
    found: tuple[str, ...]


def clues(story: Story, state: State, viewer: Viewer) -> tuple[ClueView, ...]:
    ids, hand = handouts.handles(story, state, viewer), set(handouts.in_hand(state.clues, viewer))
    records: dict[str, list[Handout]] = {}
    for handout in state.clues:
        records.setdefault(handout.item, []).append(handout)

    def seen(key: str, public: bool) -> ClueView:
        clue, own = story.clues[key], [h for h in records[key] if h.by == viewer and not public]
        # Nothing more happens to a clue once it is public.
        arrival = records[key][-1] if public else [h for h in records[key] if h.to == viewer][-1]
        gifts = [h.to for h in own if not h.shown and key not in hand]
        return ClueView(
            id=ids[key],
            title=clue.title,
            text=clue.text,
            picture=clue.picture,
            place=story.sources[key].place,
            public=public,
            held=key in hand,
            came_from=arrival.by or None,
            shown_to=tuple(h.to for h in own if h.shown),
            given_to=gifts[-1] if gifts else None,
        )

    return tuple(seen(key, public) for key, public in handouts.seen_by(state.clues, viewer).items())


def public_by_place(seen: Sequence[ClueView]) -> tuple[PlaceIndex, ...]:
    """An index of the public clues, once they are too many to read at a glance."""
    public = [clue for clue in seen if clue.public]
    places: dict[str, list[str]] = {}
    for clue in public if len(public) > AT_A_GLANCE else ():
        places.setdefault(clue.place, []).append(clue.id)
    return tuple(PlaceIndex(place, tuple(places[place])) for place in sorted(places))


def search_round(story: Story, state: State, viewer: Viewer) -> SearchView | None:
    if not search.is_on(story, state):
        return None
    ids, costs = handouts.handles(story, state, viewer), search.top_costs(story, state)

    def where(clue: str) -> Wording:
        return _("A deeper search") if clue in story.locked else story.sources[clue].place

    return SearchView(
        open=bool(search.searchers(story, state)),
        piles=tuple(
            Pile(
                place,
                len(pile),
                costs.get(place, 1),
                tuple(seat for seat in story.seats if seat in story.barred[place]),
            )
            for place, pile in search.piles(story, state).items()
        ),
        seats=tuple(
            Searcher(
                seat,
                search.points_left(story, state, seat),
                tuple(where(find.clue) for find in state.finds if find.seat == seat),
            )
            for seat in story.seats
        ),
        found=tuple(ids[find.clue] for find in state.finds if find.seat == viewer),
    )
