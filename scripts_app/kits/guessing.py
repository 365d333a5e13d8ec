"""The best guess at what each of a kit's files is for. What is not understood goes to the DM."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.text.words import CHINESE, is_chinese, length
from scripts_app.kits import cards, cutting
from scripts_app.kits.blocks import COLON, SHORT, heading_of, section_end
from scripts_app.kits.casting import LONGEST_NAME, Person, cast_of, is_addressed
from scripts_app.kits.culprits import culprits
from scripts_app.kits.filing import Filed, filed, title_of
from scripts_app.kits.labels import STAGE, bare, key, label, pattern, section_kind
from scripts_app.kits.limits import MAX_ROLES
from scripts_app.kits.plan import MAX_STAGES, Kit, Part, Plan, Role, Use
from scripts_app.kits.reading import suffix_of

# Of one book saved in two forms, the earlier here is used.
PREFERRED = (".docx", ".doc", ".md", ".txt", ".pptx", ".pdf")


def guess(kit: Kit) -> Plan:
    """Raises Unreadable for more books than a script may have."""
    names, files = filed(kit)
    people = {f"p{number}": person for number, person in enumerate(cast_of(files), 1)}
    plan = Plan(cast=[_role(role_id, person) for role_id, person in people.items()])
    for role_id, person in people.items():
        plan.files.update(_own_files(role_id, person))
    if not plan.cast:
        _books_in_one_file(plan, files)
    rest = {each: _use_of(each, plan) for each in files if each.file.path not in plan.files}
    uses = set(rest.values())
    places = _places_in_names(each for each, use in rest.items() if use is Use.CLUE)
    for each, use in rest.items():
        parts = _clues(each, plan, places) if use is Use.CLUE else _parts(each, use, plan, uses)
        plan.files[each.file.path] = parts
    plan.files = {each.file.path: plan.files[each.file.path] for each in files}
    handbooks = [each for each, use in rest.items() if use is Use.HANDBOOK]
    firsts = [person.files[0] for person in people.values()]
    plan.title = title_of(names, handbooks, firsts)
    sample = "".join(each.text[:500] for each in files)
    is_han = is_chinese(sample) if length(sample) > 50 else CHINESE.search("".join(plan.files))
    plan.language = "zh-hans" if is_han else "en"
    plan.closed = _is_closed(names, files, plan)
    plan.culprits = _culprits(files, plan)
    return plan


def _role(role_id: str, person: Person) -> Role:
    is_optional = all(each.says("optional") for each in person.files)
    return Role(id=role_id, name=person.name, nicknames=person.nicknames, optional=is_optional)


def _stage(each: Filed) -> int:
    return min(each.stage or 1, MAX_STAGES)


def _own_files(role: str, person: Person) -> Iterator[tuple[str, list[Part]]]:
    """The use of each file that is filed under a role's name."""

    def preference(each: Filed) -> tuple[bool, bool, bool, int]:
        suffix = suffix_of(each.file.path)
        rank = PREFERRED.index(suffix) if suffix in PREFERRED else len(PREFERRED)
        return each.use is not Use.BOOK, each.file.form != "text", each.says("guilty"), rank

    taken: set[object] = set()
    for each in sorted(person.files, key=preference):
        part = _own_part(each, role, person)
        if part is None:
            continue
        if part.use is Use.BOOK and each.file.form != "picture":
            # One book, saved twice or in two forms.
            signs = {(each.stage, *_slot(each, person)), each.text.strip() or each.file.path}
            part = part if taken.isdisjoint(signs) else Part()
            taken |= signs
        is_cut = part.use is Use.BOOK and each.file.form == "text"
        yield each.file.path, cutting.book(each.file.blocks, part) if is_cut else [part]


def _own_part(each: Filed, role: str, person: Person) -> Part | None:
    """None for a file such as "Tom's clues", which is about the role and is not the book."""
    inner = each.labels[person.depths[each] + 1 :]
    is_picture = each.file.form == "picture"
    if any(name.says("solution") for name in inner):
        return Part(use=Use.SOLUTION)
    if any(name.says("dm", "handbook", "litter") and name.is_exact for name in inner):
        return Part()
    if is_picture and _is_portrait(each, person):
        return Part(use=Use.PORTRAIT, role=role)
    if is_picture and any(name.says("clues") for name in inner):
        return Part(use=Use.CLUE, role=role, round=_stage(each), title=_card_title(each))
    if len(person.files) > 1 and each.use is not Use.BOOK and not inner:
        is_far = person.is_in_books_folder and not each.stage
        if each.use is not None or is_far:
            return None
    return Part(use=Use.BOOK, role=role, act=_stage(each))


def _slot(each: Filed, person: Person) -> Iterator[object]:
    """What tells this file from the role's others, other than the form that it is saved in."""
    depth = person.depths[each]
    name = each.labels[depth]
    yield from (piece for piece in (*name.pieces, *name.asides) if piece != person.filed_as)
    yield from sorted(name.kinds - {"version", "guilty", "telling", "books"})
    yield from re.findall(r"[0-9]+(?=[页\s]*$)", each.steps[depth])
    yield from each.steps[depth + 1 :]


