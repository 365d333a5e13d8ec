"""Changing one section of a document, and leaving every other character as it was."""

from dataclasses import dataclass

from rules.werewolf.documents.outline import TOPICS, Outline
from rules.werewolf.documents.reading import RoleDocument


@dataclass(frozen=True)
class SectionSplit:
    before: str
    text: str
    after: str

    def replaced_by(self, text: str) -> str:
        text = text.replace("\r\n", "\n")
        # The next section's heading must not run on from the last line typed.
        if self.after and text != self.text:
            text = text.rstrip("\n") + "\n\n" if text.strip() else ""
        return self.before + text + self.after


def part_of(document: RoleDocument, name: str) -> SectionSplit | None:
    """`name` is a section's index, a topic to start a section on, or empty for the whole text."""
    if not name:
        return SectionSplit("", document.text, "")
    if name in TOPICS:
        return _new_section(document.outline, name)
    sources = [section.source for section in document.outline.sections]
    if name not in map(str, range(len(sources))):
        return None
    at = int(name)
    return SectionSplit("".join(sources[:at]), sources[at], "".join(sources[at + 1 :]))


def _new_section(outline: Outline, topic: str) -> SectionSplit:
    """It goes after the last section on the nearest topic that comes before it."""
    ends = {each: at for at, part in enumerate(outline.sections, 1) for each in part.topics}
    earlier = list(TOPICS)[: list(TOPICS).index(topic)]
    at = next((ends[each] for each in reversed(earlier) if each in ends), 1)
    sources = [section.source for section in outline.sections]
    before = "".join(sources[:at])
    gap = "" if before.endswith("\n\n") or not before else "\n\n"
    return SectionSplit(
        before + gap, f"{'#' * outline.level} {TOPICS[topic]}\n\n", "".join(sources[at:])
    )
