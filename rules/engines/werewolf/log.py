"""Events as lines of the log. A value is worded by the name of its key in the event's data."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf import corrections, deaths, victory
from rules.engines.werewolf.attacks import WITCH_POISON
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.game import Rulebook
from rules.engines.werewolf.judge import awards, declarations, penalties
from rules.engines.werewolf.powers import POWERS
from rules.engines.werewolf.roles import ROLES
from rules.engines.werewolf.stages import settling, tally
from rules.engines.werewolf.stages.speeches import Speeches
from rules.engines.werewolf.storage import STAGES

LINES: Final[Mapping[str, Text]] = {
    "dealt": _("The deal: %(deal)s"),
    "step_forced": _("The DM passes for %(seats)s."),
    "spares_dealt": _("Left over: %(roles)s"),
    **awards.LINES,
    **declarations.LINES,
    **penalties.LINES,
    **corrections.LINES,
    **deaths.LINES,
    **tally.LINES,
    **victory.LINES,
    **Speeches.lines,
    **{kind: line for stage in STAGES.values() for kind, line in stage.lines.items()},
    **{kind: line for power in POWERS.values() for kind, line in power.lines.items()},
    **{kind: line for role in ROLES.values() for kind, line in role.lines.items()},
}
# A judge calls a row of voters by their numbers alone.
COUNTED_ALOUD: Final[Mapping[str, Text]] = {
    "votes_for": _("Votes for %(target)s: %(score)s. Voters: %(numbers)s."),
    "abstentions": _("Abstaining: %(numbers)s."),
}
# The cues that ask for a hand or a word, and what they become where only a tap counts.
BY_TAP: Final[Mapping[str, Text]] = {
    "We will now elect a captain. Raise your hand if you stand.": _(
        "We will now elect a captain. Tap on your phone whether you stand."
    ),
    "The speeches are over. Any candidate who withdraws, say so now.": _(
        "The speeches are over. Any candidate who withdraws, tap on your phone now."
    ),
    "Everyone, vote at once: three, two, one.": _("Everyone, tap your vote on your phone."),
    "All but %(seats)s, vote between them: three, two, one.": _(
        "All but %(seats)s, tap your vote between them on your phone."
    ),
}
PHRASES: Final[Mapping[str, Text]] = {
    **declarations.PHRASES,
    **deaths.PHRASES,
    **victory.PHRASES,
    **{name: phrase for power in POWERS.values() for name, phrase in power.phrases.items()},
    **{name: phrase for role in ROLES.values() for name, phrase in role.phrases.items()},
}


def describe(book: Rulebook, kind: str, data: Mapping[str, Any]) -> Wording:
    return Text(LINES[kind].msgid, {key: _worded(book, key, value) for key, value in data.items()})


def aloud(book: Rulebook, kind: str, data: Mapping[str, Any]) -> Wording:
    """News as the DM says it."""
    if kind not in COUNTED_ALOUD:
        return describe(book, kind, data)
    values = {key: _worded(book, key, value) for key, value in data.items() if key != "seats"}
    numbers = tuple(str(book.seat_index[seat] + 1) for seat in data["seats"])
    return Text(COUNTED_ALOUD[kind].msgid, values | {"numbers": numbers})


def asking_for_a_tap(line: Wording) -> Wording:
    if isinstance(line, Text) and line.msgid in BY_TAP:
        return Text(BY_TAP[line.msgid].msgid, line.params)
    return line


def cause_of_death(book: Rulebook, cause: str) -> Text:
    abilities = (ability for card in book.configs.values() for ability in card.abilities or ())
    if cause == WITCH_POISON and any(ability.kind == "poison" for ability in abilities):
        return _("poisoned in the night")
    return PHRASES[cause]


def account(book: Rulebook, steps: Sequence[str]) -> Wording:
    *events, outcome = (settling.STEPS.get(step) or cause_of_death(book, step) for step in steps)
    return _("%(events)s, %(outcome)s", events=tuple(events), outcome=outcome)


def _worded(book: Rulebook, key: str, value: Any) -> Any:
    match key:
        case "seat" | "target" | "offender":
            return Who(value)
        case "seats" | "targets" | "targetIds":
            return tuple(map(Who, value))
        case "role":
            return book.configs[value].name
        case "roles":
            return tuple(book.configs[role].name for role in value)
        case "team":
            return TEAM_LABELS[value]
        case "penalty":
            return penalties.SANCTIONS[value].label
        case "reason":
            return PHRASES[value]
        case "causes":
            return tuple(cause_of_death(book, cause) for cause in value)
        case "account":
            return account(book, value)
        case "deal":
            return tuple(
                _("%(seat)s (%(role)s)", seat=Who(seat), role=book.configs[role].name)
                for seat, role in zip(book.seats, value, strict=True)
            )
    return value
