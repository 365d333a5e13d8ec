"""The moves that are owed, and those merely on offer."""

from collections.abc import Iterator
from dataclasses import replace

from rules.engines.core.actors import DM, SeatId
from rules.engines.core.fields import Choice, Choose, PickSeat, Say
from rules.engines.core.prompts import FORCE_STEP, Action, Prompt, find_action
from rules.engines.core.wording import Who, _
from rules.engines.jubensha import (
    closing,
    endings,
    flow,
    handouts,
    moves,
    outcome,
    pages,
    scores,
    search,
    sounds,
    unlocking,
    votes,
)
from rules.engines.jubensha.cases import SOMEONE_ELSE
from rules.engines.jubensha.running_order import PhaseKind
from rules.engines.jubensha.state import WHOLE_TABLE, Stage, State
from rules.engines.jubensha.story import Story


def owed(story: Story, state: State) -> list[Prompt]:
    in_talk = search.prompt if search.is_on(story, state) else _speech
    ask = {
        Stage.VOTE: _ballot,
        Stage.QUESTIONS: scores.questions_prompt,
        Stage.CHOICE: endings.prompt,
        Stage.CLOSING: _closing_sheet,
    }.get(state.stage, in_talk)
    seats = [ask(story, state, seat) for seat in flow.owing(story, state)]
    return seats or [_after_due_pages(story, state, _next_step(story, state))]


def seat_extras(story: Story, state: State, seat: SeatId) -> Iterator[Prompt]:
    yield _talk(story, seat)
    others = story.others(seat)
    if others and story.round(state).private_talks:
        listener = PickSeat("targetId", others, {seat: _("Choose another player")}, _("To whom?"))
        whisper = Action(moves.WHISPER, _("Send in private"), (listener, Say("text")))
        hint = _("Only the two of you and the DM can read it.")
        yield Prompt(seat, "whisper", _("Private talk"), (whisper,), hint=hint, slot="whisper")
    if hand := handouts.offer(story, state, seat):
        yield hand
        if showing := find_action([hand], moves.SHOW_CLUE):
            yield _confrontation(story, state, seat, showing[1])
    yield from unlocking.seat_offers(story, state, seat)


def _confrontation(story: Story, state: State, seat: SeatId, show: Action) -> Prompt:
    """Two actions, so that a tap meant for one ear cannot publish a clue as the phase changes."""
    fields = (*show.fields, Say("text"))
    if story.round(state).private_talks:
        action = Action(moves.SHOW_AND_WHISPER, _("Show a clue and ask in private"), fields)
    else:
        warning = _("This phase has no private talk, so everyone will read this clue. Go on?")
        action = Action(moves.PUBLISH_AND_ASK, _("Publish a clue and ask"), fields, confirm=warning)
    return Prompt(seat, "confront", action.label, (action,), slot="confront")


def _talk(story: Story, seat: SeatId) -> Prompt:
    actions = [Action(moves.SAY, _("Say it to the table"), (Say("text"),))]
    if others := story.others(seat):
        barred = {seat: _("You cannot put a question to yourself")}
        addressee = PickSeat("targetId", others, barred, _("Whom do you ask?"))
        actions.append(Action(moves.ASK, _("Ask"), (addressee, Say("text"))))
    return Prompt(seat, "talk", _("Talk"), tuple(actions), slot="talk")


def dm_extras(story: Story, state: State) -> Iterator[Prompt]:
    if flow.owing(story, state):
        yield _force(story, state)
    seats = (Choice(seat, Who(seat)) for seat in story.seats)
    to = Choose("to", (Choice(WHOLE_TABLE, _("Everyone")), *seats), _("To whom?"))
    if clues := handouts.not_yet_public(story.clues, state.clues):
        titles = tuple(Choice(clue, story.clues[clue].title or clue) for clue in clues)
        release = Action(moves.RELEASE_CLUE, _("Release a clue"), (Choose("clueId", titles), to))
        yield Prompt(DM, "clues", _("Clues"), (release,), slot="clues")
    if (place := search.place_field(story, state)).choices:
        warning = _("Everyone will see every clue that is left there. Go on?")
        label = _("Release all that are left")
        clear = Action(moves.RELEASE_PLACE, label, (place,), minor=True, confirm=warning)
        yield Prompt(DM, "places", _("Clues"), (clear,), slot="places")
    lines = handouts.not_yet_public(story.emotional, state.emotional)
    if things := tuple(Choice(e, name) for e in lines if (name := story.emotional[e].object)):
        warning = _("Whoever gets the object also reads the story behind it. Hand it over?")
        fields = (Choose("objectId", things), to)
        give = Action(moves.HAND_OVER, _("Hand over an object"), fields, confirm=warning)
        yield Prompt(DM, "objects", _("The emotional line"), (give,), slot="objects")
    yield from unlocking.dm_offers(story, state)
    if story.is_scored and flow.is_looking_back(story, state):
        yield scores.amend_prompt(story)
    is_next_step = pages.is_due(story, state) and not flow.owing(story, state)
    if pages.can_turn(story, state) and not is_next_step:
        turn = pages.action(state)
        yield Prompt(DM, f"page:{state.page}", turn.label, (turn,), slot="pages")
    yield from sounds.offer(story, state)
    announce = Action(moves.ANNOUNCE, _("Announce"), (Say("text", _("Tell the table")),))
    yield Prompt(DM, "announce", _("Tell the table"), (announce,), slot="talk")


