"""Finding the sections of a file that are chains, and reading each.

Authors nest and head them in many ways.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Final

from rules.audits.document import Cell, Chain, Mark, ScenarioText
from rules.audits.markdown.headings import part_of, read_chain_heading
from rules.audits.markdown.inline import unescape
from rules.audits.markdown.marks import WORDS, has_symbol, leading_mark, read_status
from rules.audits.markdown.outline import Fragment, Section, take_all, take_text
from rules.audits.markdown.tables import MarkdownTable, tables_in
from rules.audits.summary import outcome
from rules.audits.vocabulary import folded, layer_name, standard_layer

_PARTS_OF_A_CHAIN = ("text", "steps", "matrix", "verdict")
_A_CHECK = re.compile("检查|一致性|验证|覆盖")
_PARTS_THAT_DISCUSS_CHAINS = ("summary", "findings", "notes", "appendix")


class _Candidate:
    def __init__(self, section: Section, parent: "_Candidate | None" = None) -> None:
        self.section, self.parent = section, parent
        self.name = read_chain_heading(section.title)
        # A card may itself be called 防御矩阵.
        is_card = self.name.announced or (self.name.number and "_" in self.name.card_key)
        self.part = None if is_card else part_of(section.title)
        self.children = [_Candidate(child, self) for child in section.children]

    def within(self, *parts: str) -> bool:
        return self.parent is not None and (self.parent.part in parts or self.parent.within(*parts))

    @property
    def is_named(self) -> bool:
        return self.part is None and self.name.names_a_chain

    @cached_property
    def own(self) -> list[Fragment]:
        """Its pieces, and those under such headings as 权威描述."""
        pieces = list(self.section.pieces)
        for child in self.children:
            if child.part in _PARTS_OF_A_CHAIN:
                pieces += [child.section.heading, *child.own]
        return pieces

    @cached_property
    def has_layers(self) -> bool:
        return has_layers(self.own)

    @cached_property
    def holds_layers(self) -> bool:
        return self.has_layers or any(child.holds_layers for child in self.children)

    @cached_property
    def inner(self) -> list["_Candidate"]:
        """The nearest chains under it."""
        return [each for c in self.children for each in ([c] if c.is_chain else c.inner)]

    @cached_property
    def is_chain(self) -> bool:
        if self.part or self.section.heading.taken:
            return False
        if self.within(*_PARTS_THAT_DISCUSS_CHAINS):
            return self.is_named and self.has_layers
        if self.has_layers:
            return True
        if self.inner:
            # A card with a matrix for each of several chains is their group.
            is_split = sum(each.holds_layers for each in self.inner) > 1
            has_named = any(each.name.card_key or each.name.announced for each in self.inner)
            return self.is_named and not is_split and not has_named
        if self.name.announced:
            return True
        said = has_card_text(self.own), has_verdict(self.own)
        is_expected = self.name.card_key or (self.name.number and self.within("matrix"))
        return any(said) if is_expected else all(said)

    @property
    def is_unfilled_chain(self) -> bool:
        """Numbered, and with a card's id, among chains: such as one that says "see above"."""
        return (
            self.is_named
            and bool(self.name.number and self.name.card_key)
            and not self.inner
            and not _A_CHECK.search(self.section.title)
            and self.parent is not None
            and self.parent.has_chain_children
            and not self.parent.is_chain
        )

    @cached_property
    def has_chain_children(self) -> bool:
        return any(child.is_chain for child in self.children)


def take_chains(root: Section) -> list[Chain]:
    chains = sorted(_under(_Candidate(root), Chain("")), key=lambda chain: chain.line or 0)
    return [
        replace(chain, number=chain.number or str(place))
        for place, chain in enumerate(chains, start=1)
    ]


def _under(candidate: _Candidate, shared: Chain) -> Iterator[Chain]:
    """`shared` holds what the headings above say of every chain below."""
    if candidate.is_chain or candidate.is_unfilled_chain:
        yield from _chain_and_its_own(candidate, shared)
        return
    heading = candidate.section.heading
    if candidate.inner and candidate.part is None and heading.level > 1 and not heading.taken:
        shared = _group(candidate, shared)
    elif cells := take_layer_tables(candidate.section.pieces):
        # Marks under no chain's heading must still count.
        yield Chain("", title=unescape(heading.text), cells=cells, line=cells[0].line)
    for child in candidate.children:
        yield from _under(child, shared)


