"""Which files are books, and whose.

Each file is first given to the person that its path names. Then the evidence on each person is
weighed against that on the others, since the books of one kit are alike.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

from rules.text.normalising import narrowed, plain
from rules.text.words import CHINESE, is_chinese, length
from scripts_app.kits import limits
from scripts_app.kits.filing import HIDDEN, Filed
from scripts_app.kits.labels import Label, key, label, pattern, section_kind
from scripts_app.kits.plan import Use

LONGEST_NAME = 12
# A book says "you", or "I", at least once in so many characters.
ADDRESSED_EVERY = 150
OPENING_LINES = 8
# Of a text, so much is searched for names.
SEARCHED = 20_000

_ADDRESS = re.compile(r"[你您妳我]|\b(?:[Yy]ou|[Yy]our|I|[Mm]y)\b")
_INTRODUCES = re.compile(
    r"(?:[你您我](?:的名字|的角色|将?扮演的?)?(?:是|叫做?|扮演)|姓名[:：])\s*[:：「“]?\s*"
    r"([^\s，,。.：:；;！!（(」”—]{2,8})(?=$|[\s，,。.；;！!（(」”—])"
    r"|(?:You are|You're|You play|Your name is|I am|Name:) "
    r"((?:[A-Z][\w'’-]*\.? ?){0,3}[A-Z][\w'’-]+)",
    re.MULTILINE,
)


@dataclass(eq=False)
class Person:
    """Someone whom a path names, who may or may not turn out to be a role."""

    # As the path has it. Blank for a file such as "Player 2".
    filed_as: str
    # The folders above the file or folder that bears the name, and that name as it is written.
    home: tuple[str, ...]
    step: str
    files: list[Filed] = field(default_factory=list)
    # For each file, which step of its path bears the name.
    depths: dict[Filed, int] = field(default_factory=dict)
    name: str = ""
    nicknames: list[str] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return "\n".join(each.text for each in self.files if each.text.strip())

    @cached_property
    def headings(self) -> set[str]:
        found = (block for each in self.files for block in each.file.blocks if block.level)
        return {key(block.text) for block in found}

    @cached_property
    def is_in_books_folder(self) -> bool:
        return any(each.use is Use.BOOK for each in self.files)

    @cached_property
    def size(self) -> int:
        return len(self.text) or sum(len(each.file.blocks) for each in self.files)

    @cached_property
    def opening(self) -> list[str]:
        """The short lines at the top, among which the name often is."""
        lines = (line for line in self.text.split("\n", 2 * OPENING_LINES)[:-1] if line)
        return [line for line in list(lines)[:OPENING_LINES] if length(line) <= 3 * LONGEST_NAME]

    @cached_property
    def introduced_as(self) -> str:
        found = _INTRODUCES.search(self.text[:600])
        name = (found[1] or found[2]) if found else ""
        is_name = label(name).pieces == (narrowed(name),) and not re.search("的|一[个名位]", name)
        return name if is_name else ""


class Mentions:
    """Which of the kit's files speak of a name."""

    def __init__(self, files: Iterable[Filed]) -> None:
        self.texts = {each: _spaced(each.text[:SEARCHED]) for each in files if each.text.strip()}

    def outside(self, name: str, own: Sequence[Filed], most: int = 1) -> int:
        """How many files but these, counting no further than `most`."""
        words = _spaced(name)
        forms = [words.strip() if CHINESE.search(name) else words]
        if len(parts := words.split()) > 1 and len(parts[0]) > 2 and parts[0] != "the":
            forms.append(f" {parts[0]} ")
        count = 0
        for each, text in self.texts.items() if words.strip() else ():
            count += each not in own and any(form in text for form in forms)
            if count == most:
                break
        return count

    def times(self, name: str, own: Sequence[Filed]) -> int:
        words = _spaced(name).strip()
        return sum(text.count(words) for each, text in self.texts.items() if each not in own)


def _spaced(text: str) -> str:
    words = re.sub(r"[\W_]+", " ", re.sub("['’]s(?![a-z])", " s", plain(text)))
    return f" {words.strip()} "


