"""What a narrating tablet has yet to say, as `Session.narration` stores it."""

from pydantic import BaseModel

# In Chinese and in English.
SpokenLine = tuple[str, str]


class Call(BaseModel):
    """Lines said in one breath, and the silence after them. Times are seconds since the epoch."""

    number: int
    # Counts the changes of cue. Several calls may belong to one step.
    step: int
    lines: list[SpokenLine]
    night: bool = False
    # The least silence between its last word and the next call.
    pause: float = 0
    # Whether that silence ends with a seat's answer. Secret.
    answered: bool = False
    # The seats that it wakes. Secret. None, for any that owes a move, in a call stored without.
    wakes: list[str] | None = None
    heard_at: float | None = None
    not_over_before: float = 0


class Narration(BaseModel):
    # The first is being spoken, or was the last to be.
    calls: list[Call] = []
    count: int = 0
    step: int = 0
    cue: list[SpokenLine] = []
    # How long real night steps have lasted, for the empty ones to copy. Secret.
    lengths: list[float] = []

    @property
    def speaking(self) -> bool:
        return any(call.heard_at is None for call in self.calls)

    @property
    def hushed(self) -> bool:
        """Whether the night has run ahead of the voice, so that no seat may be asked yet."""
        if not self.calls:
            return False
        first, last = self.calls[0], self.calls[-1]
        return last.night and first.step != last.step

    def has_woken(self, seat: str) -> bool:
        """Whether the latest call told this seat to open its eyes, and has been said to its end."""
        if not self.calls or self.calls[0].heard_at is None:
            return False
        return self.calls[0].wakes is None or seat in self.calls[0].wakes
