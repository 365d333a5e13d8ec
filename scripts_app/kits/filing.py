"""What a file's place in the kit says of it: the names of its folders, and its own."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from rules.text.normalising import narrowed
from rules.text.words import length
from scripts_app.kits.labels import Label, bare, key, label, pattern
from scripts_app.kits.plan import Kit, KitFile, Use

# So many files may lie beside the folder that wraps a kit.
MOST_STRAYS = 3
LONGEST_TITLE = 24
USE_WORDS = ("solution", "handbook", "dm", "sealed", "clues", "public", "books", "litter")
HIDDEN = (Use.SOLUTION, Use.HANDBOOK, Use.DM)

_CATALOGUE = re.compile(
    r"[(\[【][^()\[\]【】]*[)\]】]"
    r"|^\W*(?:[a-z]{1,3}[.-]? ?)?[0-9]+(?:[ _.、-]+|(?<=[0-9]{3})(?![a-z0-9年]))"
    r"|[0-9]+(?:[-~][0-9]+)?[ _-]?(?:人本?|players?)|[0-9][男女]|(?<![a-z])v[0-9.]+"
    r"|[四五六七八九十]人本?(?=$|[ _封开半-])",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Filed:
    file: KitFile
    # The names of its folders and then its own, less the kit's title and the suffix.
    steps: tuple[str, ...]

    @cached_property
    def labels(self) -> tuple[Label, ...]:
        return tuple(map(label, self.steps))

    @cached_property
    def text(self) -> str:
        return "\n".join(bare(block.text) for block in self.file.blocks)

    @property
    def stage(self) -> int:
        return next((each.stage for each in reversed(self.labels) if each.stage), 0)

    def says(self, *kinds: str) -> bool:
        return any(each.says(*kinds) for each in self.labels)

    @cached_property
    def use(self) -> Use | None:
        """By names alone. A folder's use holds for its files, unless a name overrules it."""
        use, is_known = None, True
        for each in self.labels:
            use = _narrowed_use(use, each, is_known)
            is_known = is_known and each.is_exact
        return use


def _narrowed_use(outer: Use | None, name: Label, is_known: bool) -> Use | None:
    """`is_known` is false inside a folder of unknown purpose, which may be one role's."""
    # Among clues, "The staff handbook" is a clue.
    is_plain = name.is_exact or outer is not Use.CLUE
    if outer is Use.LITTER or (name.says("litter") and is_plain):
        return Use.LITTER
    if name.says("solution") and is_plain:
        # "Handbook (with the solution)" is the handbook, and notes on clues are not the story.
        return Use.HANDBOOK if name.says("handbook", "clues") else Use.SOLUTION
    if name.says("handbook") and is_plain:
        return Use.HANDBOOK
    if name.says("sealed") and name.says("clues") and not name.says("dm"):
        return Use.CLUE
    if name.says("dm", "sealed") and (is_plain or name.says("sealed") or not name.pieces):
        is_books = name.says("books") and not name.says("dm")
        return (
            Use.BOOK if is_books and outer is None else outer if outer in HIDDEN else Use.HANDBOOK
        )
    if outer is Use.CLUE:
        return Use.DM if name.says("dm") else outer
    if name.says("clues") and outer is not Use.SOLUTION:
        return Use.CLUE if name.is_exact or outer not in HIDDEN else outer
    if outer in HIDDEN:
        is_books = outer is Use.HANDBOOK and name.is_exact and name.kinds == {"books"}
        return Use.BOOK if is_books else outer
    if name.says("portrait"):
        return Use.PORTRAIT
    if name.says("guilty", "telling", "hidden", "own") and outer is not Use.BOOK:
        return Use.BOOK if name.says("books") else None
    if is_known and name.says("map") and not name.asides:
        return Use.MAP
    if is_known and name.is_exact and name.says("cover"):
        return Use.COVER
    if is_known and name.is_exact and name.says("public", "open"):
        # "Character backgrounds" may well be the books.
        return Use.BOOK if name.says("books") and not name.says("open") else Use.PUBLIC
    return Use.BOOK if name.says("books") and name.is_exact and outer is None else outer


