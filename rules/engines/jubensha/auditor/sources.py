"""Sort a script's text by who may know it."""

from collections.abc import Iterator

from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Role, Script


def public_texts(script: Script) -> Iterator[str]:
    scene, victim = script.scene, script.scene.victim
    yield from (script.meta.title, scene.place, scene.setup, scene.premise, *scene.party)
    yield " ".join((victim.name, victim.age, victim.cause, *victim.time_window))
    yield from (f"{tie.source} {tie.target} {tie.label}" for tie in scene.relations)
    yield from (f"{role.name} {role.public}" for role in script.roles)
    yield from script.world_facts
    # The last phase's rule may point at the solution.
    yield from (f"{phase.name} {phase.rule}" for phase in script.phases[:-1])


def story_of(role: Role) -> tuple[str, ...]:
    """What a book tells as having happened."""
    return (role.now, role.private, role.secret, *role.knows, *(act.text for act in role.acts))


def slips_of(script: Script, role: Role, roster: Roster) -> tuple[str, ...]:
    return tuple(line for line in script.liberty_to_slip if role.id in roster.addressees(line))


def whole_book(script: Script, role: Role, roster: Roster) -> tuple[str, ...]:
    slips = slips_of(script, role, roster)
    return (*story_of(role), role.cover_story, *role.goals, role.play, *slips)


def hidden_texts(script: Script, roster: Roster) -> Iterator[tuple[str, str]]:
    """Each text that is not public, after the seat that it is about, if it is about one."""
    truth = script.truth
    for role in script.roles:
        yield from ((role.id, text) for text in story_of(role))
    for moment in truth.timeline:
        yield roster.seat_named(moment.who) or "", f"{moment.at} {moment.doing}"
    for clue in script.clues:
        yield from (("", clue.title), ("", clue.text))
    yield from (("", text) for text in (truth.narrative, *truth.key_facts, *truth.misdirections))
    yield from (("", line.setup) for line in script.emotional)