def _group(candidate: _Candidate, shared: Chain) -> Chain:
    section = candidate.section
    shared = replace(
        shared, group=" / ".join(filter(None, [shared.group, unescape(section.title)]))
    )
    if candidate.name.card_key:
        text = take_card_text(candidate.own)
        shared = replace(shared, card_key=candidate.name.card_key, text=text)
    if all(piece.taken or piece.kind == "rule" for piece in candidate.own):
        take_text([section.heading, *candidate.own])
    return shared


def _chain_and_its_own(candidate: _Candidate, shared: Chain) -> Iterator[Chain]:
    for each in candidate.inner:
        if each.name.announced or (each.name.card_key and each.holds_layers):
            yield from _chain_and_its_own(each, shared)
    pieces = [piece for piece in candidate.section.contents() if not piece.taken]
    chain = read_chain(candidate.section.heading, pieces)
    if not chain.card_key:
        chain = replace(chain, card_key=shared.card_key, text=chain.text or shared.text)
    yield replace(chain, group=shared.group)


_TEXT_LABEL: Final = re.compile(
    r"(?:权威描述|权威文本|卡牌描述|卡牌文本|描述$|i18n(?:描述|文本)?|authoritativetext|cardtext)(.*)"
)
_LAYER_THEN_MARK: Final = re.compile(r"[-*+] +\**([\w ]{1,8}层)\** +([✅⚠❌📝].*)", re.S)
_LEVEL_OF_NOTES: Final = 5
_QUOTES: Final = {"「": "」", "『": "』", "“": "”", '"': '"', "＂": "＂"}


def read_chain(heading: Fragment, pieces: Sequence[Fragment]) -> Chain:
    name = read_chain_heading(heading.text)
    heading.taken = True
    scenarios = [piece for piece in pieces if piece.kind == "scenario"]
    take_all(scenarios)
    cells = take_layer_tables(pieces) or _take_layer_lines(pieces)
    text = take_card_text(pieces)
    verdict, verdict_note = _take_verdict(pieces)
    _drop_emptied_headings(pieces)
    _sink_headings(pieces)
    return Chain(
        number=name.number,
        card_key=name.card_key,
        title=name.title,
        text=text,
        cells=cells,
        verdict=verdict,
        verdict_note=verdict_note,
        notes=take_text(pieces),
        scenarios=tuple(ScenarioText(each.text, each.line) for each in scenarios),
        line=heading.line,
    )


def has_layers(pieces: Sequence[Fragment]) -> bool:
    return any(map(_layer_columns, tables_in(pieces))) or any(map(_layer_line, pieces))


def has_card_text(pieces: Sequence[Fragment]) -> bool:
    return any(_text_line(piece) or _opens(piece, "text") for piece in pieces)


def has_verdict(pieces: Sequence[Fragment]) -> bool:
    return any(_verdicts(pieces))


def take_layer_tables(pieces: Iterable[Fragment]) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for table in tables_in(pieces):
        if columns := _layer_columns(table):
            cells += _cells_of(table, *columns)
            table.take()
    return tuple(cells)


def take_card_text(pieces: Sequence[Fragment]) -> str:
    for index, piece in enumerate(pieces):
        if piece.taken:
            continue
        if _opens(piece, "text"):
            piece.taken = True
            return _take_quotation(pieces[index + 1 :], one_block=False)
        if found := _text_line(piece):
            qualifier, value = found
            # A label that says more than "the text" stays among the notes as well.
            piece.taken = not qualifier
            return (
                unquoted(value) if value else _take_quotation(pieces[index + 1 :], one_block=True)
            )
    return ""


def unquoted(text: str) -> str:
    text = text.strip()
    closing = _QUOTES.get(text[:1])
    inner = text[1:-1]
    if closing and len(text) > 1 and text.endswith(closing):
        # 「a」 and 「b」 opens and ends with a quote, but is two quotations.
        is_one = closing not in inner or -1 < inner.find(text[0]) < inner.find(closing)
        text = inner if is_one else text
    return unescape(text)


def read_verdict(text: str) -> tuple[Mark, str] | None:
    found = leading_mark(text)
    if found is None or found[0] == Mark.NOT_APPLICABLE:
        return None
    mark, rest = found
    return mark, unescape(re.sub(rf"^(?:{WORDS[mark]}(?!\w))?\s*+[—–]*+", "", rest))


def _layer_columns(table: MarkdownTable) -> tuple[int, list[int]] | None:
    """The columns of the layers' names and of their marks, if this is a table of layers."""
    if len(table.header) < 2 or table.column("优先级|严重|priority") is not None:
        return None
    rows = [table.cells(row) for row in table.rows]
    layer = table.column("^(层|层级|层次|层面|链路层?|检查层|layers?)$")
    if layer is None:
        if 2 * sum(standard_layer(row[0]) is not None for row in rows) <= len(rows):
            return None
        layer = 0
    status = table.column("^(状态|结果|结论|判定|status|mark|result)$", besides=[layer])
    marked = [
        index
        for index in range(layer + 1, len(table.header))
        if 2 * sum(leading_mark(row[index]) is not None for row in rows) > len(rows)
    ]
    statuses = marked if status is None else [status]
    return (layer, statuses) if statuses else None