def filed(kit: Kit) -> tuple[list[str], list[Filed]]:
    """The names of what wraps the kit, outermost first, and each file by its place inside."""
    names = list(kit.names)
    paths = {file.path: PurePosixPath(file.path).with_name(_stem(file)).parts for file in kit.files}
    if wrapper := _wrapper(list(paths.values())):
        names.append(wrapper)
        paths = {path: steps[steps[:-1][:1] == (wrapper,) :] for path, steps in paths.items()}
    top = (names.pop(),) if names and _is_books_folder(names[-1], paths) else ()
    titles = [title for name in names if not label(title := title_in(name)).is_exact]
    spelt = ("[ _-]?".join(map(re.escape, title.split())) for title in titles)
    edged = "|".join(rf"(?<![a-z]){each}(?![a-z])" for each in spelt)
    return names, [
        Filed(
            file,
            tuple(
                re.sub(edged, " ", step, flags=re.I) if edged else step
                for step in (*top, *paths[file.path])
            ),
        )
        for file in kit.files
    ]


def _stem(file: KitFile) -> str:
    return PurePosixPath(file.path).stem.strip(".") or "_"


def _wrapper(paths: list[tuple[str, ...]]) -> str:
    """The one folder that holds the kit, where adverts lie beside it."""
    folders = Counter(steps[0] for steps in paths if len(steps) > 1)
    if len(folders) != 1 or len(paths) - folders.total() > MOST_STRAYS:
        return ""
    [name] = folders
    strays = (label(steps[0]) for steps in paths if len(steps) == 1)
    inside = (label(steps[1]) for steps in paths if len(steps) > 1)
    parts = ("solution", "handbook", "clues", "books")
    is_whole = any(each.says(*parts) for each in inside) and not label(name).is_exact
    return (
        name
        if is_whole and not any(each.says(*parts) and not each.says("litter") for each in strays)
        else ""
    )


def _is_books_folder(name: str, paths: dict[str, tuple[str, ...]]) -> bool:
    """Whether the editor gave the folder of books alone."""
    has_more = any(len(steps) > 1 and label(steps[0]).says(*USE_WORDS) for steps in paths.values())
    return label(name).is_exact and label(name).kinds == {"books"} and not has_more


def title_in(name: str) -> str:
    """The title in a folder's name, without its catalogue number and words such as 6人封闭."""
    if quoted := re.search(r"《(.+?)》", name):
        return quoted[1]
    name = narrowed(name)
    for text in (name, re.sub(r"[()\[\]【】]", " ", name)):
        text = pattern("text", "catalogue").sub(" ", _CATALOGUE.sub(" ", text))
        if title := " ".join(text.replace("_", " ").split()).strip(" -.,+·—"):
            return title
    return ""


def title_of(names: list[str], handbooks: list[Filed], books: list[Filed]) -> str:
    """The folder's, unless that is only a short form and the documents agree on a fuller one."""
    titles = [title for name in reversed(names) if not label(title := title_in(name)).is_exact]
    written = _title_over_books(books) or _title_over_handbook(handbooks)
    text = key("".join(each.text[:400] for each in (*handbooks, *books)))
    for title in titles:
        is_slug = re.fullmatch(r"[a-z0-9 .-]+", title)
        if not written or (not is_slug and (not title.isascii() or key(title) in text)):
            return _unslugged(title) if is_slug and "-" in title else title
    return written


def _unslugged(slug: str) -> str:
    """A repository's download is named for its branch too."""
    return re.sub("-(?:main|master)$", "", slug).replace("-", " ").title()


def _title_over_books(books: list[Filed]) -> str:
    tops = [[line for line in each.text.split("\n", 4)[:4] if line] for each in books]
    if len(tops) < 2 or not all(tops) or len({top[0] for top in tops}) > 1:
        return ""
    line = tops[0][0]
    is_title = length(line) <= LONGEST_TITLE and not re.search("[。.:：你]|you", line, re.I)
    return "" if label(line).is_exact or not is_title else title_in(line)


def _title_over_handbook(handbooks: list[Filed]) -> str:
    for each in handbooks:
        line = each.text.strip().partition("\n")[0]
        name = label(line)
        if quoted := re.search(r"《(.+?)》", line[:80]):
            return quoted[1]
        if name.says("handbook") and name.says("dm") and len(name.pieces) == 1:
            words = pattern("names", "handbook", "dm")
            return re.sub(r"\s+['’]s\b", "", words.sub(" ", name.pieces[0])).strip()
    return ""
