"""A model server's settings, with the two prompts that an administrator may reword.

Their placeholders are `$name`, and run no code.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import Template
from typing import Any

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


MOST_ANSWER_TOKENS = 1024


@dataclass(frozen=True, slots=True)
class Settings:
    base_url: str
    model: str
    key: str = field(default="", repr=False)
    # Seconds for a whole turn, retries included.
    time_limit: float = 30
    context_tokens: int = 16_384
    # For one session. None is no cap.
    token_cap: int | None = None
    role_template: str = ROLE.default
    turn_template: str = TURN.default
    # In tokens. None is a share of the context.
    answer_size: int | None = None
    # Added to the body of each request.
    extra_body: Mapping[str, Any] = field(default_factory=dict)

    @property
    def answer_tokens(self) -> int:
        """The part of the context that is kept free for the answer."""
        return self.answer_size or min(self.context_tokens // 4, MOST_ANSWER_TOKENS)

    def is_spent(self, tokens_used: int) -> bool:
        return self.token_cap is not None and tokens_used >= self.token_cap
