"""Cheap ways to make and copy immutable values and to remember what follows from them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")
R = TypeVar("R")

_new, _set = object.__new__, object.__setattr__


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that mypy keeps frozen, for what is made afresh at every move.

    `frozen=True` also checks at run time, which makes an instance several times as slow to build.
    A game's state is worth that. Its prompts, events and views are not.
    """
    return dataclass(slots=True, unsafe_hash=True)(cls)


def changed(value: T, /, **changes: Any) -> T:
    """`dataclasses.replace` for a dataclass with no slots, at an eighth of the cost."""
    copy = _new(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
    return copy


def rebuilt(value: T, /, **changes: Any) -> T:
    """`dataclasses.replace` for a dataclass with slots, without its checks."""
    for name in value.__dataclass_fields__:  # type: ignore[attr-defined]
        if name not in changes:
            changes[name] = getattr(value, name)
    return type(value)(**changes)


def latest(derive: Callable[[T], R]) -> Callable[[T], R]:
    """Cache the result for the latest argument only, compared by identity to avoid hashing."""
    kept: tuple[T, R] | None = None

    def recall(value: T) -> R:
        nonlocal kept
        # Read once: another thread may replace it.
        known = kept
        if known is None or known[0] is not value:
            known = kept = value, derive(value)
        return known[1]

    return recall
