"""A script as the rules read it: tidy values, and what several rules need to know."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cached_property

from rules.engines.jubensha.running_order import RunningOrder, running_order
from rules.engines.jubensha.script import Script
from rules.text.normalising import plain
from scripts_app.format.media import SECTION_KINDS
from scripts_app.format.schema import SCRIPT
from scripts_app.format.values import Document
from scripts_app.lint.findings import excerpt
from scripts_app.lint.people import Names
from scripts_app.lint.spots import Spot
from scripts_app.playable import playable

BOOK_PARTS = ("now", "private", "secret", "knows", "goals", "play", "cover_story")

_LIST_JOINS = re.compile(r"[、,;/&+\n]|\band\b")
_SPOKEN_JOINS = re.compile(r"[和与及\s]")
_ASIDES = re.compile(r"\([^()]*\)")
_NOT_ONE_ROLE = re.compile(
    r"(the )?victim|死者|受害[人者]|被害[人者]"
    r"|all|every(one|body)|全[员体]|所有人|众人|大家|[-—无]+"
)
_TITLES = re.compile(r"(the|mr|mrs|ms|miss|dr|sir|lady|lord|old|young|van|von|aunt|uncle)")


class Draft:
    def __init__(self, document: Document, pictures: Container[str] | None = None) -> None:
        self.document = document
        self.pictures = pictures
        self.top = Spot(SCRIPT.tidy(document))
        self.genre = self.top["meta"]["genre"].text
        self.scene, self.truth = self.top["scene"], self.top["truth"]
        self.cases = [case for case in self.top["cases"] if case]
        self.victims = [case["victim"] for case in self.cases] or [self.scene["victim"]]
        self.victim = self.victims[0]
        self.roles, self.clues = list(self.top["roles"]), list(self.top["clues"])
        self.role_by_id = {role["id"].text: role for role in reversed(self.roles) if role["id"]}
        self.culprit_ids = list(dict.fromkeys(self.truth["culprit"].text.splitlines()))
        # Each death, or other deed, with the roles that did it.
        self.deeds = [
            (case["victim"], self._roles_in(case["culprit"].text.splitlines()))
            for case in self.cases
        ] or [(self.victim, [self.role_by_id[i] for i in self.culprit_ids if i in self.role_by_id])]
        self.culprits = list(dict.fromkeys(role for _dead, roles in self.deeds for role in roles))
        self._guilty = set(self.culprits)
        self.innocents = [role for role in self.roles if role not in self._guilty]

    def _roles_in(self, handles: Iterable[str]) -> list[Spot]:
        return [role for role in map(self.person, handles) if role in self.roles]

    @property
    def public_documents(self) -> list[Spot]:
        return [each for each in self.top["documents"] if each["audience"].text == "everyone"]

    def is_culprit(self, person: Spot) -> bool:
        return person in self._guilty

    @cached_property
    def is_a_kit(self) -> bool:
        return bool(self.roles) and all(map(has_own_layout, self.roles))

    @cached_property
    def ids(self) -> str:
        """The roles, for a message to offer: a file needs the id, and the admin shows the name."""
        roles = reversed(self.role_by_id.items())
        return offered((role_id, role["name"].text) for role_id, role in roles)

    @cached_property
    def names(self) -> Names[Spot]:
        """The roles and the victim, by name, by nickname or by one word of an English name."""
        people = [*self.roles, *self.victims]
        words = [
            (word, person)
            for person in people
            for word in re.findall(r"\b[A-Z][a-z]{2,}\b", person["name"].text)
            if not _TITLES.fullmatch(word.lower())
        ]
        owners = Counter(word for word, _person in words)
        return Names(
            [
                *((person["name"].text, person) for person in people),
                *((name, person) for person in people for name in person["nicknames"].texts()),
                *((word, person) for word, person in words if owners[word] == 1),
            ]
        )

    def roles_named(self, text: str) -> list[Spot]:
        return [person for person in self.names.within(text) if person not in self.victims]

    def person(self, handle: str) -> Spot | None:
        """The role or victim with this id, name or nickname."""
        role = self.role_by_id.get(handle, self._role_by_plain_id.get(plain(handle)))
        return role if role is not None else self.names.get(handle)

    def doers(self, who: str) -> tuple[list[Spot], list[str]]:
        """The people in a timeline entry's `who`, and the words there that name nobody."""
        people, strangers = [], []
        keys = ("culprit", "outside_culprits", "suspects")
        outsiders = {plain(name) for c in self.cases for key in keys for name in c[key].texts()}
        for handle in self._handles(who):
            if (person := self.person(handle)) is not None:
                people.append(person)
            elif handle and plain(handle) not in outsiders and not _NOT_ONE_ROLE.fullmatch(handle):
                strangers.append(handle)
        return list(dict.fromkeys(people)), strangers

    @cached_property
    def moments(self) -> dict[Spot, list[Spot]]:
        """Each person's entries in the timeline."""
        moments: dict[Spot, list[Spot]] = {person: [] for person in [*self.roles, *self.victims]}
        for moment in self.truth["timeline"]:
            for person in self.doers(moment["who"].text)[0]:
                moments[person].append(moment)
        return moments

    @cached_property
    def playable(self) -> Script:
        return playable(self.document)

    @cached_property
    def order(self) -> RunningOrder:
        return running_order(self.playable)

    @cached_property
    def _role_by_plain_id(self) -> dict[str, Spot]:
        return {plain(role_id): role for role_id, role in self.role_by_id.items()}

    def _handles(self, who: str) -> Iterator[str]:
        if self.person(who) is not None:
            yield who
            return
        for part in _LIST_JOINS.split(_ASIDES.sub("", plain(who.replace("\n", ",")))):
            words = [word for word in _SPOKEN_JOINS.split(part) if word]
            is_list = all(self.person(word) is not None for word in words)
            yield from words if is_list else [part.strip()]


def offered(names_by_id: Iterable[tuple[str, str]]) -> str:
    """Such as "贺铃 (p0), p1"."""
    each = (f"{name} ({key})" if name and name != key else key for key, name in names_by_id)
    return excerpt(", ".join(each), limit=200) or "—"


def called(role: Spot) -> str:
    """How a message names a role."""
    return excerpt(role["name"].text or role["id"].text) or f"#{int(role.path[-1]) + 1}"


def has_own_layout(role: Spot) -> bool:
    """Whether the book came with its own sections or pages, and so never had the house fields."""
    return bool(role["sections"] or role["pages"])


def book_of(role: Spot, parts: tuple[str, ...] = BOOK_PARTS) -> str:
    """These parts of a role's book, and all its acts, pages and sections of plain prose."""
    plain_prose = (each for each in role["sections"] if each["kind"].text not in SECTION_KINDS)
    more = (each["text"] for each in (*role["acts"], *role["pages"], *plain_prose))
    spots = [*(spot for part in parts for spot in of_kind(role, part)), *more]
    return "\n".join(spot.text for spot in spots if spot)


def of_kind(role: Spot, kind: str) -> list[Spot]:
    """A field of a book, and the texts of the sections that are more of it."""
    return [role[kind], *(each["text"] for each in role["sections"] if each["kind"].text == kind)]


def secret_of(role: Spot) -> str:
    return "\n".join(spot.text for spot in of_kind(role, "secret") if spot)
