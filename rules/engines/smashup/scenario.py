"""Plays a scenario through the real prompts, and compares where it ends with what it expects."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from pydantic import Field, ValidationError

from rules.engines.core.events import Event
from rules.engines.core.prompts import Move
from rules.engines.core.wording import Bilingual, Refused, Wording, _
from rules.engines.smashup import questions, stack
from rules.engines.smashup.cards import Base, Card
from rules.engines.smashup.choosing import card_in
from rules.engines.smashup.content import build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.game import Game
from rules.engines.smashup.log import LINES
from rules.engines.smashup.position import Form, Pile, Position, known, lay_out, snapshot
from rules.engines.smashup.state import PendingQuestion

_UNORDERED: Final = ("hand", "discard", "minions", "actions", "only_at")


class ScenarioMove(Form):
    """A move of whoever is asked: `play` a card (`at` a base or minion), or `choose`."""

    play: str = ""
    at: str = ""
    choose: str | Pile | None = None
    # Fail unless it is this seat that is asked.
    by: str = ""
    # Fail unless the engine refuses the move.
    refused: bool = False


class Expectation(Form):
    """What is left out is not compared. A base that has left the table is null."""

    turn: str | None = None
    # "SEAT TOPIC". Left out, no choice may be open but the playing of cards.
    asked: str | None = None
    # "" for nobody.
    winner: str | None = None
    limits: dict[str, Any] = {}
    players: dict[str, dict[str, Any]] = {}
    bases: dict[str, dict[str, Any] | None] = {}
    # Kinds that come in this order, with any others between.
    events: list[str] = []
    event_counts: dict[str, int] = {}


class Scenario(Form):
    id: str = ""
    title: Bilingual = Bilingual("", "")
    # The card or base that it proves, if any.
    card: str = ""
    kind: Literal["firing", "non-firing", "edge"] = "firing"
    seed: str = "scenario"
    options: dict[str, Any] = {}
    given: Position
    moves: Annotated[
        list[Literal["end_turn", "pass", "accept", "decline"] | ScenarioMove], Field(max_length=200)
    ] = []
    expect: Expectation


@dataclass(frozen=True)
class ExpectationResult:
    # Such as "players.p1.hand".
    path: str
    expected: Any
    actual: Any

    @property
    def passed(self) -> bool:
        return bool(self.expected == self.actual)


@dataclass
class CardScenarioReport:
    checks: list[ExpectationResult] = field(default_factory=list)
    # Why the moves could not all be played as written.
    error: Wording = ""
    events: list[Event] = field(default_factory=list)
    # The events' lines in the log.
    lines: list[Wording] = field(default_factory=list)
    final: dict[str, Any] = field(default_factory=dict)

    @property
    def failures(self) -> list[ExpectationResult]:
        return [check for check in self.checks if not check.passed]

    @property
    def passed(self) -> bool:
        return not (self.error or self.failures)


def read_scenario(data: object) -> Scenario:
    """Raises Refused."""
    try:
        return Scenario.model_validate(data)
    except ValidationError as error:
        deepest = max((fault["loc"] for fault in error.errors()), key=len)
        path = ".".join(str(part) for part in deepest if part != ScenarioMove.__name__) or "."
        raise Refused(_("The scenario is missing or wrong at %(path)s", path=path)) from None


def run_scenario(
    data: Scenario | Mapping[str, Any], replacing: Iterable[Card | Base] = ()
) -> CardScenarioReport:
    """Raises Refused for a scenario that is badly written, as against one that fails."""
    scenario = read_scenario(data)
    expect = scenario.expect
    wanted = expect.model_dump(exclude_defaults=True, exclude={"events", "event_counts"})
    if not (list(_leaves(wanted)) or expect.events or expect.event_counts):
        raise Refused(_("The scenario expects nothing"))
    engine = SmashUp(build_draft_content(scenario.given.seats, scenario.options), replacing)
    for kind in (*expect.events, *expect.event_counts):
        known(kind, LINES)
    for base in expect.bases:
        known(base, engine.book.bases)
    if scenario.card:
        known(scenario.card, engine.book.printed)
    game = lay_out(engine.book, scenario.given, scenario.seed)
    stack.run_on(game)
    error = _play_all(engine, game, scenario)
    final = snapshot(game)
    checks = [_compare(path, value, final) for path, value in _leaves(wanted)]
    if "asked" not in wanted and final["asked"] not in ("", f"{final['turn']} turn"):
        checks.append(ExpectationResult("asked", f"{final['turn']} turn", final["asked"]))
    checks += _event_checks(expect, [event.kind for event in game.events])
    return CardScenarioReport(
        checks, error, game.events, list(map(engine.describe, game.events)), final
    )


def _play_all(engine: SmashUp, game: Game, scenario: Scenario) -> Wording:
    for number, turn in enumerate(scenario.moves, start=1):
        question = game.state.question
        if question is None:
            return _("Move %(number)s comes after the end of the game", number=number)
        by, to_refuse = ("", False) if isinstance(turn, str) else (turn.by, turn.refused)
        if by not in ("", question.seat):
            return _("Move %(number)s is asked of %(seat)s", number=number, seat=question.seat)
        move = Move(turn.upper()) if isinstance(turn, str) else _move(game, question, turn)
        try:
            step = engine.apply(game.state, question.seat, move)
        except Refused as refusal:
            if to_refuse:
                continue
            return _("Move %(number)s was refused: %(why)s", number=number, why=refusal.text)
        if to_refuse:
            return _("Move %(number)s should have been refused", number=number)
        game.state = step.state
        game.events += step.events
    return ""


def _move(game: Game, question: PendingQuestion, turn: ScenarioMove) -> Move:
    if bool(turn.play) == (turn.choose is not None):
        raise Refused(_("Each move of a scenario either plays or chooses"))
    if turn.choose is None:
        known(turn.play, game.book.cards)
        minion = _option(game, turn.at, [piece.uid for piece in game.minions()])
        return Move(questions.PLAY + turn.play, {"base": turn.at, "minion": minion})
    left, chosen = list(question.options), []
    for name in [turn.choose] if isinstance(turn.choose, str) else turn.choose:
        chosen.append(_option(game, name, left))
        left = [option for option in left if option != chosen[-1]]
    return Move(
        questions.CHOOSE, {"choices": chosen, "choice": chosen[0] if len(chosen) == 1 else ""}
    )


def _option(game: Game, name: str, options: list[str]) -> str:
    """The first option that has all the name's words: a card's id, perhaps a seat and a base."""
    for option in options:
        words = {*option.split("/"), card_in(option)}
        if piece := game.piece(option):
            words |= {piece.card, piece.controller, piece.base}
        if words.issuperset(name.split()):
            return option
    return name


def _leaves(wanted: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(wanted, dict):
        for key, value in wanted.items():
            yield from _leaves(value, (*path, str(key)))
    else:
        yield path, wanted


def _compare(path: tuple[str, ...], expected: Any, final: dict[str, Any]) -> ExpectationResult:
    if path[-1] in _UNORDERED and isinstance(expected, list):
        expected = sorted(map(str, expected))
    return ExpectationResult(".".join(path), expected, _found_at(path, final))


def _found_at(path: tuple[str, ...], final: dict[str, Any]) -> Any:
    """None anywhere under a base that has left the table."""
    if path[0] == "bases" and path[1] not in final["bases"]:
        return None
    found: Any = final
    for key in path:
        found = found[known(key, found if isinstance(found, dict) else ())]
    return found


def _event_checks(expect: Expectation, kinds: list[str]) -> Iterator[ExpectationResult]:
    if expect.events:
        rest = iter(kinds)
        in_order = all(kind in rest for kind in expect.events)
        yield ExpectationResult("events", expect.events, expect.events if in_order else kinds)
    counts = Counter(kinds)
    for kind, count in expect.event_counts.items():
        yield ExpectationResult(f"event_counts.{kind}", count, counts[kind])
