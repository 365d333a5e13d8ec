"""The guard with no model, on lines that its weights were not fitted to. `-s` shows the counts."""

import pytest

from rules.engines.jubensha.bot.player import JubenshaBot
from rules.engines.werewolf.bot.player import WerewolfBot
from tests.guard.lines import sight_of, speakers
from tests.samples import needs_samples


def objection(speaker, line):
    bot = WerewolfBot() if "role" in speaker else JubenshaBot()
    return bot.objection(sight_of(speaker), line)


@pytest.mark.slow
@pytest.mark.parametrize(("label", "least"), [("blurts", 0.9), ("fair", 0.95)])
@pytest.mark.parametrize(
    "name",
    [
        "kept-aside-1",
        pytest.param("kept-aside-2", marks=needs_samples),
        pytest.param("tuning", marks=needs_samples),
    ],
)
def test_blurts_are_stopped_and_fair_lines_pass(name, label, least):
    lines = [(speaker, line) for speaker in speakers(name) for line in speaker[label]]
    wrong = [line for who, line in lines if bool(objection(who, line)) != (label == "blurts")]
    right, whole = len(lines) - len(wrong), len(lines)
    # Kept-aside lines are only counted, so that nobody tunes the guard on them.
    print(f"\n{name} {label}: {right} of {whole}", *(wrong if name == "tuning" else ()), sep="\n")
    assert right >= whole * least
