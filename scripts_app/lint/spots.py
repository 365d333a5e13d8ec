"""A value of a script together with where it is."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from scripts_app.format.values import KeyPath, is_empty

_LONGEST_ID_SHOWN = 40


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True, eq=False)
class Spot:
    value: Any
    path: KeyPath = ()
    anchor: str = ""

    def __getitem__(self, key: str) -> "Spot":
        return Spot(self.value.get(key), (*self.path, key), f"{self.anchor}.{key}".lstrip("."))

    def __iter__(self) -> Iterator["Spot"]:
        """The items of a list, blank ones too."""
        for index, item in enumerate(self.value or ()):
            yield Spot(item, (*self.path, index), f"{self.anchor}.{_name_of(item)}")

    def __bool__(self) -> bool:
        if isinstance(self.value, list | dict):
            return any(self.texts())
        return bool(self.value.strip()) if isinstance(self.value, str) else not is_empty(self.value)

    def texts(self) -> Iterator[str]:
        """Every text at or under this place that is not blank."""
        return _texts(self.value)

    @property
    def text(self) -> str:
        return "\n".join(self.texts())

    def about(self, subject: object) -> "Spot":
        """The same place, anchored so that waiving one fault here does not hide the next."""
        return replace(self, anchor=f"{self.anchor}#{digest(subject)[:8]}")


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif isinstance(value, str) and value.strip():
        yield value.strip()


def _name_of(item: Any) -> str:
    own_id = item.get("id") if isinstance(item, dict) else None
    if isinstance(own_id, str) and 0 < len(own_id) <= _LONGEST_ID_SHOWN:
        return own_id
    return digest(list(_texts(item)))[:8]
