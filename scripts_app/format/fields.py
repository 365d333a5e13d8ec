"""The kinds of value in a script.

Each kind relates two forms: `written`, whatever shape a document holds, and `tidy`, the one
shape that columns, forms and play work with.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scripts_app.format.values import folded, is_empty, readable, unquoted_text

WHOLE_NUMBER = re.compile(r"\d{1,9}")
NUMBER_RANGE = re.compile(r"(\d{1,9})(?:\s*[-–—~,、到至]\s*(\d{1,9}))?")
YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "y", "1", "是"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0", "否"), False),
}


class Visibility(Enum):
    """Who may see a value before the reveal."""

    EVERYONE = auto()
    FINDERS = auto()
    # Whoever a document's `audience` names.
    READERS = auto()
    SEAT = auto()
    NAMED_SEAT = auto()
    AI_SEATS = auto()
    DM = auto()
    EDITORS = auto()


PUBLIC = (Visibility.EVERYONE, Visibility.FINDERS, Visibility.READERS)


@dataclass(frozen=True, eq=False)
class Field:
    key: str
    label: StrOrPromise
    audience: Visibility
    help: StrOrPromise = ""
    __: KW_ONLY
    # Its name in Python, where the key cannot be one.
    name: str = ""
    # A released version did not know this key. See `Group.known`.
    added: bool = False

    expected: ClassVar[StrOrPromise]

    def takes(self, container: type) -> bool:
        """Whether a list, or a dict, can be read as this kind."""
        return False

    def read(self, text: str) -> Any:
        """A file's scalar as the type wanted here. Raises ValueError."""
        return text

    def fits(self, written: Any) -> bool:
        """Whether a document's value can be read as this kind."""
        if is_empty(written):
            return True
        if isinstance(written, list | dict) and not unquoted_text(written):
            return self.takes(type(written))
        try:
            self.read(readable(written))
        except ValueError:
            return False
        return True

    def tidy(self, written: Any) -> Any:
        return readable(written)

    def write(self, value: Any, before: Any) -> Any:
        """The written form of an edited value."""
        return value


class Line(Field):
    """A name or an id."""

    expected = _("one line of text")

    def tidy(self, written: Any) -> str:
        return readable(written).strip()


class Prose(Field):
    """Text whose whitespace matters."""

    expected = _("text")

    def takes(self, container: type) -> bool:
        # Unknown keys are for the DM, so they must not be flattened into public text.
        return container is list or self.audience not in PUBLIC


@dataclass(frozen=True, eq=False)
class Keyword(Line):
    """One of a list of words, or any other that the author prefers."""

    choices: Mapping[str, StrOrPromise] = field(default_factory=dict, kw_only=True)

    def tidy(self, written: Any) -> str:
        word = super().tidy(written)
        return folded(word) if folded(word) in self.choices else word


class PictureName(Line):
    """A key of the script's map of files, `Script.pictures`."""


class SoundName(Line):
    """A key of the same map."""


class Age(Line):
    """A number, or words such as "about sixty"."""

    def read(self, text: str) -> int | str:
        return int(folded(text)) if WHOLE_NUMBER.fullmatch(folded(text)) else text

    def write(self, value: str, before: Any) -> int | str:
        return self.read(value)


class Number(Field):
    expected = _("a whole number")

    def read(self, text: str) -> int:
        if not WHOLE_NUMBER.fullmatch(folded(text)):
            raise ValueError(text)
        return int(folded(text))

    def tidy(self, written: Any) -> Any:
        return None if is_empty(written) else self.read(readable(written))


class Flag(Field):
    expected = _("true or false")

    def read(self, text: str) -> bool:
        if folded(text) not in YES_OR_NO:
            raise ValueError(text)
        return YES_OR_NO[folded(text)]

    def tidy(self, written: Any) -> Any:
        return None if is_empty(written) else self.read(readable(written))


class Range(Field):
    """`[12, 20]`, `12-20` or a single number."""

    expected = _("a range of whole numbers, such as [12, 20]")

    def takes(self, container: type) -> bool:
        return container is list

    def read(self, text: str) -> int | str:
        match = NUMBER_RANGE.fullmatch(folded(text))
        if not match:
            raise ValueError(text)
        return text if match[2] else int(match[1])

    def tidy(self, written: Any) -> list[int]:
        return [int(digits) for digits in WHOLE_NUMBER.findall(folded(readable(written)))]


