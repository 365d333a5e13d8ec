"""A kit and its plan, as a script. The same plan always gives the same script."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.text.normalising import narrowed
from scripts_app.files.nodes import MAX_BYTES, MAX_LIST_ITEMS
from scripts_app.format.values import Document, is_empty
from scripts_app.kits import books, cards, limits, phases
from scripts_app.kits.blocks import heading_of, markdown_of, text_of
from scripts_app.kits.labels import STAGE, key, label, section_kind
from scripts_app.kits.plan import Block, Kit, KitFile, Part, Plan, Role, Use

SUFFIXES = {"image/jpeg": ".jpg", "image/png": ".png", "audio/mpeg": ".mp3", "audio/mp4": ".m4a"}


@dataclass(frozen=True)
class Built:
    document: Document
    # The digest of each picture and sound that the document names.
    files: dict[str, str]


@dataclass(frozen=True)
class _Piece:
    file: KitFile
    part: Part
    blocks: list[Block]

    @property
    def stem(self) -> str:
        return PurePosixPath(self.file.path).stem

    @property
    def digests(self) -> list[str]:
        return [digest for block in self.blocks for digest in block.pictures]


def build(kit: Kit, plan: Plan) -> Built:
    """Raises Unreadable for a plan with no cast, or more text than a script may hold."""
    if not plan.cast:
        message = _(
            "No role's book was found. Put one file for each role, named after the role, in a "
            "folder called “roles”."
        )
        raise Unreadable.at(None, message)
    builder = _Builder(kit, plan)
    if builder.size > MAX_BYTES:
        raise limits.too_much_text(MAX_BYTES)
    if len(builder.of(Use.CLUE)) > MAX_LIST_ITEMS:
        raise limits.refusal(_("A kit may have at most %(limit)s clues."), MAX_LIST_ITEMS)
    with translation.override(plan.language):
        return Built(_without_blanks(builder.script()), builder.files)


def uses_in_effect(kit: Kit, plan: Plan) -> dict[tuple[str, int], Use]:
    """By path and start: each part's use or, if that cannot apply, the one that it gets instead."""
    # Backwards, since a part's asides follow it as a piece that starts at 0.
    return {(p.file.path, p.part.start): p.part.use for p in reversed(_Builder(kit, plan).pieces)}


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        pairs = ((name, _without_blanks(item)) for name, item in value.items())
        return {name: item for name, item in pairs if not is_empty(item)}
    if isinstance(value, list):
        return [item for item in map(_without_blanks, value) if not is_empty(item)]
    return value


