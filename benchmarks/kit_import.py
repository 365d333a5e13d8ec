"""Time `import_content --publish` on a usual kit, and on one ten times its size.

    python -m benchmarks.kit_import [text | scans]

The text kit is the bundled six-seat case, as Word files with a file for each clue. The scanned kit
has six books of nine A4 pages at 200 dpi. The larger kit of each has ten times the books and
clues. The database is a new SQLite file in a temporary folder.
"""

import io
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks.scratch import scratch_site

Files = Iterator[tuple[str, bytes]]
A4_AT_200_DPI = (1654, 2339)
PAGES = 9
COPIES = "甲乙丙丁戊己庚辛壬癸"


def text_kit(copy: str) -> Files:
    from tests.scripts_app.kits import forms, made

    script = made.source("last-ferry")
    yield f"组织者手册/{copy}.docx", forms.docx(made.handbook(script))
    yield f"真相/{copy}.docx", forms.docx(made.solution(script))
    for role in script["roles"]:
        yield f"人物剧本/{role['name']}{copy}.docx", forms.docx(made.whole_book(role))
    for clue in script["clues"]:
        path = f"线索/{clue.get('place', '公开')}{copy}/{clue['title']}.docx"
        yield path, forms.docx(made.lines_of(clue["text"]))


def scanned_kit(copy: str) -> Files:
    from tests.scripts_app.kits import forms, made

    for role in made.source("last-ferry")["roles"]:
        pages = [f"{copy}{page}{role['private']}" for page in range(PAGES)]
        yield f"人物剧本/{role['name']}{copy}.pdf", forms.scan(pages, A4_AT_200_DPI, dpi=200)


def write(kit: Callable[[str], Files], times: int, folder: str) -> None:
    django.setup()
    from tests.scripts_app.kits.forms import written

    for copy in COPIES[:times]:
        written(Path(folder), dict(kit(copy)))


def seconds_for(kit: Callable[[str], Files], times: int, runs: int) -> float:
    from scripts_app.models import Script

    taken = []
    with tempfile.TemporaryDirectory() as folder:
        # In another process, whose memory is not counted.
        with ProcessPoolExecutor(1) as writer:
            writer.submit(write, kit, times, folder).result()
        for _ in range(runs):
            start = time.process_time()
            call_command("import_content", folder, "--publish", into="new", stdout=io.StringIO())
            taken.append(time.process_time() - start)
        sizes = [path.stat().st_size for path in Path(folder).rglob("*") if path.is_file()]
    median, roles = statistics.median(taken), Script.objects.latest("pk").roles.count()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{len(sizes)} files, {sum(sizes) / 1e6:.2f} MB, {roles} roles: "
        f"{median:.2f} s of CPU time, {peak:.0f} MB of memory at most so far"
    )
    return median


def main(names: list[str]) -> None:
    from rules.common.commands import migrate_if_needed

    migrate_if_needed()
    for name, kit, runs in (("text", text_kit, 5), ("scans", scanned_kit, 1)):
        if name in names or not names:
            usual, large = (seconds_for(kit, times, runs) for times in (1, 10))
            print(f"{name}: ten times the size, {large / usual:.1f} times the time")


if __name__ == "__main__":
    with scratch_site():
        main(sys.argv[1:])
