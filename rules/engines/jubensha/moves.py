"""The `actionType` of each move."""

from typing import Final

NEXT_STEP: Final = "NEXT_STEP"
SPEECH_DONE: Final = "SPEECH_DONE"
VOTE: Final = "VOTE"
ABSTAIN: Final = "ABSTAIN"
CLOSING_DONE: Final = "CLOSING_DONE"
SAY: Final = "SAY"
ASK: Final = "ASK"
ANNOUNCE: Final = "ANNOUNCE"
RELEASE_CLUE: Final = "RELEASE_CLUE"
RELEASE_ALL_CLUES: Final = "RELEASE_ALL_CLUES"
HAND_OVER: Final = "HAND_OVER"