def _is_portrait(each: Filed, person: Person) -> bool:
    name = each.labels[-1]
    if name.says("portrait"):
        return True
    is_named = name.pieces == (person.filed_as,) and not re.search(r"[0-9]\W*$", each.steps[-1])
    is_plain = not name.asides and not name.stage and name.kinds <= {"books"}
    return is_named and is_plain and not each.file.paper and len(person.files) > 1


def _books_in_one_file(plan: Plan, files: list[Filed]) -> None:
    """One document with a heading for each role, whom the others' sections speak of."""
    for each in (each for each in files if each.use in (Use.BOOK, None)):
        blocks = each.file.blocks
        for level in sorted({block.level for block in blocks} - {0, SHORT}):
            books = {}
            starts = [index for index, block in enumerate(blocks) if block.level == level]
            for start in starts if len(starts) <= MAX_ROLES else ():
                end = section_end(blocks, start)
                text = "\n".join(block.text for block in blocks[start:end])
                name = (label(heading_of(blocks[start])).pieces or ("",))[0]
                is_name = 0 < length(name) <= LONGEST_NAME and not section_kind(name)
                if is_name and is_addressed(text) and each.text.count(name) > text.count(name):
                    books[name] = (start, end)
            if len(books) > 1:
                parts = [Part()]
                for number, (name, (start, end)) in enumerate(books.items(), 1):
                    plan.cast.append(Role(id=f"p{number}", name=name))
                    cut = cutting.book(blocks[start:end], Part(use=Use.BOOK, role=f"p{number}"))
                    parts += [part.model_copy(update={"start": part.start + start}) for part in cut]
                    parts.append(Part(start=end))
                plan.files[each.file.path] = cutting.tidied(parts, len(blocks))
                return


def _role_named(each: Filed, plan: Plan, step: int = -1) -> str:
    pieces = {key(piece) for piece in each.labels[step].pieces}
    named = (r.id for r in plan.cast if pieces & {key(name) for name in (r.name, *r.nicknames)})
    return next(named, "")


def _speaks_of_roles(text: str, plan: Plan) -> int:
    return sum(role.name in text for role in plan.cast)


def _use_of(each: Filed, plan: Plan) -> Use:
    """Of a file that is nobody's book."""
    file, use = each.file, each.use
    if file.form == "sound":
        return Use.SOUND
    if not file.blocks:
        return Use.DM if file.fault and use is not Use.LITTER else Use.LITTER
    if use is Use.LITTER:
        # A README may be all the handbook there is, and an "advert" may be a prop.
        is_of_the_story = _speaks_of_roles(each.text, plan) > 0
        return Use.DM if is_of_the_story else use
    is_picture = file.form == "picture"
    if is_picture and use in (None, Use.BOOK, Use.PORTRAIT, Use.PUBLIC, Use.COVER):
        is_plain = not each.says("guilty", "telling", "hidden") and not each.labels[-1].asides
        is_likeness = use is Use.PORTRAIT or (
            not file.paper
            and use is not Use.PUBLIC
            and all(name.is_exact for name in each.labels[:-1])
        )
        if is_likeness and is_plain and not each.stage and _role_named(each, plan):
            return Use.PORTRAIT
    if use is None and each.stage and len(each.steps) > 1 and not is_addressed(each.text):
        return Use.CLUE if is_picture and not file.paper else Use.DM
    if use in (None, Use.BOOK):
        use = _use_by_heading(each)
    if use in (Use.PUBLIC, Use.MAP, Use.COVER):
        return _if_safe(each, use, plan)
    return Use.DM if use is Use.PORTRAIT else use


def _use_by_heading(each: Filed) -> Use:
    """Only for a use that shows nothing until the DM says so."""
    first = each.text.strip().partition("\n")[0]
    name = label(first if length(first) <= 2 * LONGEST_NAME else "")
    if name.says("handbook"):
        return Use.HANDBOOK
    if name.leads_with("solution"):
        return Use.SOLUTION
    return Use.CLUE if name.is_exact and name.says("clues") and not name.says("dm") else Use.DM


def _if_safe(each: Filed, use: Use, plan: Plan) -> Use:
    """A name is evidence that a file is public, until the file itself says otherwise."""
    if each.stage > 1 or not (each.labels[-1].is_exact or use is Use.MAP or each.says("open")):
        return Use.DM
    # One role's "public information" may only be what that role is free to tell.
    if _speaks_of_roles(each.steps[-1], plan) and (
        use is not Use.PUBLIC or is_addressed(each.text)
    ):
        return Use.DM
    shown = cutting.public(each.file.blocks)
    end = shown[1].start if len(shown) > 1 else None
    text = "\n".join(bare(block.text) for block in each.file.blocks[:end])
    if pattern("names", "sealed").search(text) or culprits(plan.cast, text, {}, set()):
        return Use.DM
    return Use.PUBLIC if each.file.form == "text" else use


