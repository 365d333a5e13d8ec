"""Changing one section of a document, and leaving every other character as it was."""

from dataclasses import dataclass

from rules.role_documents.reading import RoleDocument
from rules.role_documents.topics import TOPICS


@dataclass(frozen=True)
class Part:
    before: str
    text: str
    after: str

    def replaced_by(self, text: str) -> str:
        text = text.replace("\r\n", "\n")
        # The next section's heading must not run on from the last line typed.
        if self.after and text != self.text:
            text = text.rstrip("\n") + "\n\n" if text.strip() else ""
        return self.before + text + self.after


def part_of(document: RoleDocument, name: str) -> Part | None:
    """`name` is a section's index, a topic to start a section on, or empty for the whole text."""
    sections = document.outline.sections
    sources = [section.source for section in sections]
    if not name:
        return Part("", document.text, "")
    if name in TOPICS:
        earlier = list(TOPICS)[: list(TOPICS).index(name)]
        # After the last section on the nearest topic that comes before it.
        places = (
            at + 1
            for topic in reversed(earlier)
            for at, section in reversed(list(enumerate(sections)))
            if topic in section.topics
        )
        at = next(places, 1)
        before = "".join(sources[:at])
        gap = "" if before.endswith("\n\n") or not before else "\n\n"
        heading = f"{'#' * document.outline.level} {TOPICS[name]}\n\n"
        return Part(before + gap, heading, "".join(sources[at:]))
    if name not in map(str, range(len(sources))):
        return None
    at = int(name)
    return Part("".join(sources[:at]), sources[at], "".join(sources[at + 1 :]))
