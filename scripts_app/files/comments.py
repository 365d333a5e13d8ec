"""An author's YAML comments: take them from a file, follow edits, and write them back.

They are kept apart from the document, so nothing that is built from it can show one.
"""

import json
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal, TypedDict

import yaml
from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from scripts_app.files.syntax import LINE_END
from scripts_app.format.values import Document, KeyPath, key_spelling

MAX_COMMENTS = 10_000
# An edited item is looked for among this many of the nearest new ones, to bound the work.
MAX_CANDIDATES = 10


class Comment(TypedDict):
    """One line, as stored."""

    # Of a key or a list item in the document. Empty for the file's head and foot.
    path: list[str | int]
    side: Literal["above", "beside", "below"]
    # From its #.
    text: str


@dataclass(frozen=True)
class _Spot:
    """Where a key, or a list item's dash, stands in a file. Lines count from 0."""

    path: KeyPath
    line: int
    column: int


def read_comments(text: str, document: Document) -> list[Comment]:
    """`text` must be what `document` was read from, and so within the limits. Raises Unreadable."""
    if "#" not in text:
        return []
    try:
        spots = _spots(text, document)
    except yaml.YAMLError:  # JSON that is not YAML, and has no comments.
        return []
    lines, starts = LINE_END.split(text), [spot.line for spot in spots]
    by_path = {spot.path: spot for spot in spots}
    comments: list[Comment] = []
    for number, column in _comment_starts(text, lines):
        if len(comments) == MAX_COMMENTS:
            message = _("The file is over the limit of %(limit)s comments.")
            raise Unreadable.at(number + 1, message % {"limit": MAX_COMMENTS})
        passed = bisect_right(starts, number)
        path: KeyPath
        side: Literal["above", "beside", "below"]
        if not passed:
            path, side = (), "above"
        elif lines[number][:column].strip():
            path, side = spots[passed - 1].path, "beside"
        elif passed < len(spots) and column <= spots[passed].column:
            path, side = spots[passed].path, "above"
        else:
            # Indented past what follows, so it belongs to what it is lined up under.
            path, side = spots[passed - 1].path if column else (), "below"
            while path and by_path[path].column > column:
                path = path[:-1]
        comments.append(Comment(path=list(path), side=side, text=lines[number][column:].rstrip()))
    return comments


def with_comments(text: str, document: Document, comments: list[Comment]) -> str:
    """Add comments to the YAML that was written for `document`."""
    if not comments:
        return text
    said = defaultdict(list)
    for comment in comments:
        said[tuple(comment["path"]), comment["side"]].append(comment["text"])
    lines = text.split("\n")
    before: dict[int, list[str]] = defaultdict(list)
    if head := said[(), "above"]:
        before[0] += [*head, ""]
    unclosed: list[_Spot] = []
    end = _Spot((), len(lines) - 1, 0)
    for spot in [*_spots(text, document), end]:
        while unclosed and len(unclosed[-1].path) >= len(spot.path):
            closed = unclosed.pop()
            before[spot.line] += [" " * closed.column + each for each in said[closed.path, "below"]]
        unclosed.append(spot)
        indent = len(lines[spot.line]) - len(lines[spot.line].lstrip(" "))
        own_lines = said[spot.path, "below" if spot is end else "above"]
        before[spot.line] += [" " * indent + each for each in own_lines]
        for each in said[spot.path, "beside"]:
            # Spaced so that the reader cannot take it for part of the text.
            lines[spot.line] += f"  # {each[1:].lstrip()}".rstrip()
    return "\n".join(each for n, line in enumerate(lines) for each in (*before[n], line))


def _spots(text: str, document: Document) -> list[_Spot]:
    """In the file's order, each parent before its children."""
    lines = LINE_END.split(text)
    seen: set[int] = set()

    def walk(node: yaml.Node, value: Any, path: KeyPath) -> Iterator[_Spot]:
        if id(node) in seen:  # An alias.
            return
        seen.add(id(node))
        # A comment after [ ] or { } on one line is about the whole of it.
        if getattr(node, "flow_style", False) and node.start_mark.line == node.end_mark.line:
            return
        if isinstance(node, yaml.MappingNode) and isinstance(value, dict):
            for key, child in node.value:
                name = key.value if key.value in value else key_spelling(key.value)
                if name in value:
                    yield _Spot((*path, name), key.start_mark.line, key.start_mark.column)
                    yield from walk(child, value[name], (*path, name))
        elif isinstance(node, yaml.SequenceNode) and isinstance(value, list):
            for index, (child, item) in enumerate(zip(node.value, value, strict=False)):
                if id(child) not in seen:
                    start = child.start_mark
                    dash = lines[start.line].rfind("-", max(start.column - 8, 0), start.column)
                    yield _Spot((*path, index), start.line, dash if dash >= 0 else start.column)
                    yield from walk(child, item, (*path, index))

    roots = yaml.compose_all(text, yaml.CSafeLoader)
    return [spot for root in roots for spot in walk(root, document, ())]


