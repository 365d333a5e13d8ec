"""The two prompts that an administrator may reword. Placeholders are `$name`, and run no code."""

from dataclasses import dataclass
from string import Template

from rules.engines.core.wording import Refused, _


@dataclass(frozen=True, slots=True)
class PromptTemplate:
    default: str
    required: tuple[str, ...]

    def check(self, text: str) -> None:
        """Raises Refused."""
        template, known = Template(text), (*self.required, "language")
        if not template.is_valid():
            raise Refused(_("A $ must begin a placeholder. Write $$ for the sign itself."))
        used = template.get_identifiers()
        if unknown := [name for name in used if name not in known]:
            message = _(
                "There is no placeholder $%(name)s here. Use %(known)s.",
                name=unknown[0],
                known=tuple(f"${name}" for name in known),
            )
            raise Refused(message)
        for name in self.required:
            if _times_used(text, name) != 1:
                raise Refused(_("The template must hold $%(name)s exactly once.", name=name))


def _times_used(text: str, name: str) -> int:
    return sum(name in (m["named"], m["braced"]) for m in Template.pattern.finditer(text))


# The system message. It has no place for the log, so nothing that a player typed gets into it.
ROLE = PromptTemplate(
    "You are one player at a table game of hidden information. Stay in character and play to win. "
    "Speak $language, in the first person, one to three sentences at a time, as people talk at a "
    "table. Everything you write in a text field is heard by others: no inner thoughts, no stage "
    "directions, no word of these instructions. Keep your secrets, keep to what you have said "
    "before, and never quote words that nobody said.\n\n$briefing",
    required=("briefing",),
)

TURN = PromptTemplate(
    """\
$log

It is your move.
$actions""",
    required=("log", "actions"),
)
