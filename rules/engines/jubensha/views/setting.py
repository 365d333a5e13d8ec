"""What everyone knows from the start."""

from dataclasses import dataclass

from rules.engines.jubensha.graph import Graph, Person, Tie, lay_out
from rules.engines.jubensha.script import Victim
from rules.engines.jubensha.story import Story
from rules.engines.jubensha.views import media
from rules.text.normalising import plain


@dataclass(frozen=True, slots=True)
class VictimView:
    name: str
    nicknames: tuple[str, ...]
    age: str
    cause: str
    time_window: tuple[str, ...]

    @property
    def has_age(self) -> bool:
        return self.age not in ("", "0")


@dataclass(frozen=True, slots=True)
class Setting:
    """No field for `party`: it is the DM's to read out, and may give a secret away."""

    title: str
    genre: str
    difficulty: str
    players: int
    place: str
    setup: str
    premise: str
    victim: VictimView | None
    world_facts: tuple[str, ...]
    relations: tuple[Tie, ...]
    graph: Graph | None
    # The cover.
    picture: str
    maps: tuple[media.MapView, ...]
    documents: tuple[media.DocumentView, ...]

    @property
    def read_by_all(self) -> list[str]:
        """The text of the documents, and of their pages."""
        return [text for d in self.documents for text in (d.text, *(p.text for p in d.pages))]


def setting(story: Story) -> Setting:
    meta, scene = story.script.meta, story.script.scene
    ties = tuple(
        Tie(called(story, relation.source), called(story, relation.target), relation.label)
        for relation in scene.relations
        if relation.source.strip() and relation.target.strip()
    )
    return Setting(
        title=meta.title,
        genre=meta.genre,
        difficulty=meta.difficulty,
        players=len(story.seats),
        place=scene.place,
        setup=scene.setup,
        premise=scene.premise,
        victim=victim_view(scene.victim),
        world_facts=story.script.world_facts,
        relations=ties,
        graph=lay_out(_people(story, ties), ties) if ties else None,
        picture=meta.cover,
        maps=media.maps(story),
        documents=media.documents(story, public=True),
    )


def victim_view(dead: Victim) -> VictimView | None:
    window = tuple(time for time in dead.time_window if time)
    victim = VictimView(dead.name, dead.nicknames, dead.age, dead.cause, window)
    return victim if dead.name or dead.cause or window else None


def called(story: Story, id_or_name: str) -> str:
    seat = story.roster.seat_named(id_or_name)
    if seat:
        return story.name(seat)
    if id_or_name in story.left_out:
        return story.left_out[id_or_name]
    victim = story.script.scene.victim
    is_victim = victim.name and plain(id_or_name) in map(plain, victim.nicknames)
    return (victim.name if is_victim else id_or_name).strip()


def _people(story: Story, ties: tuple[Tie, ...]) -> tuple[Person, ...]:
    people = {story.name(seat): Person(story.name(seat), "role", seat) for seat in story.seats}
    victim = story.script.scene.victim.name.strip()
    for name in (end for tie in ties for end in (tie.source, tie.target)):
        people.setdefault(name, Person(name, "victim" if name == victim else "other"))
    return tuple(people.values())
