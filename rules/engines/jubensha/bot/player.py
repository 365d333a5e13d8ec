"""The computer in a jubensha seat."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.engines.core.bot import Bot, Secrets, Sight, Turn
from rules.engines.core.draws import Draws
from rules.engines.core.fields import Choose, Field, PickSeat, Say
from rules.engines.core.prompts import Action, Move, Prompt, find_action
from rules.engines.core.self_play import random_move
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves
from rules.engines.jubensha.bot import floor, speeches
from rules.engines.jubensha.bot.answers import answers
from rules.engines.jubensha.bot.briefing import briefing
from rules.engines.jubensha.bot.guard import objection, secrets
from rules.engines.jubensha.bot.mind import Mind
from rules.engines.jubensha.bot.speeches import closing_sheet
from rules.engines.jubensha.bot.suspicion import suspect

_INTRODUCTION = _("Introduce yourself")


class JubenshaBot(Bot):
    def turns(self, sight: Sight) -> Iterator[Turn]:
        mind = Mind(sight)
        for asked in mind.talk.waiting.get(sight.seat, ()):
            kind = moves.WHISPER if asked.is_private else moves.SAY
            yield from _extra(sight, kind, asked.occasion, asked.seat)
        for clue in _clues_to_publish(mind):
            yield from _extra(sight, moves.PUBLISH_CLUE, f"publish:{clue}", clue)
        if found := find_action(sight.extras, moves.OPEN_CLUE):
            lead = found[1].fields[0].choices[0].value
            yield from _extra(sight, moves.OPEN_CLUE, f"open:{lead}:{len(mind.table.clues)}", lead)
        yield from (Turn(_in_words(_within_share(mind, prompt))) for prompt in sight.prompts)
        if (occasion := floor.occasion(mind)) and (remark := _remark(mind)):
            yield from _extra(sight, remark.type, occasion, remark.data.get("targetId", ""))

    def decide(self, sight: Sight, turn: Turn, draws: Draws) -> Move:
        mind, action = Mind(sight), turn.prompt.actions[0]
        if asked := mind.talk.answered_on(turn.occasion):
            listener = {"targetId": asked.seat} if asked.is_private else {}
            text = _first_fit(mind, action, answers(mind, asked))
            return Move(action.type, {**listener, "text": text})
        match action.type:
            case moves.SPEECH_DONE:
                first = turn.prompt.title == _INTRODUCTION
                lines = speeches.introductions(mind) if first else speeches.statements(mind)
                return Move(action.type, {"text": _first_fit(mind, action, lines)})
            case moves.VOTE:
                return _vote(mind, action)
            case moves.CLOSING_DONE:
                return Move(action.type, closing_sheet(mind, action))
            case moves.VOTE_OUTSIDER | moves.ANSWER_QUESTIONS | moves.CHOOSE_ENDING:
                return random_move(replace(turn.prompt, actions=(action,)), draws)[0]
            case moves.STOP_SEARCHING:
                return Move(action.type)
            case moves.SEARCH | moves.PUBLISH_CLUE | moves.OPEN_CLUE:
                blank = action.fields[0]
                return Move(action.type, {blank.name: draws.pick(blank.choices)[0].value})
        if remark := _remark(mind):
            return remark
        raise ValueError(f"The seat did not ask for this turn: {turn.prompt.key}")

    def briefing(self, sight: Sight, turn: Turn) -> str:
        return briefing(Mind(sight), turn)

    def objection(self, sight: Sight, line: str) -> Wording:
        return objection(Mind(sight), line)

    def secrets(self, sight: Sight) -> Secrets:
        return secrets(Mind(sight))


def _clues_to_publish(mind: Mind) -> Iterator[str]:
    table = mind.table
    # Clues that were dealt at the start wait until the table has met.
    has_met = mind.talk.phase > 1 or table.stage == "vote" or table.search or floor.is_open(mind)
    if table.reveal or not has_met:
        return
    comes_clean = _must_come_clean(mind)
    for clue in table.clues:
        if clue.held and (comes_clean or not mind.is_hurt_by(clue)):
            yield clue.id


def _must_come_clean(mind: Mind) -> bool:
    """Nobody can talk a clue out of a computer seat, so none is held into the vote.

    The culprit gives its own up with the rest: they may be the only proof there is.
    """
    table = mind.table
    searching_is_over = not any(p.action_points for p in table.phases if p.status != "past")
    has_spoken = any(line.kind == "speech" and line.seat == mind.me for line in mind.talk.lines)
    last_words = searching_is_over and has_spoken and bool(table.speaker)
    # A script need not have final statements.
    return bool(mind.people) and (last_words or table.stage == "vote")


def _within_share(mind: Mind, prompt: Prompt) -> Prompt:
    """Computer seats are quicker than people, so they leave a clue for each point of theirs.

    The shares are fixed by seat, since several seats may be deciding at once.
    """
    search = mind.table.search
    if search is None or not mind.people or prompt.actions[0].type != moves.SEARCH:
        return prompt
    taken = {s.seat: len(s.searched) for s in search.seats if s.seat not in mind.people}
    reserved = sum(s.points for s in search.seats if s.seat in mind.people)
    spare = sum(pile.left for pile in search.piles) + sum(taken.values()) - reserved
    share = len(range(list(taken).index(mind.me), spare, len(taken)))
    return prompt if taken[mind.me] < share else replace(prompt, actions=prompt.actions[1:])


def _vote(mind: Mind, action: Action) -> Move:
    ground = suspect(mind, [choice.value for choice in action.fields[0].choices])
    if ground is None:
        return Move(moves.ABSTAIN)
    reason = _first_fit(mind, action, [mind.word(ground.reason)])
    return Move(moves.VOTE, {"targetId": ground.seat, "text": reason})


def _remark(mind: Mind) -> Move | None:
    return next((m for m in floor.remarks(mind) if _fits(mind, m.data["text"], Say("text"))), None)


def _first_fit(mind: Mind, action: Action, lines: Iterable[str]) -> str:
    blank = next(blank for blank in action.fields if isinstance(blank, Say))
    return next((line for line in lines if _fits(mind, line, blank)), "…")


def _fits(mind: Mind, line: str, blank: Say) -> bool:
    return 0 < len(line) <= blank.max_length and not objection(mind, line, is_built_in=True)


def _extra(sight: Sight, kind: str, occasion: str, choice: str) -> Iterator[Turn]:
    """The extra with this one action and this one seat or clue, if it is on offer."""
    if found := find_action(sight.extras, kind):
        prompt, action = found
        fields = tuple(_only(blank, choice) for blank in action.fields)
        yield Turn(replace(prompt, actions=(replace(action, fields=fields),)), occasion)


def _only(blank: Field, value: str) -> Field:
    if isinstance(blank, PickSeat):
        return replace(blank, seats=(value,))
    if isinstance(blank, Choose):
        return replace(blank, choices=tuple(c for c in blank.choices if c.value == value))
    return blank


def _in_words(prompt: Prompt) -> Prompt:
    """A person may speak aloud and leave the text blank. A computer may not."""
    if prompt.actions[0].type not in (moves.SPEECH_DONE, moves.VOTE):
        return prompt
    main, *rest = prompt.actions
    fields = tuple(replace(f, required=True) if isinstance(f, Say) else f for f in main.fields)
    return replace(prompt, actions=(replace(main, fields=fields), *rest), hint="")
