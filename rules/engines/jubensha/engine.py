"""Jubensha: a scripted mystery or drama, led by a DM."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.engines.core.actors import DM, Actor, SeatId, Viewer
from rules.engines.core.engine import Engine, Place, Result, SeatRecord, Step, Timer, View
from rules.engines.core.events import EVERYONE, Event, only
from rules.engines.core.fields import Choice
from rules.engines.core.prompts import FORCE_STEP, Move, Prompt, out_of_turn
from rules.engines.core.wording import Refused, Wording, _
from rules.engines.jubensha import (
    closing,
    endings,
    flow,
    handouts,
    log,
    moves,
    offers,
    outcome,
    pages,
    scores,
    search,
    sounds,
    unlocking,
    voice,
    votes,
)
from rules.engines.jubensha.cases import SOMEONE_ELSE
from rules.engines.jubensha.script import Script
from rules.engines.jubensha.state import WHOLE_TABLE, Ballot, Stage, State
from rules.engines.jubensha.story import JubenshaOptions, Story
from rules.engines.jubensha.views.desk import cue
from rules.engines.jubensha.views.table import table
from rules.text.normalising import plain

_STORED = TypeAdapter(State)
# The moves whose words can open a memory.
HEARD = (moves.SAY, moves.ASK, moves.WHISPER, moves.SPEECH_DONE, moves.ANNOUNCE)
# Putting a clue from one's hand to a seat is two moves made as one.
CONFRONTATIONS = {
    moves.PUBLISH_AND_ASK: (moves.PUBLISH_CLUE, moves.ASK),
    moves.SHOW_AND_WHISPER: (moves.SHOW_CLUE, moves.WHISPER),
}
SIDES = {"culprit": _("The culprit"), "innocent": _("The innocent")}
WINNERS = {
    "culprit": SIDES["culprit"],
    "innocents": SIDES["innocent"],
    "split": _("Some cases solved"),
    "named": _("Winners named by the DM"),
    "everyone": _("The whole table"),
}


class Jubensha(Engine[State]):
    id = "jubensha"
    name = _("Jubensha")
    options_type = JubenshaOptions
    sides = SIDES
    waits_for_people = True
    chatter = ("said", "asked", "whispered")

    def __init__(self, content: Mapping[str, Any]) -> None:
        try:
            script = Script.model_validate(content.get("script"))
        except ValidationError:
            raise Refused(_("This script is not in a form that can be played")) from None
        self.story = Story(script, JubenshaOptions.read(content.get("options", {})))
        self._voices: dict[SeatId, tuple[str, ...]] = {}

    def places(self) -> Sequence[Place]:
        story = self.story
        return [
            Place(seat, story.name(seat), role.public, for_ai=plain(role.player) == "ai")
            for seat, role in story.roles.items()
        ]

    def language(self) -> str | None:
        return voice.language(self.story.script)

    def option_matters(self, name: str) -> bool:
        story = self.story
        if name == "roles_left_out":
            return bool(story.left_out) or any(role.optional for role in story.script.roles)
        return bool(story.cases)

    def setup(self, seed: str, deal: Sequence[str] | None = None) -> Step[State]:
        return flow.begin_phase(self.story, State(), 0)

    def prompts(self, state: State) -> Sequence[Prompt]:
        return () if state.stage is Stage.ENDED else offers.owed(self.story, state)

    def extras(self, state: State, actor: Actor) -> Sequence[Prompt]:
        if state.stage is Stage.ENDED:
            return ()
        if actor == DM:
            return tuple(offers.dm_extras(self.story, state))
        seated = actor in self.story.roles
        return tuple(offers.seat_extras(self.story, state, actor)) if seated else ()

    def play(self, state: State, actor: Actor, move: Move) -> Step[State]:
        if move.type in CONFRONTATIONS:
            show, ask = (Move(kind, move.data) for kind in CONFRONTATIONS[move.type])
            shown = self.play(state, actor, show)
            asked = self.play(shown.state, actor, ask)
            return Step(asked.state, [*shown.events, *asked.events])
        step = self._play(state, actor, move)
        if move.type in HEARD and self.story.has_words:
            hearers = (move.data["targetId"],) if move.type == moves.WHISPER else self.story.seats
            others = tuple(seat for seat in hearers if seat != actor)
            return unlocking.recall_on_hearing(self.story, step, move.data["text"], others)
        return step

    def _play(self, state: State, actor: Actor, move: Move) -> Step[State]:
        story, data = self.story, move.data
        match move.type:
            case step if step in (moves.NEXT_STEP, FORCE_STEP):
                return flow.onward(story, state).take(story, state)
            case moves.SPEECH_DONE:
                return flow.finish_speech(state, actor, data["text"])
            case moves.VOTE | moves.ABSTAIN:
                return votes.cast(state, Ballot(actor, data.get("targetId"), data.get("text", "")))
            case moves.VOTE_OUTSIDER:
                return votes.cast(state, Ballot(actor, data.get("suspect", SOMEONE_ELSE)))
            case moves.ANSWER_QUESTIONS:
                return scores.answer(story, state, actor, data)
            case moves.AMEND_SCORE:
                return scores.amend(state, data)
            case moves.CHOOSE_ENDING:
                return endings.choose(story, state, actor, data["choice"])
            case moves.TABLE_WON | moves.NAME_WINNERS:
                return outcome.judge(story, state, move.type, data)
            case moves.CLOSING_DONE:
                return closing.hand_in(story, state, actor, data)
            case moves.RELEASE_CLUE:
                return handouts.release_clues(story, state, [data["clueId"]], data["to"])
            case moves.RELEASE_ALL_CLUES:
                rest = handouts.remaining_clues(story, state)
                return handouts.release_clues(story, state, rest, WHOLE_TABLE)
            case moves.RELEASE_PLACE:
                rest = search.piles(story, state)[data["place"]]
                return handouts.release_clues(story, state, rest, WHOLE_TABLE)
            case moves.SEARCH:
                return search.take(story, state, actor, data["place"])
            case moves.STOP_SEARCHING:
                return search.stop(state, actor)
            case moves.SHOW_CLUE | moves.GIVE_CLUE:
                shown = move.type == moves.SHOW_CLUE
                return handouts.pass_on(story, state, actor, data, shown=shown)
            case moves.OPEN_CLUE:
                return unlocking.open_clue(story, state, actor, data["clueId"])
            case moves.TRY_WORD:
                return unlocking.try_word(story, state, actor, data["text"])
            case moves.OPEN_MEMORY:
                return unlocking.open_memory(story, state, data["memory"])
            case moves.USE_SKILL:
                return unlocking.use_skill(story, state, actor, data)
            case moves.PUBLISH_CLUE:
                return handouts.publish(story, state, actor, data["clueId"])
            case moves.HAND_OVER:
                return handouts.share_emotional(story, state, [data["objectId"]], data["to"])
            case moves.TURN_PAGE:
                return pages.turn(state)
            case moves.PLAY_SOUND:
                return sounds.play(state, data["soundId"])
            case moves.STOP_SOUND:
                return sounds.stop(state)
            case moves.SAY:
                return _talk(state, "said", seat=actor, text=data["text"])
            case moves.ASK:
                return _talk(state, "asked", seat=actor, target=data["targetId"], text=data["text"])
            case moves.WHISPER:
                said = {"seat": actor, "target": data["targetId"], "text": data["text"]}
                pair = only(actor, data["targetId"])
                return Step(state, [Event("whispered", said, pair, off_record=True)])
            case moves.ANNOUNCE:
                return _talk(state, "announced", text=data["text"])
        raise out_of_turn()

    def timer(self, state: State) -> Timer | None:
        minutes = self.story.round(state).minutes
        if not minutes or state.stage in (Stage.VERDICT, Stage.ENDED):
            return None
        return Timer(f"phase:{state.phase}", minutes * 60, EVERYONE)

    def result(self, state: State) -> Result | None:
        return outcome.result(self.story, state) if state.stage is Stage.ENDED else None

    def records(self, state: State) -> Sequence[SeatRecord]:
        story = self.story
        sides = {seat: "culprit" if seat in story.culprits else "innocent" for seat in story.seats}
        # By name, since every script may use the same ids for its roles.
        return [
            SeatRecord(seat, side, SIDES[side], story.name(seat), story.name(seat))
            for seat, side in sides.items()
        ]

    def winning_side(self, state: State) -> Choice:
        winner = outcome.result(self.story, state).winner
        return Choice(winner, WINNERS[winner])

    def view(self, state: State, viewer: Viewer) -> View:
        round_, result = self.story.round(state), self.result(state)
        return View(
            phase="ended" if result else round_.id,
            phase_label=_("The end") if result else round_.name,
            result=result,
            table=table(self.story, state, viewer),
            cue=cue(self.story, state) if viewer == DM else (),
        )

    def voice(self, state: State, seat: SeatId) -> Sequence[str]:
        if seat not in self._voices:
            self._voices[seat] = voice.style_lines(self.story, seat)
        return self._voices[seat]

    def describe(self, event: Event) -> Wording:
        return log.describe(self.story, event)

    def dump(self, state: State) -> dict[str, Any]:
        return dict(_STORED.dump_python(state, mode="json"))

    def upgrade(self, stored: Mapping[str, Any]) -> State:
        return _STORED.validate_python(dict(stored))


def _talk(state: State, kind: str, **data: str) -> Step[State]:
    return Step(state, [Event(kind, data, EVERYONE)])
