"""Tables, read from their rows' source: the parser drops a row's excess cells."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Final

from markdown_it.rules_block.table import escapedSplit

from rules.audits.markdown.outline import Fragment, take_all
from rules.audits.vocabulary import folded

MAX_COLUMNS: Final = 30
_PIPES: Final = ("|", "｜")


@dataclass
class MarkdownTable:
    header: list[str]
    rows: list[Fragment] = field(default_factory=list)
    # The header, the dashes under it and any empty rows.
    frame: list[Fragment] = field(default_factory=list)

    def column(self, pattern: str, besides: Iterable[int | None] = ()) -> int | None:
        """The first whose folded heading has the pattern in it."""
        spoken_for = set(besides)
        for index, heading in enumerate(self.header):
            if index not in spoken_for and re.search(pattern, folded(heading)):
                return index
        return None

    def cells(self, row: Fragment, wide: int | None = None) -> list[str]:
        """One for each column. Pipes to spare belong to code spans, or else to column `wide`.

        That is the last unless given. It also takes words typed after the row's closing pipe.
        """
        wide = len(self.header) - 1 if wide is None else wide
        cells = _rejoin_code(split_row(row.text), len(self.header))
        if len(cells) > len(self.header) and self._runs_past_its_end(row):
            afterthought = cells.pop()
            cells.insert(wide + 1 + len(cells) - len(self.header), afterthought)
        end = wide + 1 + len(cells) - len(self.header)
        if end > wide:
            cells[wide:end] = ["|".join(cells[wide:end])]
        return [cell.strip() for cell in cells] + [""] * (len(self.header) - len(cells))

    def take(self) -> None:
        take_all([*self.frame, *self.rows])

    def _runs_past_its_end(self, row: Fragment) -> bool:
        header_is_closed = any(piece.text.endswith(_PIPES) for piece in self.frame[:1])
        return header_is_closed and not row.text.endswith(_PIPES)


def split_row(text: str) -> list[str]:
    cells = escapedSplit(text.replace("｜", "|") if text.startswith("｜") else text)
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def tables_in(pieces: Iterable[Fragment]) -> Iterator[MarkdownTable]:
    """A blank line among rows ends a table for the parser, but not for whoever typed it."""
    table = None
    for piece in pieces:
        if table and (piece.kind != "row" or piece.opens_table):
            yield table
            table = None
        if piece.kind != "row" or piece.taken:
            continue
        if table is None:
            header = [cell.strip() for cell in split_row(piece.text)]
            table = MarkdownTable(header[:MAX_COLUMNS], frame=[piece])
        else:
            (table.rows if piece.text.strip("|｜-－:： \t") else table.frame).append(piece)
    if table:
        yield table


def _rejoin_code(cells: list[str], width: int) -> list[str]:
    spare = len(cells) - width
    groups: list[list[str]] = []
    in_code = False
    for cell in cells:
        if in_code and spare > 0:
            groups[-1].append(cell)
            spare -= 1
        else:
            groups.append([cell])
        in_code ^= cell.count("`") % 2 == 1
    return ["|".join(group) for group in groups]
