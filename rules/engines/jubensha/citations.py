"""Authors cite clues by id, as in "(c2, c4)". A table knows them only by title."""

import re
from collections.abc import Mapping

from rules.engines.jubensha.script import Clue

# Letters and then a number: an id such as "knife" or "3" is also an ordinary word.
_CITED = re.compile(r"( ?)(?<![A-Za-z0-9_])([A-Za-z]+[-_]?[0-9]+)(?![A-Za-z0-9_])( ?)")
_CHINESE = re.compile(r"[\u3400-\u9fff]")


def by_title(text: str, clues: Mapping[str, Clue]) -> str:
    def title(cited: re.Match[str]) -> str:
        before, key, after = cited.groups()
        if key not in clues or not (name := clues[key].title):
            return cited[0]
        return f"「{name}」" if _CHINESE.search(name) else f"{before}“{name}”{after}"

    return _CITED.sub(title, text)