def _parts(each: Filed, use: Use, plan: Plan, uses: set[Use]) -> list[Part]:
    blocks = each.file.blocks
    if use is Use.HANDBOOK:
        return cutting.handbook(
            blocks, take_solution=Use.SOLUTION not in uses, take_clues=Use.CLUE not in uses
        )
    if use is Use.PUBLIC:
        return cutting.public(blocks)
    return [Part(use=use, role=_role_named(each, plan) if use is Use.PORTRAIT else "")]


def _card_title(each: Filed) -> str:
    """Without what is in brackets, which is often the author's note on what the clue means."""
    name = each.labels[-1]
    pieces = [piece for piece in name.pieces if not label(piece).says("guilty", "telling")]
    # The pieces have lost their numbers, which "Room 302" needs.
    whole = (
        re.sub(r"^[0-9]{1,3}[ _.、-]+|[(（【\[].*?[)）】\]]", "", each.steps[-1])
        .replace("_", " ")
        .strip()
    )
    return whole if pieces and not name.kinds and not name.stage else " ".join(pieces)


def _places_in_names(files: Iterable[Filed]) -> set[str]:
    """What several clues' names begin with, as 书房 does in 书房1 and 书房-手帕."""
    stems = {each.steps: each.labels[-1].pieces for each in files}
    counts = Counter((steps[:-1], pieces[0]) for steps, pieces in stems.items() if pieces)
    repeated = [pair for pair, count in counts.items() if count > 1]
    folders = {folder for folder, _piece in repeated}
    # Beside those, 厨房3 is a place with one clue.
    return {piece for _folder, piece in repeated} | {
        pieces[0]
        for steps, pieces in stems.items()
        if len(pieces) == 1 and steps[:-1] in folders and re.search(r"[^0-9][0-9]{1,2}$", steps[-1])
    }


def _clues(each: Filed, plan: Plan, known_places: set[str]) -> list[Part]:
    blocks, name = each.file.blocks, each.labels[-1]
    start = next((n for n, step in enumerate(each.labels) if step.says("clues") or step.stage), 0)
    # The nearest folder above may be the place too, as in "Study/Clue 1".
    folders = each.steps[max(start - 1, 0) if start == len(each.steps) - 1 else start : -1]
    places = [place for step in folders if (place := cards.place_in(step))]
    like = Part(use=Use.CLUE, round=_stage(each), place=places[-1] if places else "")
    is_numbered = re.search(r"[0-9一二三四五六七八九十]\W*$", STAGE.sub("", each.steps[-1]))
    is_set = name.says("clues") or (name.is_exact and bool(name.stage or name.says("open")))
    is_set = is_set and not is_numbered
    # A file named for a role lists what is found on them.
    starts = cards.card_starts(blocks, is_set=is_set or bool(_role_named(each, plan)))
    if each.file.form == "text" and len(starts) < 2 and is_set and len(blocks) > 1:
        starts = starts if starts and blocks[min(starts)].level else cards.paragraph_starts(blocks)
    if name.pieces and not like.place:
        is_place = len(starts) > 1 or is_set or name.pieces[0] in known_places
        like.place = cards.place_in(name.pieces[0]) if is_place else ""
    if each.says("own"):
        holders = (_role_named(each, plan, step) for step in range(len(each.steps)))
        like.role = next(filter(None, holders), "")
    is_open = each.says("open") or bool(like.role) or (each.says("hidden") and name.is_exact)
    if len(starts) > 1:
        return cards.cards(blocks, starts, like, is_open)
    is_headed = 0 < blocks[0].level < COLON and len(blocks) > 1 and label(blocks[0].text).pieces
    like.title = "" if is_headed else _card_title(each)
    return cards.one_card(blocks, like, is_open)


def _is_closed(names: Sequence[str], files: list[Filed], plan: Plan) -> bool:
    """Only pages are ever held back by it, so it is not set for a kit of text books."""
    pages = [
        block
        for each in files
        for part, blocks in plan.pieces(each.file)
        for block in blocks
        if part.use is Use.BOOK and block.kind == "page"
    ]
    is_named = any(pattern("text", "closed").search(name) for name in names)
    is_said = any(cutting.is_stop(page) or cutting.act_named(page) > 1 for page in pages)
    return bool(pages) and (is_named or is_said)


def _culprits(files: list[Filed], plan: Plan) -> list[str]:
    told: list[str] = []
    books: dict[str, list[str]] = {role.id: [] for role in plan.cast}
    marked = set()
    for each in files:
        for part, blocks in plan.pieces(each.file):
            lines = (bare(block.text) for block in blocks)
            if part.use in (Use.SOLUTION, Use.HANDBOOK):
                told += lines
            elif part.use is Use.BOOK:
                books[part.role] += lines
                marked |= {part.role} if each.says("guilty") else set()
    texts = {role: "\n".join(lines) for role, lines in books.items()}
    return culprits(plan.cast, "\n".join(told), texts, marked)