def is_addressed(text: str) -> bool:
    return len(_ADDRESS.findall(text)) * ADDRESSED_EVERY >= max(length(text), 1)


def cast_of(files: list[Filed]) -> list[Person]:
    """The roles, in the order of their files, each with a name that gives nothing away."""
    readable = [each for each in files if each.file.blocks]
    mentions = Mentions(readable)
    people = _people(readable, mentions)
    cast = _roles_among(people, mentions)
    if len(cast) > limits.MAX_ROLES:
        raise limits.too_many_roles()
    common = Counter(line for person in cast for line in set(person.opening))
    books = Mentions(person.files[0] for person in cast)
    merged: dict[str, Person] = {}
    for person in cast:
        lines = [line for line in person.opening if common[line] == 1]
        _name(person, lines, mentions, books, len(cast))
        if (first := merged.setdefault(key(person.name), person)) is not person:
            if person.filed_as or first.filed_as:
                first.files += person.files
                first.depths |= person.depths
            else:
                person.name = _discreet(person.step)
                merged[person.files[0].file.path] = person
    _drop_common_ending(list(merged.values()))
    return list(merged.values())


def _drop_common_ending(cast: list[Person]) -> None:
    """Where every name ends alike, as in 张三的本 and 李四的本, the ending is the file's."""
    found = [re.fullmatch(r"(.+)((?:的|['’]s ).+)", person.name) for person in cast]
    if len(cast) > 1 and len({match and match[2] for match in found}) == 1:
        for person, match in zip(cast, found, strict=True):
            person.name = match[1] if match else person.name


def _people(files: list[Filed], mentions: Mentions) -> list[Person]:
    folders = _role_folders(files)
    owners = {each: depth for each in files if (depth := _owner(each, folders)) is not None}
    forms = {each.labels[depth].pieces for each, depth in owners.items()} - {()}
    counts = Counter(piece for form in forms for piece in set(form))
    shared = {piece for piece, count in counts.items() if count > max(len(forms) / 2, 1)}
    written = {each.steps[: depth + 1] for each, depth in owners.items() if each.text.strip()}
    people: dict[object, Person] = {}
    for each, depth in owners.items():
        name = _name_among(each.labels[depth], shared, each, mentions)
        step = each.steps[depth]
        number = re.sub(r"[^0-9一二三四五六七八九十]+", " ", step).split()[:1]
        # Pictures far from the books may be anything, such as the search of a role's room.
        is_near = each.use is Use.BOOK or each.steps[: depth + 1] in written
        is_apart = each.file.form == "picture" and not is_near
        identity = (key(name) or (each.use, *(number or [step])), is_apart and each.steps[:depth])
        person = people.setdefault(identity, Person(name, each.steps[:depth], step))
        person.files.append(each)
        person.depths[each] = depth
    return list(people.values())


def _role_folders(files: list[Filed]) -> set[tuple[str, ...]]:
    """The folders that bear a name, and hold the parts of something: acts, pages or sections."""
    children: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for each in files:
        for depth in range(1, len(each.steps)):
            children[each.steps[:depth]].add(each.steps[depth])
    named = [folder for folder in children if _may_name_a_role(label(folder[-1]), folder[-1])]
    repeats = Counter((folder[:-1], child) for folder in named for child in children[folder])

    def is_part(folder: tuple[str, ...], child: str) -> bool:
        name = label(child)
        if repeats[folder[:-1], child] > 1 or name.stage or section_kind(child):
            return True
        return not name.pieces or name.pieces[0] in label(folder[-1]).pieces

    def is_whole_kit(folder: tuple[str, ...]) -> bool:
        for child in children[folder]:
            inner = map(label, children.get((*folder, child), ()))
            names = {name.pieces for name in inner if name.pieces and not name.stage}
            if label(child).leads_with("handbook") or (
                label(child).says("books") and len(names) > 1
            ):
                return True
        return False

    return {
        folder
        for folder in named
        if 2 * sum(is_part(folder, child) for child in children[folder]) >= len(children[folder])
        and not is_whole_kit(folder)
    }


