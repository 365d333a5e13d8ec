"""Which sections of a file are chains. Authors nest and head them in many ways."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rules.audits import chain_reading
from rules.audits.document import Chain
from rules.audits.headings import part_of, read_chain_heading
from rules.audits.inline import unescape
from rules.audits.outline import Piece, Section, take_text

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
    def own(self) -> list[Piece]:
        """Its pieces, and those under such headings as 权威描述."""
        pieces = list(self.section.pieces)
        for child in self.children:
            if child.part in _PARTS_OF_A_CHAIN:
                pieces += [child.section.heading, *child.own]
        return pieces

    @cached_property
    def has_layers(self) -> bool:
        return chain_reading.has_layers(self.own)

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
        said = chain_reading.has_card_text(self.own), chain_reading.has_verdict(self.own)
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
    elif cells := chain_reading.take_layer_tables(candidate.section.pieces):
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
        text = chain_reading.take_card_text(candidate.own)
        shared = replace(shared, card_key=candidate.name.card_key, text=text)
    if all(piece.taken or piece.kind == "rule" for piece in candidate.own):
        take_text([section.heading, *candidate.own])
    return shared


def _chain_and_its_own(candidate: _Candidate, shared: Chain) -> Iterator[Chain]:
    for each in candidate.inner:
        if each.name.announced or (each.name.card_key and each.holds_layers):
            yield from _chain_and_its_own(each, shared)
    pieces = [piece for piece in candidate.section.contents() if not piece.taken]
    chain = chain_reading.read_chain(candidate.section.heading, pieces)
    if not chain.card_key:
        chain = replace(chain, card_key=shared.card_key, text=chain.text or shared.text)
    yield replace(chain, group=shared.group)
