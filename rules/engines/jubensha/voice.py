"""The script's own language, and the samples of its tone that a computer seat may read."""

from collections.abc import Iterator

from rules.engines.core.actors import SeatId
from rules.engines.jubensha.script import Role, Script
from rules.engines.jubensha.story import Story
from rules.text.likeness import likeness, runs
from rules.text.words import is_chinese

_REPEATS = 0.6


def language(script: Script) -> str | None:
    scene = script.scene
    books = (text for role in script.roles for text in (role.public, role.private, role.secret))
    more = (each.text for role in script.roles for each in role.sections + role.pages)
    text = " ".join((script.meta.title, scene.setup, scene.premise, *books, *more))
    if not any(map(str.isalpha, text)):
        return None
    return "zh-hans" if is_chinese(text) else "en"


def style_lines(story: Story, seat: SeatId) -> tuple[str, ...]:
    """Authors take their samples from private scenes, so a line may be another seat's secret."""
    lines = story.script.style.lines
    if not lines:
        return ()
    own = "\n".join(_book(story.roles[seat]))
    hidden = "\n".join(_hidden(story, seat))
    own_runs, hidden_runs = runs(own), runs(hidden)

    def repeats_hidden(line: str) -> bool:
        if (bare := line.strip(" \n。.!！?？")) in own or likeness(line, own_runs).share == 1:
            return False
        return bare in hidden or likeness(line, hidden_runs).share >= _REPEATS

    return tuple(line for line in lines if not repeats_hidden(line))


def _book(role: Role) -> tuple[str, ...]:
    own = (section.text for section in role.sections)
    return role.now, role.private, role.secret, role.cover_story, role.play, *role.knows, *own


def _hidden(story: Story, seat: SeatId) -> Iterator[str]:
    script, truth = story.script, story.script.truth
    for role in script.roles:
        yield from (act.text for act in role.acts)
        yield from (page.text for page in role.pages)
        if role.id != seat:
            yield from (*_book(role), *role.goals)
    yield from (truth.narrative, *truth.key_facts, *truth.misdirections, *truth.after)
    yield from (moment.doing for moment in truth.timeline)
    yield from (text for clue in script.clues for text in (clue.text, clue.supports))
    yield from (text for e in script.emotional for text in (e.setup, e.channel, e.object))
    yield from (*script.meta.red_herrings, *script.liberty_to_slip, *script.scene.party)
    yield from (*script.reveal.steps, *script.briefing.limits, *script.audit.focus)
    yield from (step.detail for step in script.briefing.steps)
    yield from (page.text for page in truth.pages)
    yield from (text for document in script.documents for text in document.texts)
    yield from (aside.text for aside in script.asides)
