"""A kit as the sorting page lists it: a card for each document, and a row for each of its parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from django.utils.translation import gettext, pgettext_lazy

from scripts_app.kits.building import uses_in_effect
from scripts_app.kits.plan import Block, Kit, KitFile, Part, Plan, Use
from scripts_app.uploads.mending import OWNED, Place, outdated

USES = {
    Use.BOOK: pgettext_lazy("use of a file", "A role's book"),
    Use.INTRODUCTION: pgettext_lazy("use of a file", "A role's public identity"),
    Use.PORTRAIT: pgettext_lazy("use of a file", "A role's portrait"),
    Use.CLUE: pgettext_lazy("use of a file", "Clue"),
    Use.CLUE_NOTE: pgettext_lazy("use of a file", "Note on the clue above"),
    Use.PUBLIC: pgettext_lazy("use of a file", "Public matter"),
    Use.MAP: pgettext_lazy("use of a file", "Map"),
    Use.COVER: pgettext_lazy("use of a file", "Cover"),
    Use.HANDBOOK: pgettext_lazy("use of a file", "Handbook"),
    Use.SOLUTION: pgettext_lazy("use of a file", "Solution"),
    Use.SOUND: pgettext_lazy("use of a file", "Sound"),
    Use.DM: pgettext_lazy("use of a file", "Other, for the DM"),
    Use.LITTER: pgettext_lazy("use of a file", "Leave it out"),
}
FOR_EVERYONE = (Use.PUBLIC, Use.MAP, Use.COVER, Use.INTRODUCTION, Use.PORTRAIT)
# Where a row can be dragged, besides to a role.
BINS = (Use.CLUE, Use.PUBLIC, Use.HANDBOOK, Use.SOLUTION, Use.DM, Use.LITTER)
THUMBNAILS, EXCERPT_LENGTH = 5, 140


@dataclass(frozen=True)
class Piece:
    number: int
    file: KitFile
    part: Part
    blocks: list[Block]
    # The part's use or, if that cannot apply, what it gets instead.
    in_effect: Use

    @property
    def key(self) -> str:
        return f"{self.number}.{self.part.start}"

    @property
    def name(self) -> str:
        return PurePosixPath(self.file.path).name


@dataclass
class Row:
    """One part of a file, or a run of picture files that are all for the same thing."""

    plan: Plan
    pieces: list[Piece]

    @property
    def first(self) -> Piece:
        return self.pieces[0]

    @property
    def keys(self) -> str:
        return " ".join(piece.key for piece in self.pieces)

    @property
    def singly(self) -> list["Row"]:
        return [Row(self.plan, [piece]) for piece in self.pieces]

    @property
    def pictures(self) -> list[str]:
        return [d for piece in self.pieces for block in piece.blocks for d in block.pictures]

    @property
    def thumbnails(self) -> list[str]:
        return self.pictures[:THUMBNAILS]

    @property
    def excerpt(self) -> str:
        text = " ".join(block.text[:EXCERPT_LENGTH] for block in self.first.blocks[:20])
        return text.replace("**", "").strip()[:EXCERPT_LENGTH]

    @property
    def name_for_a_role(self) -> str:
        """What a new role whose book this is would be called."""
        path, blocks = PurePosixPath(self.first.file.path), self.first.blocks
        if self.first.part.start and blocks and blocks[0].level:
            return blocks[0].text.replace("**", "")[:40]
        is_a_page = self.first.file.form == "picture" and path.parent.name
        return (path.parent.name if is_a_page else path.stem)[:40]

    @property
    def uses(self) -> list[tuple[Use, object]]:
        """Those that can apply to what the row holds, and the present one."""
        is_pictures = all(block.kind == "page" for block in self.first.blocks)
        barred = {Use.SOUND}
        barred |= {Use.INTRODUCTION, Use.CLUE_NOTE} if is_pictures else {Use.MAP}
        if not is_pictures or len(self.pictures) != 1:
            barred |= {Use.PORTRAIT, Use.COVER}
        if self.first.file.form == "sound":
            barred = set(Use) - {Use.SOUND, Use.LITTER}
        return [pair for pair in USES.items() if pair[0] not in barred - {self.first.part.use}]

    @property
    def is_owned(self) -> bool:
        return self.first.part.use in OWNED

    @property
    def is_public(self) -> bool:
        return self.first.in_effect in FOR_EVERYONE

    @property
    def audience(self) -> str:
        return audience(self.first.part, self.first.in_effect, self.plan)


@dataclass
class Card:
    """A file, or the pictures of one folder."""

    title: str
    rows: list[Row] = field(default_factory=list)


def audience(part: Part, use: Use, plan: Plan) -> str:
    """Who will see a part, in words."""
    name = next((role.name for role in plan.cast if role.id == part.role), "")
    if use in FOR_EVERYONE:
        return gettext("Seen by everyone")
    if use is Use.BOOK:
        later = gettext("Seen by %(name)s, from act %(act)s")
        message = later if part.act > 1 else gettext("Seen by %(name)s")
        return message % {"name": name, "act": part.act}
    if use is Use.CLUE and name:
        return gettext("Dealt to %(name)s") % {"name": name}
    if use is Use.CLUE:
        found = gettext("Seen by whoever finds it")
        return found if part.place.strip() else gettext("Seen when the DM gives it out")
    return {
        Use.SOLUTION: gettext("Seen by the DM, and by everyone at the reveal"),
        Use.SOUND: gettext("Heard when the DM plays it"),
        Use.LITTER: gettext("Seen by nobody"),
    }.get(use, gettext("Seen by the DM alone"))


def pieces(kit: Kit, plan: Plan) -> Iterator[Piece]:
    in_effect = uses_in_effect(kit, plan)
    for number, file in enumerate(kit.files):
        for part, blocks in plan.pieces(file):
            yield Piece(number, file, part, blocks, in_effect[file.path, part.start])


def cards(kit: Kit, plan: Plan) -> list[Card]:
    """Files that hold nothing, such as damaged ones, have no card."""
    found: dict[str, Card] = {}
    for piece in pieces(kit, plan):
        if not piece.file.blocks and piece.file.form != "sound":
            continue
        folder = piece.file.path.rpartition("/")[0]
        is_loose = piece.file.form == "picture" and bool(folder)
        title = f"{folder}/" if is_loose else piece.file.path
        rows = found.setdefault(title, Card(title)).rows
        if is_loose and rows and _purpose(rows[-1].first) == _purpose(piece):
            rows[-1].pieces.append(piece)
        else:
            rows.append(Row(plan, [piece]))
    return list(found.values())


def _purpose(piece: Piece) -> tuple[object, ...]:
    part = piece.part
    details = {Use.BOOK: (part.act,), Use.CLUE: (part.round, part.place)}.get(part.use, ())
    return part.use, piece.in_effect, part.role, *details


def places_of(keys: Sequence[str], kit: Kit) -> list[Place]:
    """The parts that these `Piece.key`s name. Raises Unreadable."""
    try:
        pairs = [tuple(map(int, key.split("."))) for key in keys]
        return [(kit.files[number], start) for number, start in pairs]
    except (ValueError, IndexError):
        raise outdated() from None
