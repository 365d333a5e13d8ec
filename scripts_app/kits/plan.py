"""What a kit's files hold (`Kit`), and what each piece of them is for (`Plan`).

Both go to JSON and back, so that a worker can store them and a page can mend the plan.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

MAX_STAGES = 30

Form: TypeAlias = Literal["text", "pages", "picture", "sound", "other"]
BlockKind: TypeAlias = Literal["text", "item", "quote", "row", "aside", "page"]


class Value(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Block(Value):
    """A line or paragraph, a table's row, or a whole page: the unit at which a file can be cut."""

    # An aside is a slide's speaker note or a hidden comment. It always goes to the DM.
    kind: BlockKind = "text"
    # With **bold**. A page's text is what its PDF or OCR gave, and may be blank.
    text: str = ""
    # 0 unless it is a heading: 1 to 6 for a heading style, and more for a line that looks like one.
    level: int = 0
    # Digests. A page has exactly one.
    pictures: list[str] = []
    # A row's cells, of which `text` is made.
    cells: list[str] = []
    # No blank line or paragraph's end comes before it.
    joined: bool = False
    # It is the first of a table or a slide, or follows a rule.
    opens: bool = False


class KitFile(Value):
    # From the top of the kit, with "/" between folders.
    path: str
    form: Form = "other"
    # A picture file has one, of the kind "page".
    blocks: list[Block] = []
    # The content type of each of its pictures, or of its sound, by digest.
    assets: dict[str, str] = {}
    # A picture that looks like a sheet of paper with writing on it.
    paper: bool = False
    # Why it could not be read, in words for the editor. It then has no blocks.
    fault: str = ""


class Kit(Value):
    # The names of the zip and the folders that wrap the files, outermost first.
    names: list[str] = []
    files: list[KitFile] = []

    def asset_types(self) -> dict[str, str]:
        """The content type of each picture and sound, by digest."""
        return {digest: kind for file in self.files for digest, kind in file.assets.items()}


class Use(StrEnum):
    BOOK = "book"
    # A role's public identity.
    INTRODUCTION = "introduction"
    PORTRAIT = "portrait"
    HANDBOOK = "handbook"
    SOLUTION = "solution"
    # One card.
    CLUE = "clue"
    # What the card before it proves. For the DM.
    CLUE_NOTE = "clue_note"
    PUBLIC = "public"
    MAP = "map"
    COVER = "cover"
    SOUND = "sound"
    DM = "dm"
    # Left out of the script.
    LITTER = "litter"


class Part(Value):
    """A file from one block up to the next part. If its use cannot apply, the DM gets it."""

    start: int = Field(default=0, ge=0)
    use: Use = Use.DM
    # Whose book, introduction or portrait it is, or who is dealt this clue: a `Role.id`.
    role: str = ""
    # Of a clue, an act, a map, a sound or a document. If blank, one is made from the file.
    title: str = ""
    # The act of a book. The first is open from the start.
    act: int = Field(default=1, ge=1, le=MAX_STAGES)
    # The search round of a clue, which is played in the act of the same number.
    round: int = Field(default=1, ge=1, le=MAX_STAGES)
    # Where a clue is found by searching. With no place and no role, the DM gives it out.
    place: str = ""


class Role(Value):
    id: str
    name: str
    nicknames: list[str] = []
    optional: bool = False


class Plan(Value):
    title: str = ""
    # Of the words that building adds, such as the names of phases.
    language: Literal["zh-hans", "en"] = "zh-hans"
    cast: list[Role] = []
    # Role ids. With none, the DM judges the vote.
    culprits: list[str] = []
    # The DM turns everyone's pages.
    closed: bool = False
    # Each file's parts, by its path. Whatever no part covers goes to the DM.
    files: dict[str, list[Part]] = {}

    def pieces(self, file: KitFile) -> Iterator[tuple[Part, list[Block]]]:
        """The file's parts in order, each with its blocks. Every block is in exactly one."""
        parts = sorted(self.files.get(file.path, []), key=lambda part: part.start)
        if not parts or parts[0].start:
            parts.insert(0, Part())
        ends = [*(part.start for part in parts[1:]), len(file.blocks)]
        for part, end in zip(parts, ends, strict=True):
            yield part, file.blocks[part.start : end]

    def damaged(self, kit: Kit) -> list[KitFile]:
        """The files that are wanted and could not be read."""
        faulty = (file for file in kit.files if file.fault)
        return [file for file in faulty if next(self.pieces(file))[0].use is not Use.LITTER]
