"""What a model is told of its seat. Nothing here was typed by a player."""

from collections.abc import Iterable, Iterator

from rules.engines.core.bot import Turn
from rules.engines.core.prompts import find_action
from rules.engines.core.wording import Wording, _
from rules.engines.jubensha import moves
from rules.engines.jubensha.bot.mind import Mind

_RULES = _(
    "Speak as this person, in the first person, and never of yourself by name or as “he” or “she”. "
    "Say one to three sentences, with no thoughts or stage directions. Keep to what you have "
    "already said, and do not repeat it. Quote only what was really said. Invent no evidence, "
    "times or people. Do not confess, and do not tell your secret, even in other words."
)


def briefing(mind: Mind, turn: Turn) -> str:
    parts = (*_the_story(mind), *_the_role(mind), *_the_table(mind), _RULES, _task(mind, turn))
    return "\n\n".join(filter(None, map(mind.word, parts)))


def _the_story(mind: Mind) -> Iterator[Wording]:
    setting = mind.table.setting
    yield _("You are %(name)s in the story “%(title)s”.", name=mind.book.name, title=setting.title)
    opening = (
        setting.place,
        setting.setup,
        setting.premise,
        *setting.world_facts,
        *setting.read_by_all,
    )
    yield _section(mind, _("What everyone knows"), opening)
    for victim in mind.victims:
        facts = (victim.name, victim.cause, "–".join(victim.time_window))
        yield _section(mind, _("Who died, how and when"), facts)
    cast = (f"{entry.seat} {entry.name}: {entry.public}" for entry in mind.table.cast)
    yield _section(mind, _("The people at the table"), cast)


def _the_role(mind: Mind) -> Iterator[Wording]:
    book = mind.book
    own = (book.now, book.private, *book.knows, *book.other_texts)
    yield _section(mind, _("What only you know"), own)
    yield _section(mind, _("What you must hide"), (book.secret, *(act.text for act in book.acts)))
    if book.is_culprit and not mind.truth_is_out:
        yield _("You are the culprit. Never admit it, whatever you are told or shown.")
        yield _section(mind, _("The cases that are your doing"), map(mind.word, book.culprit_of))
    elif book.is_culprit is False:
        yield _("You are not the culprit.")
    yield _section(mind, _("The story that you tell the others"), mind.part.story)
    yield _section(mind, _("What you want"), book.goals)
    yield _section(mind, _("How to play this person"), (book.play,))
    yield _section(mind, _("Slips that you may make, and should now and then"), book.slips)
    yield _section(mind, _("Take your tone from these, but never recite them"), mind.sight.voice)


def _the_table(mind: Mind) -> Iterator[Wording]:
    table = mind.table
    own = (f"{clue.id} {clue.title}: {clue.text}" for clue in table.clues if not clue.public)
    public = (f"{clue.title}: {clue.text}" for clue in mind.clues)
    yield _section(mind, _("Clues that everyone has seen"), public)
    yield _section(mind, _("Clues that you have seen in private"), own)
    things = (f"{line.object} {line.setup}" for line in table.emotional)
    yield _section(mind, _("What else has come to light"), things)
    yield _section(
        mind, _("The clues already show this, so you may admit it if asked"), mind.exposed
    )
    if table.reveal and table.reveal.truth:
        yield _section(mind, _("The truth, which is now out"), (table.reveal.truth.narrative,))
    phase = (mind.word(mind.sight.view.phase_label), mind.word(table.rule))
    yield _section(mind, _("The present phase"), phase)


def _task(mind: Mind, turn: Turn) -> Wording:
    if asked := mind.talk.answered_on(turn.occasion):
        name = mind.names[asked.seat]
        if asked.is_private:
            return _("%(name)s has whispered to you. Whisper your answer.", name=name)
        return _("%(name)s has just addressed you. Answer what was said.", name=name)
    if find_action([turn.prompt], moves.VOTE):
        return _("Vote for someone else, with a short reason from what the table has seen.")
    if find_action([turn.prompt], moves.ASK):
        return _("You have the floor. Ask one question that has not been asked yet.")
    if find_action([turn.prompt], moves.SAY):
        return _("You have the floor. Tell the table one new thing that you need not hide.")
    return turn.prompt.title


def _section(mind: Mind, heading: Wording, texts: Iterable[str]) -> str:
    body = "\n".join(text.strip() for text in texts if text.strip())
    return f"## {mind.word(heading)}\n{body}" if body else ""
