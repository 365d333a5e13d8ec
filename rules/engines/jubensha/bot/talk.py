"""The conversation so far: who said what, and who still owes an answer."""

import hashlib
import re
from dataclasses import dataclass

from rules.engines.core.actors import SeatId
from rules.engines.core.events import Event
from rules.engines.jubensha.bot.scene import SeenTable

_QUESTION = re.compile(
    r"[?？]|[吗呢]\W*$|^(?:who|what|where|when|why|how|did)\b|哪|什么|几点|谁", re.I
)
_TO_ALL = re.compile(
    r"大家|你们|各位|每个人|\b(?:every(?:one|body)|you all|(?:all|each) of you)\b", re.I
)
_LEAD_UP = 20
_SPOKEN = ("speech", "said", "asked", "whispered")


@dataclass(frozen=True, slots=True)
class Utterance:
    number: int
    kind: str
    seat: SeatId
    text: str
    target: SeatId = ""
    # Names the turn that answers it.
    occasion: str = ""
    # Said because the seat was addressed.
    is_answer: bool = False

    @property
    def is_private(self) -> bool:
        return self.kind == "whispered"


class Talk:
    def __init__(self, scene: SeenTable) -> None:
        self._scene = scene
        self.lines: list[Utterance] = []
        self.phase = 0
        # For each computer seat, what it has been asked in this phase and has not answered.
        self.waiting: dict[SeatId, list[Utterance]] = {}
        self._phase_start = 0
        for event in scene.sight.events:
            if event.kind == "phase_began":
                self.phase, self._phase_start = int(event.data["index"]), len(self.lines)
                self.waiting = {}
            elif event.kind in _SPOKEN:
                self._hear(event)

    @property
    def aloud(self) -> list[Utterance]:
        return [line for line in self.lines if not line.is_private]

    @property
    def this_phase(self) -> list[Utterance]:
        """What everyone has heard, so that all seats work out the same floor from it."""
        return [line for line in self.lines[self._phase_start :] if not line.is_private]

    def mine(self, listener: SeatId = "") -> list[str]:
        """What this seat has said aloud, or in private to the listener."""
        own = (line for line in self.lines if line.seat == self._scene.me)
        return [line.text for line in own if not line.is_private or line.target == listener]

    def answered_on(self, occasion: str) -> Utterance | None:
        """What this seat was asked, if the turn is for answering it."""
        waiting = self.waiting.get(self._scene.me, ())
        return next((asked for asked in waiting if asked.occasion == occasion), None)

    def _hear(self, event: Event) -> None:
        seat, private = event.data["seat"], event.kind == "whispered"
        target, queue = event.data.get("target", ""), self.waiting.get(seat, [])
        if private:
            owed = [asked for asked in queue if asked.is_private and asked.seat == target]
        else:
            owed = [asked for asked in queue if not asked.is_private and event.kind == "said"]
        text = event.data["text"]
        line = Utterance(
            len(self.lines), event.kind, seat, text, target, self._occasion(text), bool(owed)
        )
        if owed:
            queue.remove(owed[0])
        else:
            for addressee in self._addressees(line):
                if addressee != seat and addressee in self._scene.sight.computer_seats:
                    self.waiting.setdefault(addressee, []).append(line)
        self.lines.append(line)

    def _occasion(self, text: str) -> str:
        """By the talk that led up to a line. Its number shifts as a seat forgets old lines."""
        talk = "\n".join((*(line.text for line in self.lines[-_LEAD_UP:]), text))
        return f"answer:{self.phase}:{hashlib.blake2b(talk.encode(), digest_size=8).hexdigest()}"

    def _addressees(self, line: Utterance) -> list[SeatId]:
        scene = self._scene
        if line.target:
            return [line.target]
        # Computer seats that answered one another's remarks would never stop.
        if line.seat in scene.sight.computer_seats:
            return []
        asks = line.kind == "said" and is_question(line.text)
        if asks and _TO_ALL.search(line.text):
            return list(scene.names)
        if named := [seat for seat in scene.named_in(line.text) if seat != line.seat]:
            return named[:1]
        # A question to nobody goes to whoever spoke last.
        spoke = [past.seat for past in self.aloud if past.seat != line.seat]
        return (spoke[-1:] or list(scene.sight.computer_seats[:1])) if asks else []


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text))
