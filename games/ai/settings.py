"""A model server's settings, as a plain value."""

from dataclasses import dataclass, field

from games.ai.templates import ROLE, TURN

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

    @property
    def answer_tokens(self) -> int:
        """The part of the context that is kept free for the answer."""
        return min(self.context_tokens // 4, MOST_ANSWER_TOKENS)

    def is_spent(self, tokens_used: int) -> bool:
        return self.token_cap is not None and tokens_used >= self.token_cap
