"""Where a book, a handbook or a public document changes its use."""

import re
from collections.abc import Iterable, Sequence

from rules.text.normalising import narrowed
from rules.text.sentences import QUOTATION
from rules.text.words import length
from scripts_app.kits import cards
from scripts_app.kits.blocks import SHORT, heading_of, section_end
from scripts_app.kits.labels import STAGE, bare, label, pattern, section_kind
from scripts_app.kits.plan import MAX_STAGES, Block, Part, Use

LONGEST_STOP, LONGEST_IDENTITY = 60, 150


def is_stop(block: Block) -> bool:
    """Whether it ends with a line such as "Do not turn the page until told"."""
    text = bare(block.text)[-300:].strip()
    if not QUOTATION.fullmatch(text):
        text = QUOTATION.sub("", text)
    sentences = re.split(r"(?<=[。！!\n])|(?<=\.) ", text.rstrip("。！!. )）】]*—-"))
    ends = ["".join(sentences[-2:]), sentences[-1]]
    # "Do not turn your back on him" is advice.
    return any(
        length(end) <= LONGEST_STOP
        and pattern("text", "stop").search(end)
        and pattern("text", "turning").search(end)
        for end in ends
    )


def act_named(block: Block) -> int:
    """The number in a heading such as "Act 2: The storm", or 0."""
    text = narrowed(bare(block.text[:200])).strip("【[(-—=* ")
    is_heading = block.level or (block.kind == "page" and "\n" in text)
    return (
        label(text).stage
        if is_heading
        and (
            STAGE.match(text)
            or (0 < block.level < SHORT and STAGE.search(text) and not re.search("[,。]", text))
        )
        else 0
    )


def book(blocks: Sequence[Block], like: Part) -> list[Part]:
    """A book is held back at its own act headings and do-not-turn lines, and nowhere else."""
    parts = [like.model_copy(update={"start": 0})]
    named = [act_named(block) for block in blocks]
    act, last_named, shift = like.act, like.act, 0
    has_story = stopped = False
    index = 0
    while index < len(blocks):
        block, title = blocks[index], ""
        # A table of contents names the acts one after another.
        is_listed = (
            index + 1 < len(blocks) and named[index + 1] and block.level >= blocks[index + 1].level
        )
        number = 0 if is_listed else named[index]
        if stopped or number > last_named:
            # "Act 1" may itself follow a do-not-turn line.
            act = min(max(act + 1, number + shift), MAX_STAGES)
            shift, title = (act - number, heading_of(block)) if number else (shift, "")
            last_named = max(number, last_named)
            parts.append(like.model_copy(update={"start": index, "act": act, "title": title}))
        has_story = has_story or (not block.level and not is_stop(block) and bool(block.text))
        stopped = has_story and is_stop(block) and not _repeats_stop(blocks, index + 1)
        aside = _set_aside(blocks, index, is_open=act == 1)
        if aside is None:
            index += 1
            continue
        parts.append(Part(start=index, use=aside, role=like.role * (aside is Use.INTRODUCTION)))
        index = _end_of_aside(blocks, index, aside, named)
        parts.append(like.model_copy(update={"start": index, "act": act, "title": ""}))
    return tidied(parts, len(blocks))


def _repeats_stop(blocks: Sequence[Block], index: int) -> bool:
    return (
        index < len(blocks)
        and is_stop(blocks[index])
        and length(blocks[index].text) < LONGEST_STOP / 2
    )


def _set_aside(blocks: Sequence[Block], index: int, is_open: bool) -> Use | None:
    """The use of a section of a book that is not for its reader alone."""
    block = blocks[index]
    if not block.level or is_stop(block):
        return None
    name = label(block.text)
    if name.leads_with("solution") and name.says("sealed"):
        return Use.SOLUTION
    if name.leads_with("dm") and index and block.level < SHORT:
        return Use.DM
    if is_open and pattern("text", "identity").fullmatch(
        " ".join(name.pieces) or heading_of(block).rpartition("、")[2]
    ):
        body = blocks[index + 1 : index + 3]
        # One paragraph, closed by the next heading: with more, its end is in doubt.
        if len(body) == 2 and body[1].level and length(body[0].text) <= LONGEST_IDENTITY:
            return None if body[0].pictures or 0 < body[0].level < SHORT else Use.INTRODUCTION
    return None


def _end_of_aside(blocks: Sequence[Block], start: int, use: Use, named: list[int]) -> int:
    if use is Use.INTRODUCTION:
        return start + 2
    end = section_end(blocks, start)
    return next((index for index in range(start + 1, end) if named[index]), end)


def handbook(blocks: Sequence[Block], *, take_solution: bool, take_clues: bool) -> list[Part]:
    """A handbook, and in it the solution and the clues where no other file has them."""
    parts = [Part(use=Use.HANDBOOK)]
    index = 0
    while index < len(blocks):
        name = label(blocks[index].text) if blocks[index].level else None
        inner: list[Part] = []
        end = index + 1
        if name and take_solution and name.leads_with("solution") and not name.says("handbook"):
            end = section_end(blocks, index)
            inner = [Part(use=Use.SOLUTION)] if end > index + 1 else []
        elif name and take_clues and name.leads_with("clues") and not name.says("dm", "handbook"):
            end = _end_of_clues(blocks, index)
            inner = _clues_within(blocks[index:end])
        if inner:
            parts += [part.model_copy(update={"start": part.start + index}) for part in inner]
            parts.append(Part(start=end, use=Use.HANDBOOK))
        index = end
    return tidied(parts, len(blocks))


def _end_of_clues(blocks: Sequence[Block], start: int) -> int:
    """In a file with one look for all headings, "Clue 1" is still under "Clues"."""
    end = section_end(blocks, start)
    while end < len(blocks) and (
        label(blocks[end].text).leads_with("clues") or cards.is_note(blocks[end])
    ):
        end = section_end(blocks, end)
    return end


def _clues_within(blocks: Sequence[Block]) -> list[Part]:
    starts = cards.card_starts(blocks)
    if len(starts) < 2:
        return []
    parts = cards.cards(blocks, starts, Part(), is_open=False)
    rest = {Use.DM: Use.HANDBOOK, Use.LITTER: Use.HANDBOOK}
    return [part.model_copy(update={"use": rest.get(part.use, part.use)}) for part in parts]


def public(blocks: Sequence[Block]) -> list[Part]:
    """From the first heading that is not for everyone, the rest goes to the DM."""
    for index, block in enumerate(blocks):
        heading = block.text if block.level else re.split("[:：】]", bare(block.text)[:24])[0]
        name = label(heading)
        is_hidden = name.leads_with("solution", "dm", "clues", "guilty", "hidden")
        is_heading = block.level or heading != bare(block.text)[:24]
        if is_heading and (is_hidden or section_kind(heading) == "secret"):
            return tidied([Part(use=Use.PUBLIC), Part(start=index, use=Use.DM)], len(blocks))
    return [Part(use=Use.PUBLIC)]


def tidied(parts: Iterable[Part], count: int) -> list[Part]:
    """Without those that hold no block, or only go on with the one before."""
    kept: list[Part] = []
    for part in {part.start: part for part in parts if part.start < max(count, 1)}.values():
        goes_on = (
            kept
            and part.use is not Use.CLUE
            and part == kept[-1].model_copy(update={"start": part.start})
        )
        if not goes_on:
            kept.append(part)
    return kept
