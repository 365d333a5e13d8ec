"""Running a scenario on the engine, through the same `prompts` and `apply` as live play."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal

from rules.engines.core.events import DM_ONLY, Audience
from rules.engines.core.wording import Refused, Wording, _
from rules.engines.werewolf.scenario.expectations import CHECKS, Words
from rules.engines.werewolf.scenario.rehearsal import ScenarioGame, Stuck, Watcher
from rules.engines.werewolf.scenario.steps import KINDS, ScenarioStep


@dataclass(frozen=True, slots=True)
class StepResult:
    step: ScenarioStep
    status: Literal["done", "passed", "failed", "not_run"] = "not_run"
    actual: Wording = ""


@dataclass(frozen=True, slots=True)
class TraceLine:
    text: Wording
    audience: Audience
    heading: bool


@dataclass(frozen=True, slots=True)
class ScenarioReport:
    outcomes: tuple[StepResult, ...]
    trace: tuple[TraceLine, ...]

    @property
    def expects_anything(self) -> bool:
        return any(KINDS[outcome.step.kind].expects for outcome in self.outcomes)

    @property
    def passed(self) -> bool:
        return self.expects_anything and all(o.status in ("done", "passed") for o in self.outcomes)


def run_scenario(
    content: Mapping[str, Any],
    deal: Sequence[str],
    steps: Sequence[ScenarioStep],
    words: Words,
    watch: Watcher | None = None,
) -> ScenarioReport:
    """`deal` is in seat order. `watch` sees each state, and then the rest of that round.

    An unmet expectation is noted and play goes on. A move that cannot be made ends the run.
    """
    outcomes = [StepResult(step) for step in steps]
    games = [ScenarioGame(content, deal, watch)]
    index, made = 0, set[int]()
    try:
        for index, step in enumerate(steps):
            game = games[-1]
            if step.kind in CHECKS:
                holds, actual = CHECKS[step.kind](game, step, words)
                outcomes[index] = StepResult(step, "passed" if holds else "failed", actual)
                continue
            if step.kind == "again":
                games.append(_again(content, deal, step, watch))
                games[-1].moves_left = game.moves_left
            elif step.kind != "move":
                _play_on(game, step)
            elif index not in made:
                moves = takewhile(lambda each: each.kind == "move", steps[index:])
                game.make(dict(enumerate(moves, start=index)), made)
            made.add(index)
    except Stuck as stuck:
        index = index if stuck.number is None else stuck.number
        made.discard(index)
        outcomes[index] = StepResult(steps[index], "failed", stuck.why)
    for index in made:
        outcomes[index] = StepResult(steps[index], "done")
    report = ScenarioReport(tuple(outcomes), tuple(_trace(games)))
    if watch:
        with suppress(Stuck):
            games[-1].to_next_night()
    return report


def _play_on(game: ScenarioGame, step: ScenarioStep) -> None:
    if step.kind == "dawn":
        game.to_dawn()
    elif step.kind == "night":
        game.to_next_night()
    else:
        game.until_asked(step.what)


def _again(
    content: Mapping[str, Any], deal: Sequence[str], step: ScenarioStep, watch: Watcher | None
) -> ScenarioGame:
    options = {**content["options"], step.what: step.value}
    try:
        return ScenarioGame({**content, "options": options}, deal, watch)
    except Refused as refusal:
        raise Stuck(refusal.text) from None


def _trace(games: Sequence[ScenarioGame]) -> Iterator[TraceLine]:
    for game in games:
        if game is not games[0]:
            yield TraceLine(_("The game starts again"), DM_ONLY, heading=True)
        for event in game.events:
            # Forcing is only how a scenario makes the other seats pass.
            if event.kind != "step_forced":
                heading = bool(event.data.get("heading"))
                yield TraceLine(game.engine.describe(event), event.audience, heading)