def _speech(story: Story, state: State, seat: SeatId) -> Prompt:
    first = story.round(state).kind is PhaseKind.INTRODUCTIONS
    words = Say("text", _("Your words, if you would rather type"), required=False)
    return Prompt(
        seat,
        f"speech:{state.phase}",
        _("Introduce yourself") if first else _("Make your statement"),
        (Action(moves.SPEECH_DONE, _("I have had my say"), (words,)),),
        hint=_("Speak aloud, then tap the button."),
    )


def _ballot(story: Story, state: State, seat: SeatId) -> Prompt:
    running, case = votes.candidates(story, state), votes.current_case(story, state)
    seats = tuple(each for each in running if each in story.roles)
    barred = {s: _("Only the tied are in the revote") for s in story.seats if s not in running}
    among = _("Someone at the table") if case.outsiders else ""
    reason = Say("text", _("Your reason, shown with the count"), required=False, max_length=300)
    vote = Action(
        moves.VOTE, _("Seal my vote"), (PickSeat("targetId", seats, barred, among), reason)
    )
    question = (
        _("A tie. Which of these is the culprit?") if state.counted else _("Who is the culprit?")
    )
    return Prompt(
        seat,
        f"vote:{_counts(state)}",
        _("%(case)s: %(fate)s", case=case.title, fate=question) if case.id else question,
        (
            *([vote] if seats else []),
            *_vote_for_outsider(story, [each for each in running if each not in seats]),
            Action(moves.ABSTAIN, _("Abstain"), minor=True),
        ),
        hint=_("No other player sees your vote until the count."),
    )


def _vote_for_outsider(story: Story, outsiders: list[str]) -> Iterator[Action]:
    label = _("Someone not at the table")
    if outsiders == [SOMEONE_ELSE]:
        yield Action(moves.VOTE_OUTSIDER, label, minor=True)
    elif outsiders:
        named = tuple(Choice(each, story.suspect_name(each)) for each in outsiders)
        yield Action(moves.VOTE_OUTSIDER, label, (Choose("suspect", named),), minor=True)


def _closing_sheet(story: Story, state: State, seat: SeatId) -> Prompt:
    action = Action(moves.CLOSING_DONE, _("Hand it in"), closing.blanks(story, seat))
    hint = _("All of this is optional. The table will see what you hand in.")
    return Prompt(seat, "closing", _("Looking back"), (action,), hint=hint)


def _next_step(story: Story, state: State) -> Prompt:
    step, key = flow.onward(story, state), f"next:{_moment(state)}"
    if story.is_judged_by_dm and step.take is outcome.end:
        return Prompt(DM, key, _("Who won?"), outcome.judgements(story, state))
    last_call = state.phase == story.order.last_call_for_clues and state.stage is Stage.TALK
    if last_call and handouts.remaining_clues(story, state):
        release = Action(moves.RELEASE_ALL_CLUES, _("Release all remaining clues"))
        label = _("%(step)s (keep the rest back)", step=step.label)
        without = Action(moves.NEXT_STEP, label, minor=True, confirm=step.confirm)
        return Prompt(DM, f"{key}:clues", _("When the table is ready"), (release, without))
    action = Action(moves.NEXT_STEP, step.label, confirm=step.confirm)
    return Prompt(DM, key, _("When the table is ready"), (action,))


def _after_due_pages(story: Story, state: State, step: Prompt) -> Prompt:
    """A page that is due comes first. The DM may go on without it, until the vote is next."""
    if not pages.is_due(story, state):
        return step
    others = () if pages.is_last_chance(story, state) else step.actions
    actions = (pages.action(state), *(replace(action, minor=True) for action in others))
    return replace(step, key=f"{step.key}:page:{state.page}", actions=actions)


def _force(story: Story, state: State) -> Prompt:
    step = flow.onward(story, state)
    if flow.speaker(story, state):
        action = Action(FORCE_STEP, step.label, minor=True)
    else:
        label = _("%(step)s (without waiting)", step=step.label)
        warning = _("Some seats have not answered. Go on without them?")
        action = Action(FORCE_STEP, label, minor=True, confirm=warning)
    return Prompt(DM, f"force:{_moment(state)}", action.label, (action,), slot="force")


def _moment(state: State) -> str:
    return f"{state.phase}:{state.stage}:{state.spoken}:{_counts(state)}:{state.revealed}"


def _counts(state: State) -> int:
    return len(state.counted) + sum(len(vote.counted) for vote in state.past_votes)