class Texts(Field):
    expected = _("a list of texts")

    def takes(self, container: type) -> bool:
        return True

    def items(self, written: Any) -> list[Any]:
        if is_empty(written):
            return []
        if isinstance(written, dict):
            return [{key: value} for key, value in written.items()]
        return written if isinstance(written, list) else [written]

    def tidy(self, written: Any) -> list[str]:
        return [readable(item) for item in self.items(written)]

    def write(self, value: list[str], before: Any) -> list[Any]:
        untouched = {readable(item): item for item in self.items(before)}
        return [untouched.get(text, text) for text in value]


class SeatLines(Texts):
    """Items go to the seats that they name, so a block of lines must not count as one item."""

    def items(self, written: Any) -> list[Any]:
        return written.splitlines() if isinstance(written, str) else super().items(written)


class RoleIds(Texts):
    """One role id, or a list of them."""

    expected = _("a role id, or a list of role ids")

    def takes(self, container: type) -> bool:
        return container is list

    def tidy(self, written: Any) -> list[str]:
        return list(dict.fromkeys(filter(None, map(str.strip, super().tidy(written)))))

    def write(self, value: list[str], before: Any) -> Any:
        return value if len(value) > 1 else "".join(value)


class PictureNames(Texts):
    """One picture's name, or a list of them."""

    expected = _("a list of file names")

    def takes(self, container: type) -> bool:
        return container is list

    def fits(self, written: Any) -> bool:
        return super().fits(written) and not any(
            isinstance(item, list | dict) for item in self.items(written)
        )

    def tidy(self, written: Any) -> list[str]:
        return [name.strip() for name in super().tidy(written)]


class Window(Texts):
    """A start and an end, either of which may be blank."""


@dataclass(frozen=True, eq=False)
class Group:
    """A mapping with known keys."""

    key: str
    label: StrOrPromise
    parts: "tuple[Field | Group, ...]"
    __: KW_ONLY
    # The key that a bare value stands for, as in `style: [a, b]`.
    main: str = ""
    added: bool = False

    def part(self, key: str) -> "Field | Group | None":
        return next((part for part in self.parts if part.key == key), None)

    def mapping(self, written: Any) -> dict[str, Any]:
        if isinstance(written, dict):
            return written
        return {} if is_empty(written) else {self.main: written}

    def known(self, written: Any) -> dict[str, Any]:
        """The entries that the format reads.

        An older file may have used an `added` key for something else, in any shape. A value that
        does not fit is still an unknown key: kept, and shown to the DM alone.
        """
        mapping = self.mapping(written)
        return {
            part.key: mapping[part.key]
            for part in self.parts
            if part.key in mapping and (not part.added or part.fits(mapping[part.key]))
        }

    def unknown(self, written: Any) -> dict[str, Any]:
        known = self.known(written)
        return {key: value for key, value in self.mapping(written).items() if key not in known}

    def fits(self, written: Any) -> bool:
        if not isinstance(written, dict) and not self.main:
            return is_empty(written)
        mapping = self.mapping(written)
        parts = [part for part in self.parts if part.key in mapping]
        return not mapping or (bool(parts) and all(part.fits(mapping[part.key]) for part in parts))

    def tidy(self, written: Any) -> Any:
        mapping = self.known(written)
        return {part.key: part.tidy(mapping.get(part.key)) for part in self.parts}

    def column(self, part: "Field | Group", prefix: str) -> str:
        """The name that a part is stored and edited under, such as `scene_victim_name`."""
        return prefix + (part.name or part.key if isinstance(part, Field) else part.key)

    def columns(self, prefix: str = "") -> "Iterator[tuple[str, Field | Rows]]":
        """All that belongs to one row: its fields, and the lists of rows under it."""
        for part in self.parts:
            if isinstance(part, Field | Rows):
                yield self.column(part, prefix), part
            else:
                yield from part.columns(f"{self.column(part, prefix)}_")

    def fields(self) -> dict[str, Field]:
        return {name: part for name, part in self.columns() if isinstance(part, Field)}


class Rows(Group):
    """A list of such mappings, each stored as a row. One alone may be written without the list."""

    def items(self, written: Any) -> list[Any]:
        if is_empty(written):
            return []
        return written if isinstance(written, list) else [written]

    def mapping(self, written: Any) -> dict[str, Any]:
        is_pair = isinstance(written, dict) and len(written) == 1
        if self.main and is_pair and not self.part(*written):
            return {self.main: written}  # An unquoted "a: b".
        return super().mapping(written)

    def fits(self, written: Any) -> bool:
        return all(Group.fits(self, item) for item in self.items(written))

    def tidy(self, written: Any) -> list[dict[str, Any]]:
        return [Group.tidy(self, item) for item in self.items(written)]
