"""Where a document splits into clue cards, and what of each card the players may see."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.text.normalising import narrowed
from rules.text.words import length
from scripts_app.kits.blocks import (
    BULLET,
    COLON,
    NUMBERED,
    SHORT,
    STYLED,
    heading_of,
    section_end,
    text_of,
)
from scripts_app.kits.labels import (
    NUMERAL,
    any_of,
    bare,
    column_kind,
    label,
    number,
    stage_in,
    word_list,
)
from scripts_app.kits.plan import MAX_STAGES, Block, Part, Use

LONGEST_TITLE, LONGEST_PLACE = 24, 6
# A table with no more rows than this, among others like it, is one card.
CARD_ROWS = 4

_MARK = re.compile(
    rf"[【\[(（]?(?:(?:线索|線索|证据|物证|道具)卡?|(?:clue|evidence|item|exhibit|card)\b)"
    r" ?(?:#|no\.)? ?"
    rf"(?:[a-z]?(?:{NUMERAL})(?:[-.][0-9]+)?|(?-i:[A-Z])(?![a-z]))(?![0-9])[】\])）]?[\s:：·.、—–|-]*",
    re.IGNORECASE,
)
_CLOSERS = {"【": "】", "[": "]", "(": ")", "（": "）"}
_NOTE_WORDS = any_of(word_list("text", "note"))
_NOTE = re.compile(
    rf"(?:^|(?<=[\s。.！!？?；;”」])|(?=[(（【\[]))(?:[-*>] )?[(（【\[]?(?:\*\*)?"
    rf"{_NOTE_WORDS}(?: ?[(（][^()（）\n]{{0,20}}[)）])?(?:\*\*)? ?[:：】\]]",
    re.IGNORECASE,
)
_LEAD = re.compile(r"\*\*(.{1,40}?)\*\*|[【\[](.{1,30}?)[】\]]|([^，,。.:：]{1,40})[:：](?![0-9])")


@dataclass(frozen=True, slots=True)
class _Scope:
    """What a heading says of the cards under it."""

    end: int
    round: int
    place: str
    is_open: bool
    # Among headings that all look the same, a round lasts until the next round's heading.
    is_flat: bool = False
    is_staged: bool = False


def cards(blocks: Sequence[Block], starts: set[int], like: Part, is_open: bool) -> list[Part]:
    """The document's parts. `like` has the round and place of a card that gives none."""
    parts: list[Part] = []
    scopes = [_Scope(len(blocks), like.round, like.place, is_open)]
    index, order = 0, [*sorted(starts), len(blocks)]
    following = dict(pairwise(order))
    header: list[str] = []
    while index < len(blocks):
        while scopes[-1].end <= index:
            scopes.pop()
        block, end = blocks[index], index + 1
        header = _columns(block) if block.opens else header
        if index in starts:
            end = _card_end(blocks, index, following[index])
            parts += _card(blocks, index, end, like, scopes[-1], header)
        elif _columns(block):
            parts.append(Part(start=index, use=Use.LITTER))
        elif block.level:
            _enter(scopes, blocks, index)
            is_said = scopes[-1].place == heading_of(block) or label(block.text).is_exact
            # What such a heading says goes on each card under it.
            use = Use.LITTER if is_said and not block.pictures else Use.DM
            parts.append(Part(start=index, use=use))
        else:
            parts.append(Part(start=index, use=Use.DM))
        index = end
    pairs = zip([None, *parts], parts, strict=False)
    return [
        part for last, part in pairs if part.use is Use.CLUE or not last or last.use != part.use
    ]


def one_card(blocks: Sequence[Block], like: Part, is_open: bool) -> list[Part]:
    scope = _Scope(len(blocks), like.round, like.place, is_open)
    return list(_card(blocks, 0, len(blocks), like, scope, []))


def paragraph_starts(blocks: Sequence[Block]) -> set[int]:
    """For a file that is said to hold clues, and shows no other sign of where each begins."""
    body = [i for i, block in enumerate(blocks) if not _is_label(block) and not is_note(block)]
    starts = [index for index in body if not blocks[index].joined]
    return set(starts if len(starts) > 1 else body)