class _Builder:
    def __init__(self, kit: Kit, plan: Plan) -> None:
        self.plan = plan
        self.ids = {role.id for role in plan.cast}
        self.types = kit.asset_types()
        self.files: dict[str, str] = {}
        self.pieces: list[_Piece] = []
        taken: set[tuple[Use, str]] = set()
        for file in kit.files:
            before = None
            for part, blocks in plan.pieces(file):
                use = self.use_of(_Piece(file, part, blocks), before, taken)
                part, before = part.model_copy(update={"use": use}), use
                asides = [block for block in blocks if block.kind == "aside"]
                if use in (Use.LITTER, Use.DM, Use.HANDBOOK, Use.CLUE_NOTE):
                    asides = []
                shown = [block for block in blocks if not asides or block.kind != "aside"]
                self.pieces.append(_Piece(file, part, shown))
                if asides:
                    note = Part(use=Use.CLUE_NOTE if use is Use.CLUE else Use.DM)
                    self.pieces.append(_Piece(file, note, asides))
        used = (piece for piece in self.pieces if piece.part.use is not Use.LITTER)
        self.size = sum(len(block.text.encode()) for piece in used for block in piece.blocks)

    def use_of(self, piece: _Piece, before: Use | None, taken: set[tuple[Use, str]]) -> Use:
        """The part's use or, if that cannot apply to what the part holds, the DM's."""
        use, role = piece.part.use, piece.part.role
        if piece.file.form == "sound":
            return use if use is Use.LITTER else Use.SOUND
        if use is Use.SOUND or (use is Use.CLUE_NOTE and before not in (Use.CLUE, use)):
            return Use.DM
        needs_role = use in (Use.BOOK, Use.INTRODUCTION, Use.PORTRAIT) or (use is Use.CLUE and role)
        if needs_role and role not in self.ids:
            return Use.DM
        is_pictures = bool(piece.blocks) and all(block.kind == "page" for block in piece.blocks)
        if use in (Use.PORTRAIT, Use.COVER):
            slot = (use, role if use is Use.PORTRAIT else "")
            if not is_pictures or len(piece.blocks) > 1 or slot in taken:
                return Use.DM
            taken.add(slot)
        if use is Use.MAP and not is_pictures:
            return Use.PUBLIC
        return Use.DM if use in (Use.CLUE_NOTE, Use.INTRODUCTION) and is_pictures else use

    def of(self, *uses: Use) -> list[_Piece]:
        return [piece for piece in self.pieces if piece.part.use in uses]

    def name(self, digest: str) -> str:
        """Not the file's own name, which may give something away."""
        kind = self.types[digest]
        name = digest[:16] + (SUFFIXES.get(kind) or f".{kind.partition('/')[2]}")
        self.files[name] = digest
        return name

    def pictures(self, blocks: Sequence[Block]) -> list[str]:
        return [self.name(digest) for block in blocks for digest in block.pictures]

    def pages(self, blocks: Sequence[Block]) -> list[dict[str, str]]:
        return [
            {"picture": self.name(digest), "text": block.text if block.kind == "page" else ""}
            for block in blocks
            for digest in block.pictures
        ]

    def script(self) -> Document:
        plan = self.plan
        culprits = [role.id for role in plan.cast if role.id in plan.culprits]
        clues, piles = self.clues()
        solution = [block for piece in self.of(Use.SOLUTION) for block in piece.blocks]
        cast = "\n".join(sorted(role.name for role in plan.cast))
        return {
            "meta": {
                # The same kit, imported again, revises its script. Another of its title does not.
                "id": f"kit-{hashlib.sha256(cast.encode()).hexdigest()[:8]}",
                "title": plan.title.strip() or _("Untitled script"),
                "genre": "deduction" if culprits else "",
                "players": len(plan.cast),
                "cover": "".join(
                    name for p in self.of(Use.COVER) for name in self.pictures(p.blocks)
                ),
                "closed": plan.closed or None,
            },
            "scene": {
                "maps": [
                    {"title": piece.part.title or piece.stem, "picture": name}
                    for piece in self.of(Use.MAP)
                    for name in self.pictures(piece.blocks)
                ]
            },
            "roles": list(self.roles()),
            "truth": {
                "culprit": culprits[0] if len(culprits) == 1 else culprits,
                "dm_judges": None if culprits else True,
                "narrative": text_of(_unpaged(solution)),
                "pages": self.pages(solution),
            },
            "clues": clues,
            "phases": phases.phases(self.act_names(), piles, len(plan.cast)),
            "documents": list(self.documents()),
            "sounds": [
                {"title": piece.part.title or piece.stem, "file": self.name(digest)}
                for piece in self.of(Use.SOUND)
                for digest in piece.file.assets
            ],
        }

    def roles(self) -> Iterator[dict[str, Any]]:
        own: dict[str, list[_Piece]] = {role.id: [] for role in self.plan.cast}
        for piece in self.of(Use.BOOK, Use.INTRODUCTION, Use.PORTRAIT):
            own[piece.part.role].append(piece)
        opened = [
            [
                b
                for p in pieces
                if p.part.use is Use.BOOK and p.part.act == 1
                for b in _unpaged(p.blocks)
            ]
            for pieces in own.values()
        ]
        counts = Counter(line for blocks in opened for line in {key(b.text) for b in blocks})
        shared = {line for line, count in counts.items() if count > max(len(own) / 2, 1)}
        # What every book says from the start, every seat knows.
        known = [block for block in opened[0] if counts[key(block.text)] == len(own) > 1]
        names = {role.id: [role.name, *role.nicknames] for role in self.plan.cast}
        public = [block for piece in self.of(Use.PUBLIC) for block in _unpaged(piece.blocks)]
        introduced = books.introductions(public, names) or books.introductions(known, names)
        for role in self.plan.cast:
            yield self.role(role, own[role.id], shared, introduced.get(role.id, ""))

    def role(
        self, role: Role, pieces: list[_Piece], shared: set[str], introduction: str
    ) -> dict[str, Any]:
        portrait, sections, pages = "", [], []
        acts: dict[int, list[_Piece]] = defaultdict(list)
        for piece in pieces:
            if piece.part.use is Use.PORTRAIT:
                portrait = self.name(piece.digests[0])
            elif piece.part.use is Use.INTRODUCTION:
                is_headed = len(piece.blocks) > 1 and piece.blocks[0].level > 0
                heading = heading_of(piece.blocks[0]) if is_headed else ""
                sections += (
                    [books.Section(heading, "public", blocks=piece.blocks[is_headed:])]
                    if text_of(piece.blocks)
                    else []
                )
            elif piece.part.act > 1:
                acts[piece.part.act].append(piece)
            else:
                pages += self.pages([block for block in piece.blocks if block.kind == "page"])
                sections += books.sections_of(_titled(piece, pieces), shared)
        return {
            "id": role.id,
            "name": role.name,
            "nicknames": role.nicknames,
            "optional": role.optional or None,
            "picture": portrait,
            "public": introduction,
            **books.written(sections, self.name),
            "pages": pages,
            "acts": [self.act(stage, acts[stage]) for stage in sorted(acts)],
        }

    def act(self, stage: int, pieces: list[_Piece]) -> dict[str, Any]:
        blocks = [block for piece in pieces for block in piece.blocks]
        title = pieces[0].part.title
        is_headed = bool(blocks) and blocks[0].kind != "page" and heading_of(blocks[0]) == title
        return {
            "phase": phases.act_id(stage),
            "title": title or _("Act %(number)s") % {"number": stage},
            "text": markdown_of(blocks[is_headed:]),
            "pictures": self.pictures(blocks),
        }

    def act_names(self) -> dict[int, str]:
        """Only "Act 2" of "Act 2: Your alibi fails": a phase's name is shown to everyone."""
        names: dict[int, set[str]] = defaultdict(set)
        for part in (piece.part for piece in self.of(Use.BOOK) if piece.part.act > 1):
            found = STAGE.search(narrowed(part.title))
            names[part.act].update([found[0]] if found else [])
        return {stage: min(own) if len(own) == 1 else "" for stage, own in names.items()}

    def clues(self) -> tuple[list[dict[str, Any]], dict[int, int]]:
        """The cards, and for each round that has some, how many lie in places."""
        found: list[tuple[int, dict[str, Any]]] = []
        card: dict[str, Any] = {}
        for piece in self.of(Use.CLUE, Use.CLUE_NOTE):
            part = piece.part
            if part.use is Use.CLUE_NOTE:
                card["supports"] = f"{card.get('supports', '')}\n\n{text_of(piece.blocks)}".strip()
                continue
            if not piece.blocks:
                continue
            earlier = range(part.start, -1, -1) if piece.blocks[0].kind == "row" else ()
            header = next((b for i in earlier if (b := piece.file.blocks[i]).opens), None)
            text, supports = cards.faces(part.title, piece.blocks, header)
            first, *more = self.pictures(piece.blocks) or [""]
            where = {"place": "" if part.role else part.place.strip(), "holder": part.role}
            new = {
                "title": part.title,
                "text": text,
                "supports": supports,
                "picture": first,
                **where,
            }
            if found and found[-1][0] == part.round and _are_halves(card, new):
                card.update(_without_blanks(new))
            else:
                found.append((part.round, card := new))
            # A card has room for one picture.
            found += [(part.round, {"title": part.title, "picture": n, **where}) for n in more]
        piles: dict[int, int] = {}
        for stage, each in found:
            piles[stage] = piles.get(stage, 0) + bool(each["place"])
        clues: list[dict[str, Any]] = []
        numbers: Counter[str] = Counter()
        for stage, each in sorted(found, key=lambda pair: pair[0]):
            if not each["title"]:
                numbers[each["place"]] += 1
                each["title"] = f"{each['place'] or _('Clue')} {numbers[each['place']]}"
            clues.append({"id": f"c{len(clues) + 1}", **each, "phase": phases.search_id(stage)})
        return clues, piles

    def documents(self) -> Iterator[dict[str, Any]]:
        """One for each file and audience. A folder of the DM's pictures is one document."""
        groups: dict[tuple[str, str, bool], list[Block]] = defaultdict(list)
        pieces = [*self.of(Use.PUBLIC), *self.of(Use.HANDBOOK), *self.of(Use.DM)]
        notes = [
            _Piece(p.file, Part(), [Block(pictures=p.digests)])
            for p in self.of(Use.CLUE_NOTE)
            if p.digests
        ]
        for piece in (*pieces, *notes):
            path = PurePosixPath(piece.file.path)
            is_a_page = (
                piece.file.form == "picture" and label(path.stem).is_exact and path.parent.name
            )
            source = path.parent if is_a_page else path
            title = piece.part.title or (path.parent.name if is_a_page else path.stem)
            groups[str(source), title, piece.part.use is Use.PUBLIC] += piece.blocks
        for (_source, title, is_public), blocks in groups.items():
            if blocks:
                yield {
                    "title": title,
                    "audience": "everyone" if is_public else "dm",
                    "text": markdown_of(_unpaged(blocks)),
                    "pictures": self.pictures(_unpaged(blocks)),
                    "pages": self.pages([block for block in blocks if block.kind == "page"]),
                }


def _unpaged(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if block.kind != "page"]


def _titled(piece: _Piece, book: list[_Piece]) -> list[Block]:
    """In a book made of several files, one called "Goals" is a section of that name."""
    blocks = _unpaged(piece.blocks)
    if not blocks or blocks[0].level or piece.part.start or not section_kind(piece.stem):
        return blocks
    has_more = any(other.file is not piece.file and other.file.form == "text" for other in book)
    return [Block(text=piece.stem, level=1), *blocks] if has_more else blocks


def _are_halves(card: dict[str, Any], other: dict[str, Any]) -> bool:
    """Whether they are a picture and its text, from two files of one name."""
    is_same = card["title"] and all(
        card[name] == other[name] for name in ("title", "place", "holder")
    )
    return (
        bool(is_same)
        and not (card["picture"] and other["picture"])
        and not (card["text"] and other["text"])
    )
