"""What this process has learned of how a model server wants to be asked."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.ai.settings import Settings

# A server may be upgraded or given more memory, and a lesson may be wrong.
REMEMBERED_SECONDS = 600


@dataclass(slots=True)
class Habits:
    since: float = field(default_factory=time.monotonic)
    size_field: str = "max_tokens"
    refuses_to_think: bool = False
    # Its thoughts have used up an answer of the usual size.
    thinks: bool = False
    # The length, in tokens, to which it has cut a prompt.
    context_tokens: int | None = None
    # The keywords of each schema that it refused or ignored. A plainer one may still do.
    failed_schemas: frozenset[frozenset[str]] = frozenset()

    def takes(self, schema: Mapping[str, Any]) -> bool:
        used = set(_keywords(schema))
        return not any(failed <= used for failed in self.failed_schemas)

    def give_up_on(self, schema: Mapping[str, Any]) -> None:
        self.failed_schemas |= {frozenset(_keywords(schema))}


_known: dict[tuple[str, str, str], Habits] = {}


def habits_of(settings: Settings) -> Habits:
    server = (settings.base_url, settings.model, json.dumps(settings.extra_body))
    if server not in _known or time.monotonic() - _known[server].since > REMEMBERED_SECONDS:
        _known[server] = Habits()
    return _known[server]


def _keywords(schema: object) -> Iterator[str]:
    if isinstance(schema, Mapping):
        for keyword, value in schema.items():
            yield keyword
            yield from _keywords(list(value.values()) if keyword == "properties" else value)
    elif isinstance(schema, list):
        for each in schema:
            yield from _keywords(each)
