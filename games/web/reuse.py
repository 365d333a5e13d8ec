"""Renders a piece of a template again only when something that it read has changed.

A piece's reads are noticed as it renders, and its markup is kept under the values read. Markup
goes only to a viewer whose own values are the same, and who would have been rendered it anyway.
"""

import hashlib
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import orjson
from django.template import Context

from games.cache import process_cache

T = TypeVar("T")
Item = TypeVar("Item")

# Keys leading into the projection. None, at the end, stands for the whole of an opened part.
Path = tuple[str | None, ...]
# Reads of these parts are followed one key further.
OPENED = {(), ("table",), ("dm",)}
# A piece reads different things in different branches. This many of its ways are remembered.
WAYS = 8
# JSON below this many bytes is quicker to keep than to hash.
SHORT = 256
MISSING = orjson.Fragment(b"?")


class Rendering(dict[Path, Hashable]):
    """One projection on its way to a page, and the fingerprints of its parts."""

    def __init__(self, view: Mapping[str, Any], setting: Hashable) -> None:
        self.view = view
        # All that markup depends on besides what it reads, such as the language.
        self.setting = setting
        # What the innermost piece has read so far.
        self.paths: set[Path] = set()

    def __missing__(self, path: Path) -> Hashable:
        value = self.at(path)
        mark = self[path] = "opened" if _opens(path, value) else _fingerprint(value)
        return mark

    def at(self, path: Path) -> Any:
        value: Any = self.view
        for key in path:
            if key is not None:
                value = value.get(key, MISSING) if isinstance(value, dict) else MISSING
        return value


rendering: ContextVar[Rendering] = ContextVar("rendering")


class Watched(Mapping[str, Any]):
    """A template's `view`. It holds no data, so a kept context cannot hold another viewer's."""

    def __init__(self, path: Path = ()) -> None:
        self._path = path

    def __getitem__(self, key: str) -> Any:
        path = (*self._path, key)
        value = _read(path)
        if value is MISSING:
            raise KeyError(key)
        return Watched(path) if _opens(path, value) else value

    def __iter__(self) -> Iterator[str]:
        found: Iterator[str] = iter(_read((*self._path, None)))
        return found

    def __len__(self) -> int:
        return len(_read((*self._path, None)))


class Piece:
    """A stretch of a template, with the ways in which it has been seen to read.

    Pass the context that it renders in, unless the variables there are the same every time.
    Variables that the piece sets end with it.
    """

    def __init__(self) -> None:
        self._ways: tuple[_Way, ...] = ()

    def render(self, make: Callable[[], T], context: Context | None = None) -> T:
        """What `make` returns, without calling it if that is known."""
        now = rendering.get()
        for way in self._ways:
            known: T | None = process_cache.get(way.key(now, context))
            if known is not None:
                now.paths |= way.paths
                return known
        made, way = self._learn(now, make, context)
        process_cache.keep(way.key(now, context), made, sys.getsizeof(made))
        return made

    def render_each(
        self, items: Iterable[Item], make: Callable[[Item], T], context: Context
    ) -> list[T]:
        """As `render` for each item, reading what they have in common only once."""
        now, ways, results = rendering.get(), self._ways, []
        keys = [_short(way.key(now, context)) for way in ways]
        now.paths.update(*(way.paths for way in ways))
        for item in items:
            mark = _fingerprint(item)
            for key in keys:
                if (result := process_cache.get((key, mark))) is not None:
                    break
            else:
                result, way = self._learn(now, partial(make, item), context)
                process_cache.keep(
                    (_short(way.key(now, context)), mark), result, sys.getsizeof(result)
                )
            results.append(result)
        return results

    def _learn(
        self, now: Rendering, make: Callable[[], T], context: Context | None
    ) -> tuple[T, "_Way"]:
        made, way = _trace(now, make, context)
        ways = self._ways
        way = next((old for old in ways if vars(old) == vars(way)), way)
        self._ways = (way, *(old for old in ways if old is not way))[:WAYS]
        return made, way


@dataclass(frozen=True, eq=False)
class _Way:
    """What one piece read. Equal only to itself, so that it stands for the piece in a key."""

    variables: frozenset[str]
    paths: frozenset[Path]

    def key(self, now: Rendering, context: Context | None) -> Hashable:
        # Looking a variable up tells any enclosing piece that it has read it too.
        own = context and _fingerprint([context.get(name, MISSING) for name in self.variables])
        return self, now.setting, own, *map(now.__getitem__, self.paths)


class _Lookups:
    """An empty layer of a context, which notes each name that is looked for beneath it."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def __contains__(self, name: str) -> bool:
        self.names.add(name)
        return False


def _trace(now: Rendering, make: Callable[[], T], context: Context | None) -> tuple[T, _Way]:
    lookups: Any = _Lookups()
    outer_paths, now.paths = now.paths, set()
    if context:
        context.dicts += [lookups, {}]
    try:
        return make(), _Way(frozenset(lookups.names), frozenset(now.paths))
    finally:
        now.paths = outer_paths | now.paths
        if context:
            del context.dicts[-2:]


def _short(key: Hashable) -> Hashable:
    """Stands for a long key, and is quicker to compare."""
    short: Hashable = process_cache.get(key) or process_cache.keep(key, object(), 0)
    return short


def _read(path: Path) -> Any:
    now = rendering.get()
    now.paths.add(path)
    return now.at(path)


def _opens(path: Path, value: object) -> bool:
    return path in OPENED and isinstance(value, dict)


def _fingerprint(value: object) -> Hashable:
    try:
        text = orjson.dumps(value, _marked, orjson.OPT_PASSTHROUGH_SUBCLASS)
    except TypeError:
        # Like no other, so that whatever read this value is rendered every time.
        return object()
    return text.decode("latin-1") if len(text) < SHORT else hashlib.sha256(text).digest()


def _marked(value: object) -> orjson.Fragment:
    """Not JSON, so that no plain value can pass for one of these."""
    if isinstance(value, Watched):
        return orjson.Fragment(repr(value._path))
    if isinstance(value, str):
        return orjson.Fragment(f"{type(value).__name__}({value!r})")
    raise TypeError
