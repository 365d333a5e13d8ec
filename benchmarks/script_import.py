"""Time importing and checking a script, and the same script grown to ten times the size.

    python -m benchmarks.script_import FILE

Every list of roles, clues, relations, timeline entries and facts is repeated with fresh ids.
The database is a new SQLite file in a temporary folder.
"""

import copy
import statistics
import sys
import time
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.scratch import scratch_site

RUNS = 9
LISTS = {
    "": ("roles", "clues", "emotional", "world_facts", "liberty_to_slip"),
    "scene": ("party", "relations"),
    "truth": ("timeline", "key_facts", "misdirections", "after"),
    "meta": ("red_herrings",),
}


def enlarged(document: dict[str, Any], times: int) -> dict[str, Any]:
    larger = copy.deepcopy(document)
    for section, keys in LISTS.items():
        holder = larger.get(section, {}) if section else larger
        for key in keys:
            if isinstance(holder.get(key), list):
                holder[key] = [renamed(item, n) for n in range(times) for item in holder[key]]
    larger["meta"]["players"] = len(larger["roles"])
    return larger


def renamed(item: Any, copy_number: int) -> Any:
    if not copy_number or not isinstance(item, dict):
        return item
    names = ("id", "name", "who", "holder")
    return item | {key: f"{item[key]}x{copy_number}" for key in names if item.get(key)}


def main(path: Path) -> None:
    from rules.common.commands import migrate_if_needed
    from scripts_app.checking import report
    from scripts_app.files.reading import read_script
    from scripts_app.files.writing import write_script
    from scripts_app.importing import import_script

    migrate_if_needed()
    document = read_script(path.read_bytes()).document
    growing = (write_script(enlarged(document, times)).encode() for times in count(1))
    files = [first := next(growing), next(data for data in growing if len(data) >= 10 * len(first))]
    seconds: list[list[float]] = [[], []]
    for _ in range(RUNS):
        for data, taken in zip(files, seconds, strict=True):
            start = time.process_time()
            report(import_script(read_script(data), into="new").script)
            taken.append(time.process_time() - start)
    usual, large = map(statistics.median, seconds)
    for data, median in zip(files, (usual, large), strict=True):
        print(f"{len(data) / 1000:.0f} KB: {median * 1000:.0f} ms of CPU time")
    print(f"{len(files[1]) / len(files[0]):.1f} times the size, {large / usual:.1f} times the time")


if __name__ == "__main__":
    with scratch_site():
        main(Path(sys.argv[1]))