def card_starts(blocks: Sequence[Block], *, is_set: bool = True) -> set[int]:
    """The first block of each card, by the surest sign that the document has.

    Unless it `is_set` of cards, it may be one card, with a list or a table on it.
    """
    if blocks and blocks[0].kind == "page":
        return set(range(len(blocks)))
    lines = ((index, _bare_line(block)) for index, block in enumerate(blocks))
    marked = {index for index, line in lines if _MARK.match(line) and not blocks[index].cells}
    if len(marked) > 1:
        return marked
    headed, broken = _headed(blocks), _broken(blocks)
    is_numbered = (each.kind == "item" and not each.text.startswith("-") for each in blocks)
    if not is_set and not all(is_numbered):
        return max({index for index in headed if blocks[index].level < COLON}, broken, key=len)
    tabled = _tabled(blocks)
    if len(tabled) > max(len(headed), len(broken), 1) or (tabled and not headed and not broken):
        return tabled
    is_styled = all(blocks[index].level < COLON for index in headed)
    if broken and (len(broken) > len(headed) or not is_styled):
        return broken
    return _listed(blocks, headed) or headed


def _bare_line(block: Block) -> str:
    text = bare(block.text[:200])
    return BULLET.sub("", text, count=1) if BULLET.match(text) else text


def _unmarked(line: str) -> str:
    """The line after its number. 【线索1 茶杯】 leaves 【茶杯】, and not half of its brackets."""
    if not (mark := _MARK.match(line)):
        return line
    rest, closer = line[mark.end() :], _CLOSERS.get(line[0])
    if closer and closer not in mark[0] and closer in rest:
        return "【" + rest.replace(closer, "】", 1)
    return rest


def _is_label(block: Block) -> bool:
    """Such as "Round 2" or "Public clues", which stands over cards and is none."""
    name = label(block.text)
    if not block.level or _MARK.match(_bare_line(block)):
        return False
    is_round = bool(name.stage) and (block.level < SHORT or not name.pieces)
    return is_round or (name.leads_with("clues", "open") and not name.pieces)


def is_note(block: Block) -> bool:
    if block.level and re.fullmatch(_NOTE_WORDS, heading_of(block), re.IGNORECASE):
        return True
    return bool(_NOTE.match(block.text)) or (
        bool(block.level) and label(block.text).leads_with("dm")
    )


def _headed(blocks: Sequence[Block]) -> set[int]:
    """The headings that are over one card each, and not over several."""
    usable = [i for i, block in enumerate(blocks) if block.level and not is_note(block)]
    strong = [i for i in usable if blocks[i].level < COLON and not _is_label(blocks[i])]
    # A short line is a title only if it stands apart, with text straight after it.
    weak = (
        i
        for i in usable
        if blocks[i].level == COLON
        or (
            not blocks[i].joined
            and i + 1 < len(blocks)
            and blocks[i + 1].level in (0, SHORT)
            and (not blocks[i + 1].level or blocks[i + 1].joined)
        )
    )
    headings = strong if len(strong) > 1 else sorted({*strong, *weak})
    is_heading = set(headings)
    starts, covered = set(), 0
    for index in headings:
        if index < covered or _is_label(blocks[index]):
            continue
        end = section_end(blocks, index)
        inner = [i for i in range(index + 1, end) if i in is_heading]
        is_title = index == 0 and end == len(blocks) and len(inner) > 1
        is_over_cards = inner and (inner[0] == index + 1 or blocks[inner[0]].level <= STYLED)
        is_empty = end == index + 1 and not blocks[index].pictures and blocks[index].level < SHORT
        if not (is_title or is_over_cards or is_empty):
            starts.add(index)
            covered = end
    return starts


