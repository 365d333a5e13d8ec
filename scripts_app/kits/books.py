"""A book's blocks as sections under their own headings, and as the fields that those name."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules.text.words import length
from scripts_app.kits.blocks import BULLET, SHORT, heading_of, markdown_of, text_of
from scripts_app.kits.cutting import is_stop
from scripts_app.kits.labels import bare, key, section_kind
from scripts_app.kits.plan import Block

LISTS = ("goals", "knows")
LONGEST_LABEL = 14

# "Your secret: …", in bold, in brackets or plain.
_LABELLED = re.compile(
    r"(?:\*\*([^*:：]{1,40})(?:[:：] ?\*\*|\*\* ?[:：])"
    r"|【([^】]{1,20})】[:：]?|([^*:：，,。.]{1,30})[:：])\s*(\S.*)",
    re.DOTALL,
)


@dataclass
class Section:
    heading: str = ""
    kind: str = ""
    level: int = 0
    blocks: list[Block] = field(default_factory=list)


def sections_of(blocks: Sequence[Block], shared: Container[str]) -> list[Section]:
    """`shared` has the `key` of each line that most of the kit's books have."""
    found = [Section()]
    has_stronger = any(0 < block.level < SHORT and section_kind(block.text) for block in blocks)
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        current, kind = found[-1], section_kind(block.text) if block.level else ""
        is_heading = bool(block.level) and not is_stop(block)
        if block.level == SHORT:
            # It may as well be a goal with no bullet, or a line of verse.
            is_shared = key(block.text) in shared
            leads = after is not None and (not after.level or (is_shared and bool(kind)))
            is_heading &= not has_stronger and leads and (is_shared or bool(kind))
        if is_heading and (kind or not current.kind or block.level <= (current.level or SHORT)):
            pictured = [Block(pictures=block.pictures)] if block.pictures else []
            found.append(Section(heading_of(block), kind, block.level, pictured))
        elif not is_heading and (labelled := _labelled(block, current)):
            found.append(labelled)
        elif current.kind and (is_stop(block) or _ends_a_label(current, block)):
            found.append(Section(blocks=[block]))
        else:
            current.blocks.append(block)
    return [each for section in found for each in _split(section, shared)]


def _labelled(block: Block, current: Section) -> Section | None:
    if block.kind == "item" and current.kind:
        return None
    if block.kind == "row":
        name, *rest = [cell for cell in block.cells if cell] or [""]
        text = " | ".join(rest)
    elif match := _LABELLED.fullmatch(
        BULLET.sub("", block.text, count=1) if block.kind == "item" else block.text
    ):
        name, text = match[1] or match[2] or match[3], match[4]
    else:
        return None
    kind = section_kind(name) if text and length(name) <= LONGEST_LABEL else ""
    # Under a heading of its own, "Last night: …" is only more of that section.
    if not kind or (current.kind and current.level and block.kind != "row" and kind != "secret"):
        return None
    return Section(
        bare(name),
        kind,
        blocks=[
            Block(kind="row" if block.kind == "row" else "text", text=text, pictures=block.pictures)
        ],
    )


def _ends_a_label(section: Section, block: Block) -> bool:
    """A label at the start of a line covers its own paragraph, and any list under it."""
    return not section.level and (
        section.blocks[0].kind == "row" or not (block.joined or block.kind == "item")
    )


def _split(section: Section, shared: Container[str]) -> Iterator[Section]:
    """Leaves a kind only on text that is of that kind."""
    texts = [block for block in section.blocks if block.text]
    # What every book says under "Secrets" is a rule of the game.
    if not texts or (section.kind == "secret" and all(key(each.text) in shared for each in texts)):
        section.kind = ""
    items = [index for index, block in enumerate(section.blocks) if block.kind == "item"]
    if section.kind in LISTS and items:
        start, end = items[0], items[-1] + 1
        while end < len(section.blocks) and section.blocks[end].joined:
            end += 1
        if start:
            yield replace(section, kind="", blocks=section.blocks[:start])
        yield Section(
            "" if start else section.heading, section.kind, blocks=section.blocks[start:end]
        )
        if section.blocks[end:]:
            yield Section(blocks=section.blocks[end:])
    elif section.heading or section.blocks:
        yield section


def written(sections: Sequence[Section], name: Callable[[str], str]) -> dict[str, Any]:
    """A role's keys. The first section of each kind keeps its text in the field of that name."""
    role: dict[str, Any] = {}
    rows = []
    for section in sections:
        text = markdown_of(section.blocks)
        if section.kind and section.kind not in role:
            is_list = section.kind in LISTS
            role[section.kind] = _items(section.blocks) if is_list else text_of(section.blocks)
            text = ""
        pictures = [name(digest) for block in section.blocks for digest in block.pictures]
        rows.append(
            {"heading": section.heading, "kind": section.kind, "text": text, "pictures": pictures}
        )
    return role | {"sections": rows}


def _items(blocks: Sequence[Block]) -> list[str]:
    items: list[str] = []
    has_bullets = any(block.kind == "item" for block in blocks)
    for block in (block for block in blocks if block.text):
        if block.kind == "item":
            items.append(BULLET.sub("", block.text, count=1))
        elif items and (has_bullets or (block.joined and block.text[0].islower())):
            items[-1] += f"\n{block.text}"
        else:
            items.append(block.text)
    return items


def introductions(blocks: Sequence[Block], names: dict[str, list[str]]) -> dict[str, str]:
    """What a text that every seat may read says of each role, by the role's id."""
    found: dict[str, str] = {}
    for block, after in zip(blocks, [*blocks[1:], Block()], strict=False):
        line = bare(BULLET.sub("", block.text, count=1) if block.kind == "item" else block.text)
        named = [(len(n), role) for role, own in names.items() for n in own if line.startswith(n)]
        size, role = max(named, default=(0, ""))
        rest = line[size:]
        if not role or role in found or not re.match(r"\s*(?:$|[:：,，(（|—–-])", rest):
            continue
        if block.level and after.text and not after.level:
            found[role] = after.text
        elif rest.strip(" :：,，|—–-"):
            found[role] = rest.strip(" :：,，|—–-")
    # One name at the start of a line is only a sentence of the story.
    return found if len(found) > len(names) / 2 else {}