def _comment_starts(text: str, lines: list[str]) -> Iterator[tuple[int, int]]:
    """The line and column of each # that is in no scalar. libyaml reports no comments."""
    free_from = [0] * (len(lines) + 1)
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
            start, end = event.start_mark, event.end_mark
            # A comment may follow a block's | or >.
            for number in range(start.line + (event.style in ("|", ">")), end.line):
                free_from[number] = len(text)
            free_from[end.line] = end.column
    for number, line in enumerate(lines):
        if (column := line.find("#", free_from[number])) >= 0:
            yield number, column


def carry_comments(
    comments: list[Comment],
    before: Document,
    after: Document,
    origins: Mapping[KeyPath, list[Any]] | None = None,
) -> list[Comment]:
    """The comments of `before` whose key or item survives, with their paths in `after`.

    `origins` gives, for lists in `after`, what each item was in `before`. The items of other
    lists are recognised by their content.
    """
    paths = [tuple(comment["path"]) for comment in comments]
    wanted = {path[:length] for path in paths for length in range(len(path) + 1)}
    moved: dict[KeyPath, KeyPath] = {}

    def follow(old: Any, new: Any, source: KeyPath, target: KeyPath) -> None:
        if source not in wanted:
            return
        moved.setdefault(source, target)
        if isinstance(old, dict) and isinstance(new, dict):
            for key in old.keys() & new.keys():
                follow(old[key], new[key], (*source, key), (*target, key))
        elif isinstance(old, list) and isinstance(new, list):
            known = (origins or {}).get(target)
            pairs = _similar_items(old, new) if known is None else _equal_items(old, known)
            for was, now in pairs.items():
                follow(old[was], new[now], (*source, was), (*target, now))
        elif isinstance(old, list) and isinstance(new, dict) and new:
            main = next(iter(new))  # An edit turns `style: [a]` into `style: {lines: [a]}`.
            follow(old, new[main], source, (*target, main))
        elif isinstance(old, dict) and isinstance(new, list):
            # And a row that stood alone into a list.
            for now in _equal_items([old], (origins or {}).get(target, [old][: len(new)])).values():
                follow(old, new[now], source, (*target, now))

    follow(before, after, (), ())
    return [
        Comment(path=list(moved[path]), side=comment["side"], text=comment["text"])
        for comment, path in zip(comments, paths, strict=True)
        if path in moved
    ]


def _equal_items(old: list[Any], new: list[Any]) -> dict[int, int]:
    """Old index to new index."""
    places = defaultdict(list)
    for index, item in enumerate(new):
        places[json.dumps(item, sort_keys=True)].append(index)
    found = (places[json.dumps(item, sort_keys=True)] for item in old)
    return {was: indexes.pop(0) for was, indexes in enumerate(found) if indexes}


def _similar_items(old: list[Any], new: list[Any]) -> dict[int, int]:
    """Old index to new index: equal items first, then each of the rest to its closest match."""
    pairs = _equal_items(old, new)
    free = sorted(set(range(len(new))) - set(pairs.values()))
    scores = []
    for was in set(range(len(old))) - pairs.keys():
        start = max(bisect_left(free, was) - MAX_CANDIDATES // 2, 0)
        for now in free[start : start + MAX_CANDIDATES]:
            scores.append((-_likeness(old[was], new[now]), abs(was - now), was, now))
    taken = set()
    for score, _distance, was, now in sorted(scores):
        if -score >= 0.5 and was not in pairs and now not in taken:
            pairs[was] = now
            taken.add(now)
    return pairs


def _likeness(old: Any, new: Any) -> float:
    """From 0 to 1."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "id" in old and old["id"] == new.get("id"):
            return 1
        return sum(new.get(key) == value for key, value in old.items()) / (len(old) or 1)
    return SequenceMatcher(None, str(old)[:500], str(new)[:500]).quick_ratio()