def _may_name_a_role(name: Label, step: str) -> bool:
    if name.says("clues", "solution", "handbook", "litter"):
        return False
    is_numbered = re.search("[0-9一二三四五六七八九十]", step) and not name.stage
    return bool(name.pieces or name.asides or (is_numbered and name.kinds <= {"books"}))


def _owner(each: Filed, folders: set[tuple[str, ...]]) -> int | None:
    """Which step of the path names the person."""
    for depth, name in enumerate(each.labels[:-1]):
        if each.steps[: depth + 1] in folders:
            return depth
        if name.says("clues") or (name.is_exact and name.says("solution", "portrait", "map")):
            return None
    if each.file.form == "picture":
        is_page = each.use is Use.BOOK or (each.use is None and each.file.paper)
        return len(each.steps) - 1 if is_page and not each.labels[-1].is_exact else None
    return None if each.use in (Use.SOLUTION, Use.LITTER) else len(each.steps) - 1


def _name_among(name: Label, shared: set[str], each: Filed, mentions: Mentions) -> str:
    """Of "Butler - Tom Hale (the heir)", the piece that the other files use most."""
    pieces = name.pieces or name.asides
    if not pieces and name.kinds == {"dm"}:
        return re.sub(r"^[\W0-9_]+", "", each.steps[-1])
    own = [piece for piece in pieces if piece not in shared] or pieces[-1:]
    if len(own) < 2:
        return own[0] if own else ""
    opening = each.text[:200]
    return max(own, key=lambda one: mentions.outside(one, [each], most=5) + (one in opening))


def _roles_among(people: list[Person], mentions: Mentions) -> list[Person]:
    unlabelled = [person for person in people if _is_unlabelled(person)]
    texts = _text_books(people, [person for person in unlabelled if person.text], mentions)
    pictured = [p for p in unlabelled if not p.text and length(p.filed_as) <= LONGEST_NAME]
    pictured = [person for person in pictured if person.filed_as or not _is_a_mark(person)]
    scans = _scanned_books(pictured, mentions)
    in_folder = [bool(group) and group[0].is_in_books_folder for group in (scans, texts)]
    if len(texts) < 2 or (in_folder == [True, False] and _has_pages(scans[0])):
        # A text or two beside scanned books is more likely to be a note than a book.
        texts = [person for person in texts if person.is_in_books_folder or person.introduced_as]
    else:
        scans = _scans_beside(texts, pictured)
    chosen = {*texts, *scans}
    names = [person.filed_as for person in chosen if len(person.filed_as) > 1]
    # "Tom's diary" is no role, though "Bride's Father" is one.
    return [
        person
        for person in people
        if person in chosen
        and not any(name != person.filed_as and _belongs_to(person, name, chosen) for name in names)
    ]


def _belongs_to(person: Person, name: str, cast: set[Person]) -> bool:
    if not person.filed_as.startswith((f"{name}的", f"{name}'s ", f"{name}’s ")):
        return False
    others = (other for other in cast if other is not person)
    return (
        not any(len(person.headings & other.headings) > 1 for other in others)
        and not person.introduced_as
    )


def _is_unlabelled(person: Person) -> bool:
    """Whether its name leaves room for it to be a book."""
    for each in person.files:
        name = each.labels[person.depths[each]]
        is_labelled = name.says("solution", "handbook", "dm", "clues", "litter", "map", "cover")
        is_labelled |= name.is_exact and name.says("public", "open", "sealed")
        if not is_labelled and each.use not in (*HIDDEN, Use.LITTER):
            return True
    return False