def _listed(blocks: Sequence[Block], headed: set[int]) -> set[int]:
    """List items or titled lines, where no heading has anything else under it."""
    lines = {i for i, block in enumerate(blocks) if not block.level and not is_note(block)}
    items = {i for i in lines if blocks[i].kind == "item" or _lead(blocks[i])}
    items -= {i for i in items if column_kind(_lead(blocks[i]))}
    first = min(items | headed, default=0)
    is_all = all(i in items for i in lines if i > first)
    if not headed:
        return items if len(items) > 1 and len(items) >= len(lines) / 2 else set()
    return items if is_all and len(items) > len(headed) else set()


def _tabled(blocks: Sequence[Block]) -> set[int]:
    tables: list[list[int]] = []
    for index, block in enumerate(blocks):
        if block.kind == "row":
            tables += [[]] if block.opens or not tables else []
            tables[-1].append(index)
    starts = set()
    for rows in tables:
        if _columns(blocks[rows[0]]):
            starts.update(rows[1:])
        elif len(tables) > 1 and len(rows) <= CARD_ROWS:
            starts.add(rows[0])
        else:
            starts.update(rows)
    return starts


def _broken(blocks: Sequence[Block]) -> set[int]:
    """The first block of each slide or cell, or after each rule."""
    breaks = [i for i, block in enumerate(blocks) if not i or (block.opens and block.kind != "row")]
    starts = set()
    for start, end in zip(breaks, [*breaks[1:], len(blocks)], strict=True):
        body = [
            i for i in range(start, end) if not _is_label(blocks[i]) and blocks[i].kind != "aside"
        ]
        if body and not (
            len(body) == 1 and 0 < blocks[body[0]].level <= STYLED and not blocks[body[0]].pictures
        ):
            starts.add(body[0])
    return starts if len(breaks) > 1 and len(starts) > 1 else set()


def _columns(block: Block) -> list[str]:
    """What each column holds, if this is a table's header."""
    kinds = [column_kind(cell) for cell in block.cells]
    if kinds.count("text") > 1 and "title" not in kinds:
        # In "Clue | Description", the first names the card.
        first = kinds.index("text")
        kinds[first] = "title" if label(block.cells[first]).says("clues") else "text"
    return (
        kinds
        if block.opens and ("text" in kinds or "title" in kinds) and sum(map(bool, kinds)) > 1
        else []
    )


def _card_end(blocks: Sequence[Block], start: int, next_start: int) -> int:
    first = blocks[start]
    for index in range(start + 1, next_start):
        block = blocks[index]
        if is_note(block) or block.kind == "aside":
            continue
        outranks = 0 < block.level <= (first.level if 0 < first.level < SHORT else NUMBERED)
        # A heading just before the next card, such as the name of a place, is not of this one.
        is_place = block.level < SHORT or (length(block.text) <= LONGEST_PLACE and not block.joined)
        has_body = index > start + bool(first.level)
        leads_on = block.level and is_place and has_body and index + 1 == next_start < len(blocks)
        if outranks or (leads_on and not blocks[next_start].opens) or _is_label(block):
            return index
        if _columns(block):
            return index
        if first.kind == "row" and block.kind != "row":
            return index
    return next_start


def _enter(scopes: list[_Scope], blocks: Sequence[Block], index: int) -> None:
    block = blocks[index]
    name, end = label(block.text), section_end(blocks, index)
    if _is_label(block):
        while scopes[-1].is_flat and (name.stage or not scopes[-1].is_staged):
            scopes.pop()
    outer = scopes[-1]
    is_flat = block.level > STYLED or end == index + 1
    is_title = index == 0 and not name.stage and (end == len(blocks) or name.says("clues"))
    scope = _Scope(
        end=outer.end if is_flat else end,
        round=name.stage or outer.round,
        place=("" if is_title else place_in(heading_of(block))) or outer.place,
        is_open=outer.is_open or name.says("open"),
        is_flat=is_flat,
        is_staged=bool(name.stage),
    )
    scopes.append(scope)


