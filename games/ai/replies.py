"""Read a model server's reply: the JSON among the model's words, and what it cost."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

MOST_TOKENS_BELIEVED = 2_000_000
# The library's time grows faster than the text does.
LONGEST_SEARCHED = 20_000
SMALLEST_CONTEXT = 2048


@dataclass(frozen=True, slots=True)
class Reply:
    content: str = ""
    # It stopped because the answer's tokens were used up.
    ran_out: bool = False
    # As the server counted them, if it did.
    prompt_tokens: int | None = None
    total_tokens: int | None = None

    @classmethod
    def read(cls, body: bytes) -> "Reply":
        """A body of any other shape is an empty reply."""
        try:
            whole = json.loads(body)
            choice, usage = whole["choices"][0], whole.get("usage") or {}
            content = choice["message"].get("content")
            return cls(
                content if isinstance(content, str) else "",
                choice.get("finish_reason") == "length",
                _believed(usage.get("prompt_tokens")),
                _believed(usage.get("total_tokens")),
            )
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return cls()

    def answer(self) -> Any:
        """The JSON after any thoughts, in or out of a code fence. None if there is none."""
        after_thoughts = self.content.rpartition("</think>")[2].partition("<think>")[0]
        for text in (self.content, after_thoughts):
            with suppress(ValueError, RecursionError):
                return json.loads(text)
        # Mending an answer that was cut short would put half a sentence on the table.
        return None if self.ran_out else _last_object(after_thoughts)

    def prompt_was_cut(self, estimate: int) -> bool:
        """Ollama drops the start of a long prompt, and only its count shows that.

        Our estimate is rough, so the count must be at a usual context size, or far too low.
        """
        counted = self.prompt_tokens or 0
        if counted < SMALLEST_CONTEXT - 2:
            return False
        at_the_brim = any(size.bit_count() == 1 for size in range(counted - 2, counted + 3))
        return counted < estimate * (1.25 if at_the_brim else 0.45)


def _believed(count: object) -> int | None:
    return count if isinstance(count, int) and 0 < count <= MOST_TOKENS_BELIEVED else None


def _last_object(text: str) -> dict[str, Any] | None:
    import json_repair

    braced = text[text.find("{") : text.rfind("}") + 1] if "{" in text else ""
    if len(braced) > LONGEST_SEARCHED:
        return None
    try:
        found = json_repair.loads(braced)
    except (ValueError, RecursionError):
        return None
    values = found if isinstance(found, list) else [found]
    return next((each for each in reversed(values) if each and isinstance(each, dict)), None)