def _text_books(people: list[Person], likely: list[Person], mentions: Mentions) -> list[Person]:
    if not likely:
        return []
    counts = Counter(heading for person in likely for heading in person.headings)
    headings = {heading for heading, count in counts.items() if count >= max(len(likely) / 2, 2)}
    usual_size = median(person.size for person in likely)
    traits = {p: _traits(p, headings, usual_size, mentions) for p in people if p.text}
    core = [p for p in likely if p.is_in_books_folder and traits[p] - {"sized"}]
    if len(core) < 2:
        core = [p for p in likely if len(traits[p] - {"sized"}) > 1]
    if len(core) < 2:
        core = [p for p in likely if len(traits[p]) > 1 or p.is_in_books_folder]
    held = Counter(trait for person in core for trait in traits[person])
    usual = {trait for trait, count in held.items() if count > len(core) / 2}
    homes = {person.home for person in core}
    has_folder = any(person.is_in_books_folder for person in core)
    by_file = sum(bool(person.filed_as) for person in core) > len(core) / 2

    def is_book(person: Person) -> bool:
        own = traits[person]
        if not person.filed_as and not person.introduced_as and (by_file or _is_a_mark(person)):
            return False
        if person not in likely:
            # A role may be called "The Host" or "Tour Guide".
            is_one = person.home in homes and {"alike", "addressed"} <= own
            return is_one and "sized" in own and _is_part_of_the_name(person)
        if own.isdisjoint({"alike", "introduced"}) and _is_headed_otherwise(person):
            return False
        if person.is_in_books_folder:
            return bool(own - {"sized"}) or len(usual - {"sized"}) < 2
        if "addressed" in usual - own and not {"alike", "mentioned"} <= own:
            return False
        if "alike" in usual - own and "introduced" not in own and _has_no_books_heading(person):
            return False
        if has_folder:
            return {"alike", "addressed"} <= own
        return len(own) > 1 and len(usual - own) <= 1 + bool(own & {"alike", "introduced"})

    return [person for person in traits if is_book(person)]


def _traits(person: Person, headings: set[str], usual_size: float, mentions: Mentions) -> set[str]:
    name = person.filed_as
    called = (name, person.introduced_as)
    signs = {
        "addressed": is_addressed(person.text),
        "mentioned": any(mentions.outside(each, person.files) for each in called if each),
        "alike": len(person.headings & headings) >= max(0.6 * len(headings), 2),
        "introduced": bool(person.introduced_as),
        "labelled": bool(name) and label(person.step).says("books"),
        "sized": usual_size / 3 <= person.size <= 3 * usual_size,
    }
    return {sign for sign, holds in signs.items() if holds}


def _is_part_of_the_name(person: Person) -> bool:
    """As "Guide" is of "Tour Guide", and "NPC" is not of "NPC - Tom"."""
    name = label(person.step)
    is_never = name.says("litter", "sealed") or re.search(
        r"(?i)\b(npc|dm|gm)", person.step, re.ASCII
    )
    return not is_never and name.kinds - {"books"} == label(person.filed_as).kinds - {"books"}


def _is_a_mark(person: Person) -> bool:
    """Such as "The killer", an extra sheet, or "Characters", which is about them all."""
    return not re.search("[0-9一二三四五六七八九十]", person.step)


def _is_headed_otherwise(person: Person) -> bool:
    return label(person.text.partition("\n")[0]).says("solution", "handbook", "dm", "litter")


def _has_no_books_heading(person: Person) -> bool:
    """It has headings, and none is such as "Your secret". A host's guide says "you" too."""
    headings = [block.text for each in person.files for block in each.file.blocks if block.level]
    return len(headings) > 1 and not any(map(section_kind, headings))


def _scanned_books(likely: list[Person], mentions: Mentions) -> list[Person]:
    """With no text to go on: the folder, the number of pages, and whether others use the name."""
    in_folder = [person for person in likely if person.is_in_books_folder and _has_pages(person)]
    if len(in_folder) > 1:
        return in_folder
    groups: dict[object, list[Person]] = defaultdict(list)
    for person in likely:
        if not all(each.use is Use.CLUE for each in person.files):
            groups[person.home, person.files[0].file.form].append(person)

    def merit(group: list[Person]) -> tuple[int, ...]:
        pages = sum(map(_has_pages, group))
        return len(group) > 1, pages > 1, sum(map(_is_paper, group)), len(group)

    best = max(groups.values(), key=merit, default=[])
    if len(best) < 2:
        return in_folder
    papers = list(filter(_is_paper, best))
    best = papers if len(papers) > len(best) / 2 else best
    usual = median(person.size for person in best)
    best = [person for person in best if usual / 2 <= person.size <= 2 * usual]
    named = [person for person in best if mentions.outside(person.filed_as, person.files)]
    # A handbook that names most of them names them all.
    return named if len(named) >= max(0.75 * len(best), 2) else best


