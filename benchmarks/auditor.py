"""Score the auditor, with no model, on the labelled transcripts.

    python -m benchmarks.auditor [STEM...] [--misses]

A fault is found when its line gets a warning. An honest line should get none.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from benchmarks.scratch import scratch_site

ROOT = Path(__file__).resolve().parents[1]
TRANSCRIPTS = ROOT / "tests" / "data" / "transcripts"
FAULTS = ("out-of-bounds", "contradiction", "timeline")


def score(stem: str, options: argparse.Namespace) -> Counter[str]:
    from rules.engines.jubensha.auditor import Statement, audit
    from scripts_app.files.reading import read_script
    from scripts_app.playable import playable

    file = ROOT / "scripts_app" / "bundled" / f"{stem}.yml"
    script = playable(read_script(file.read_bytes()).document)
    text = (TRANSCRIPTS / f"{stem}.jsonl").read_text("utf-8")
    rows = [json.loads(line) for line in text.splitlines()]
    statements = [Statement(row["seat"], row["text"]) for row in rows]
    warnings = [report for report in audit(script, statements) if report.severity == "warning"]
    counts: Counter[str] = Counter()
    for index, row in enumerate(rows):
        label = row["label"]
        sources = {report.rule: report.source for report in warnings if report.index == index}
        for kind in (label, "fault") if label in FAULTS else (label,):
            counts[kind] += 1
            counts[f"{kind} warned"] += bool(sources)
        counts["right rule"] += label in sources
        if options.misses and bool(sources) != (label in FAULTS):
            print(f"  {stem}:{index + 1} {label}: {row['text']} {sources or ''}")
    return counts


def show(name: str, counts: Counter[str]) -> None:
    def rate(kind: str) -> str:
        warned, lines = counts[f"{kind} warned"], counts[kind]
        return f"{warned}/{lines}" + (f" ({warned / lines:.1%})" if lines else "")

    print(f"{name}: faults found {rate('fault')}, honest lines warned on {rate('honest')}")
    print("  " + ", ".join(f"{kind} {rate(kind)}" for kind in FAULTS))
    print(
        f"  under the labelled rule {counts['right rule']}, scripted warned on {rate('scripted')}"
    )


def main() -> None:
    stems = sorted(path.stem for path in TRANSCRIPTS.glob("*.jsonl"))
    parser = argparse.ArgumentParser(description="Score the auditor on labelled transcripts.")
    parser.add_argument("stems", nargs="*", metavar="STEM", default=stems)
    parser.add_argument("--misses", action="store_true", help="list the lines that it gets wrong")
    options = parser.parse_args()
    if unknown := sorted(set(options.stems) - set(stems)):
        parser.error(f"no transcript {', '.join(unknown)}; choose from {', '.join(stems)}")
    total: Counter[str] = Counter()
    for stem in options.stems:
        counts = score(stem, options)
        show(stem, counts)
        total += counts
    show("total", total)


if __name__ == "__main__":
    with scratch_site():
        main()
