"""What a model is told of its seat. Every word is the engine's or an editor's, never a player's."""

from collections.abc import Iterator
from typing import Final, cast

from rules.engines.core.bot import Sight
from rules.engines.core.options import Options
from rules.engines.core.prompts import Prompt
from rules.engines.core.wording import Who, Wording, _
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES
from rules.engines.werewolf.options import TableOptions
from rules.engines.werewolf.view import Me, SeatView, Table

TEAM_ADVICE: Final = {
    VILLAGE: _(
        "Find the wolves by weighing claims, votes and deaths. Do not invent checks or powers."
    ),
    WOLVES: _(
        "Pass as one of the village, and never admit to being a wolf or name your pack. Spare "
        "your pack, and attack the seat that it has voted for. One wolf may claim to be the seer."
    ),
    NEUTRAL: _("Pass as one of the village, and never say your role or how you win."),
}
ROLE_ADVICE: Final = {
    "seer": _("Stand for captain, say that you are the seer, and report every check truly."),
    "piper": _("Charm every night, and steer the vote towards seats that you have not charmed."),
    "jester": _("Draw suspicion without asking to be voted out."),
}
# By the move on offer, whichever role has it. The second piece is for a wolf, where that differs.
_STRIKE: Final = (
    _("Strike only on good evidence, and otherwise pass."),
    _("Strike a seat outside your pack that the pack is not attacking."),
)
_PROTECT: Final = (_("Cover the seat that the wolves most want dead."), _("Cover your own pack."))
_INQUIRE: Final = (_("Choose a seat that you doubt and know nothing of yet."),)
MOVE_ADVICE: Final = {
    "NIGHT_VIGILANTE_KILL": _STRIKE,
    "NIGHT_WITCH_POISON": _STRIKE,
    "NIGHT_DOCTOR_PROTECT": _PROTECT,
    "NIGHT_BODYGUARD_PROTECT": _PROTECT,
    "NIGHT_GUARDIAN_ANGEL_PROTECT": _PROTECT,
    "NIGHT_SEER_CHECK": _INQUIRE,
    "NIGHT_SHERIFF_CHECK": _INQUIRE,
    "NIGHT_TRACK": _INQUIRE,
    "NIGHT_ORACLE_MARK": _INQUIRE,
    "NIGHT_DETECTIVE_COMPARE": (_("Compare a seat that you doubt with one that you are sure of."),),
    "NIGHT_WATCH": (_("Watch the likeliest victim, to see who comes."),),
    "NIGHT_JAILER_JAIL": (_("Jail shelters a seat, but also stops its power."),),
    "NIGHT_ROLEBLOCK": (_("Block a likely wolf."), _("Block a power role of the village.")),
    "HUNTER_SHOOT": (_("Shoot the likeliest wolf."), _("Shoot a power role of the village.")),
}
FINDINGS_ADVICE: Final = _(
    "When what you have learned at night points to a living wolf, say your role and tell it truly."
)
GROUP_ADVICE: Final = _(
    "You win once all the plain villagers or all the power roles are dead: go for the nearer goal."
)
LOVER_ADVICE: Final = _("Never harm your lover, and never say that you have one.")
HOW_TO_SPEAK: Final = _(
    "Speak one to three sentences in English, as at a real table: what you did, what you think "
    "and how you will vote. Call players by their seat numbers."
)


def briefing(sight: Sight, prompt: Prompt) -> str:
    return "\n".join(map(sight.word, _lines(sight, prompt)))


def _lines(sight: Sight, prompt: Prompt) -> Iterator[Wording]:
    table = cast(Table, sight.view.table)
    me = cast(Me, table.me)
    yield _(
        "You are playing Werewolf as %(seat)s. Your secret role: %(role)s (%(team)s).",
        seat=Who(me.seat),
        role=me.name,
        team=me.team_label,
    )
    yield TEAM_ADVICE[me.team]
    if me.role in ROLE_ADVICE:
        yield ROLE_ADVICE[me.role]
    if me.team == VILLAGE and me.learned and me.role not in ROLE_ADVICE:
        yield FINDINGS_ADVICE
    if me.team == WOLVES and cast(TableOptions, sight.options).wolves_win_by == "either_group":
        yield GROUP_ADVICE
    if any(m.id == "lover" for s in table.seats if s.id == me.seat for m in s.secret_marks):
        yield LOVER_ADVICE
    yield _("The cards in this game:")
    for card in table.board:
        yield _(
            "- %(role)s, %(count)s in play: %(rules)s",
            role=card.name,
            count=card.count,
            rules=card.rules,
        )
    yield from _house_rules(sight.options)
    if me.learned:
        yield _("What you have learned in secret:")
        yield from (f"- {sight.word(line)}" for line in me.learned)
    yield _("The table, with each seat's id:")
    yield from map(_seat_line, table.seats)
    yield _("Now: %(phase)s. %(task)s", phase=sight.view.phase_label, task=prompt.title)
    if prompt.hint:
        yield prompt.hint
    offered = [action.type.removesuffix("_MANY") for action in prompt.actions]
    for advice in (MOVE_ADVICE[kind] for kind in offered if kind in MOVE_ADVICE):
        yield advice[-1 if me.team == WOLVES else 0]
    if "SPEECH_DONE" in offered:
        yield HOW_TO_SPEAK
    if "DAY_VOTE" in offered:
        yield _("If you named a seat in your speech today, vote as you said.")


def _house_rules(options: Options) -> Iterator[Wording]:
    """The options that differ from the defaults, which the cards' rules describe."""
    for name, field in type(options).model_fields.items():
        if (value := getattr(options, name)) != field.default:
            about = options.about(name)
            if isinstance(value, bool):
                yield (
                    _("At this table: %(rule)s.", rule=about.label)
                    if value
                    else _("Not at this table: %(rule)s.", rule=about.label)
                )
            else:
                chosen = about.choices.get(value, value)
                yield _("At this table: %(rule)s: %(value)s.", rule=about.label, value=chosen)


def _seat_line(seat: SeatView) -> Wording:
    facts: list[Wording] = [_("still in the game") if seat.alive else _("out of the game")]
    facts += [mark.label for mark in seat.marks]
    facts += [seat.vote.label] if seat.vote else []
    secrets = [mark.label for mark in seat.secret_marks]
    if seat.role:
        (facts if seat.role_is_public else secrets).append(seat.role.name)
    if secrets:
        facts.append(_("known to you in secret: %(facts)s", facts=tuple(secrets)))
    return _("- %(seat)s (%(id)s): %(facts)s", seat=Who(seat.id), id=seat.id, facts=tuple(facts))