def _scans_beside(texts: list[Person], likely: list[Person]) -> list[Person]:
    """Where most books are text, a scan is one if it lies with them and they speak of its name."""
    homes = {person.home for person in texts}
    books = Mentions(person.files[0] for person in texts)

    def is_book(person: Person) -> bool:
        is_scan = person.size > 1 or person.files[0].file.form == "pages"
        if person.is_in_books_folder:
            return is_scan or (_is_paper(person) and person.home in homes)
        is_known = 2 * books.outside(person.filed_as, [], most=len(texts)) >= len(texts)
        return is_scan and _is_paper(person) and person.home in homes and is_known

    return list(filter(is_book, likely))


def _has_pages(person: Person) -> bool:
    return person.size > 1 or _is_paper(person)


def _is_paper(person: Person) -> bool:
    return any(each.file.paper or each.file.form == "pages" for each in person.files)


def _name(
    person: Person, lines: list[str], mentions: Mentions, books: Mentions, roles: int
) -> None:
    """`lines` are those at the top of this book that no other book has."""

    def uses(name: str) -> int:
        return mentions.outside(name, person.files, most=roles + 2)

    headed = _names_in_heading(person, lines, mentions)
    written = list(dict.fromkeys(filter(None, [*headed, person.introduced_as])))
    filed_as = person.filed_as
    same = next((name for name in written if key(name) == key(filed_as)), "")
    if same or not written or not _is_a_code(person, written, uses(filed_as)):
        name = _discreet(same or filed_as or person.step)
        person.name = name.replace("-", " ").title() if name.isascii() and name.islower() else name
    else:
        # If the others know her only as May, her real name may be a secret of the plot.
        known = max(written, key=lambda name: mentions.times(name, person.files))
        person.name = written[0] if _are_akin(written[0], known) else known

    def is_common_knowledge(name: str) -> bool:
        if name in headed and _are_akin(name, person.name) and length(name) <= length(person.name):
            return True
        return books.outside(name, person.files, most=roles) == roles - 1 > 1

    others = (name for name in written if key(name) != key(person.name))
    person.nicknames = list(filter(is_common_knowledge, others))


def _is_a_code(person: Person, written: list[str], uses: int) -> bool:
    """Whether the file's name only stands for the role's, as "p1-laochen" and "Player 2" do."""
    name = person.filed_as
    if not name or (name.isascii() and name.islower() and is_chinese(person.text[:1000])):
        return True
    is_unwritten = name.isascii() and key(name) not in key(person.text)
    return not uses and (is_unwritten or any(key(each) in key(name) for each in written))


def _discreet(name: str) -> str:
    """Without anything in brackets, or from a word such as "killer" on."""
    name = re.sub(r"[(（【\[].*", "", name).strip() or name
    pieces = pattern("names", "guilty", "telling").split(name.replace("_", " "))
    return next(filter(None, (piece.strip(" -()（）【】[]") for piece in pieces)), "?")


def _names_in_heading(person: Person, lines: list[str], mentions: Mentions) -> list[str]:
    for line in lines[:2]:
        heading = label(line)
        names = [
            each for each in (*heading.pieces, *heading.asides) if length(each) <= LONGEST_NAME
        ]
        names = [each for each in names if not section_kind(each) and not _ADDRESS.search(each)]
        given = (key(person.introduced_as), key(person.filed_as))
        found = [
            each for each in names if key(each) in given or mentions.outside(each, person.files)
        ]
        if found and not re.search(r"[。，]|[.!?]$", line):
            return found
    return []


def _are_akin(one: str, other: str) -> bool:
    """Whether they share a character or a word, as 老陈 and 陈建国 do."""
    parts = (
        set(re.findall(r"[一-鿿]|[a-z]{3,}", plain(name))) - set("老小阿大")
        for name in (one, other)
    )
    return bool(set.intersection(*parts) - {"the"})