def place_in(name: str) -> str:
    """书房 from 书房的线索, and nothing from "Round 2"."""
    pieces = label(name).pieces or label(name).asides
    words = any_of([*word_list("names", "clues"), *word_list("names", "open")])
    place = re.sub(
        rf"的?{words}卡?(?: (?:from|in|at)\b)?", " ", pieces[-1] if pieces else "", flags=re.I
    ).strip()
    return place if length(place) <= LONGEST_TITLE else ""


def _card(
    blocks: Sequence[Block], start: int, end: int, like: Part, scope: _Scope, header: list[str]
) -> Iterator[Part]:
    first = blocks[start]
    told = dict(zip(header, map(bare, first.cells), strict=False))
    for block in blocks[start:end]:
        name, _colon, value = narrowed(_bare_line(block)).partition(":")
        if value.strip() and column_kind(name) in ("place", "round"):
            told.setdefault(column_kind(name), value.strip(" .。"))
    title = told.get("title") or _title(first, is_tabled=bool(header))
    spelt = re.search(NUMERAL, told.get("round", ""))
    round_ = number(spelt[0]) if spelt else stage_in(title) or scope.round
    is_open = (
        scope.is_open or label(title).says("open") or label(told.get("place", "")).says("open")
    )
    place = "" if is_open else told.get("place") or scope.place
    update = {"start": start, "use": Use.CLUE, "title": like.title or title, "place": place}
    yield like.model_copy(update=update | {"round": min(max(round_, 1), MAX_STAGES)})
    body = range(start + 1, end)
    notes = [index for index in body if is_note(blocks[index])]
    if body and blocks[body[0]].kind == "quote":
        # Where the card itself is quoted, what follows is the author's comment on it.
        notes += [index for index in body if blocks[index].kind != "quote"]
    if notes:
        yield Part(start=min(notes), use=Use.CLUE_NOTE)


def _lead(block: Block) -> str:
    """The title at the start of a line: bold, in brackets, or before a colon."""
    text = BULLET.sub("", block.text, count=1) if BULLET.match(block.text) else block.text
    found = _LEAD.match(text)
    lead = next(filter(None, found.groups())).strip(" :：") if found else ""
    return lead if length(lead) <= LONGEST_TITLE and re.search(r"[^\W\d]", lead) else ""


def _title(block: Block, is_tabled: bool) -> str:
    if block.kind == "row":
        cells = (
            [] if is_tabled else [bare(cell) for cell in block.cells if re.search(r"[^\W\d]", cell)]
        )
        return cells[0] if cells and length(cells[0]) <= LONGEST_TITLE else ""
    if block.kind == "page":
        return ""
    line = _bare_line(block)
    mark, rest = _MARK.match(line), _unmarked(line)
    if block.level or (
        mark and length(rest) <= LONGEST_TITLE and not re.search("[。.，,:：]", rest)
    ):
        return heading_of(Block(text=rest))
    return _lead(Block(text=rest)) if mark else _lead(block)


def faces(title: str, blocks: Sequence[Block], header: Block | None) -> tuple[str, str]:
    """A card's text for its finder, and the notes in it that are for the DM.

    `header` is the first row of the table that the card is in.
    """
    columns = _columns(header) if header else []
    if columns and blocks and blocks[0].kind == "row":
        cells = list(zip(columns, header.cells if header else [], blocks[0].cells, strict=False))
        shown = [cell for kind, _name, cell in cells if kind == "text"]
        notes = [f"{bare(name)}: {cell}" for kind, name, cell in cells if cell and not kind]
        text, note = "\n".join(shown), "\n".join([*notes, text_of(blocks[1:])])
    else:
        line = _bare_line(blocks[0]) if blocks else ""
        is_title = heading_of(Block(text=_unmarked(line))) in (title, "")
        text, note = text_of(blocks[1:] if is_title else blocks), ""
        if BULLET.match(text) and "\n" not in text:
            text = BULLET.sub("", text, count=1)
    if found := _NOTE.search(text):
        text, note = text[: found.start()], f"{text[found.start() :]}\n{note}"
    return text.strip(), note.strip()