def _cells_of(table: MarkdownTable, layer: int, statuses: list[int]) -> Iterator[Cell]:
    others = [
        index
        for index, heading in enumerate(table.header)
        if index not in (layer, *statuses) and folded(heading) not in ("#", "序号")
    ]
    name = ""
    for row in table.rows:
        cells = table.cells(row, others[-1] if others else statuses[-1])
        # An empty first cell carries on the layer above.
        name = layer_name(unescape(cells[layer])) or name or "?"
        evidence = "\n".join(unescape(cells[index]) for index in others if cells[index])
        for status in statuses:
            mark, remark = read_status(cells[status])
            which = f"（{table.header[status]}）" if len(statuses) > 1 else ""
            yield Cell(name, mark, evidence, which + unescape(remark), row.line)


def _layer_line(piece: Fragment) -> Cell | None:
    """As in `- 执行层: ✅ evidence`."""
    label, value = piece.labelled() or ("", "")
    if piece.kind == "line" and (unlabelled := _LAYER_THEN_MARK.match(piece.text)):
        label, value = (label, value) if label.endswith("层") else unlabelled.groups()
    is_standard = standard_layer(label) is not None
    if not (is_standard or label.endswith("层")):
        return None
    if found := leading_mark(value):
        return Cell(layer_name(label), found[0], unescape(found[1]), line=piece.line)
    if is_standard and label.endswith("层") and has_symbol(value):
        return Cell(layer_name(label), read_status(value)[0], unescape(value), line=piece.line)
    return None


def _take_layer_lines(pieces: Iterable[Fragment]) -> tuple[Cell, ...]:
    found = {piece: cell for piece in pieces if (cell := _layer_line(piece))}
    take_all(found)
    return tuple(found.values())


def _text_line(piece: Fragment) -> tuple[str, str] | None:
    label, value = piece.labelled() or ("", "")
    found = _TEXT_LABEL.fullmatch(folded(label))
    return (found[1], value) if found and not found[1].startswith("层") else None


def _take_quotation(pieces: Iterable[Fragment], one_block: bool) -> str:
    lines = []
    for piece in pieces:
        if piece.kind != "line" or piece.taken or _verdict_line(piece):
            break
        piece.taken = True
        lines.append(piece.text.removeprefix(">").strip())
        if one_block and piece.source.endswith("\n\n"):
            break
    return unquoted("\n".join(lines))


def _verdict_line(piece: Fragment) -> tuple[Mark, str] | None:
    label, value = piece.labelled() or ("", "")
    is_verdict = part_of(label) == "verdict" or folded(label) in ("审查结果", "审计结果")
    return read_verdict(value) if is_verdict else None


def _verdicts(pieces: Iterable[Fragment]) -> Iterator[tuple[Fragment, Mark, str]]:
    under_heading = False
    for piece in pieces:
        found = _verdict_line(piece)
        if under_heading and piece.kind == "line" and not found:
            found = read_verdict(piece.text)
        if found:
            yield piece, *found
        under_heading = _opens(piece, "verdict")


def _take_verdict(pieces: Iterable[Fragment]) -> tuple[Mark | None, str]:
    for piece, mark, note in _verdicts(pieces):
        piece.taken = True
        return None if mark == Mark.UNREVIEWED else outcome(mark, ()), note
    return None, ""


def _drop_emptied_headings(pieces: Sequence[Fragment]) -> None:
    for piece, following in pairwise(pieces):
        if following.taken and (_opens(piece, "matrix") or _opens(piece, "verdict")):
            piece.taken = True


def _sink_headings(pieces: Iterable[Fragment]) -> None:
    """So that they stay inside the chain when it is written under the form's own headings."""
    headings = [piece for piece in pieces if piece.kind == "heading" and not piece.taken]
    drop = _LEVEL_OF_NOTES - min((piece.level for piece in headings), default=_LEVEL_OF_NOTES)
    if drop <= 0:
        return
    for piece in headings:
        line_ends = "\n" * piece.source.count("\n")
        piece.source = f"{'#' * min(piece.level + drop, 6)} {piece.text}{line_ends}"


def _opens(piece: Fragment, part: str) -> bool:
    return piece.kind == "heading" and part_of(piece.text) == part
