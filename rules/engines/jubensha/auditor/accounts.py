"""What the script says of each seat, and who may know it: what it did, and what it is to tell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from statistics import median_low

from rules.engines.jubensha.auditor.clauses import Clause, Motion, Reader, agree, moment_of, within
from rules.engines.jubensha.auditor.people import People, victims
from rules.engines.jubensha.auditor.places import HERE, Places
from rules.engines.jubensha.names import Roster
from rules.engines.jubensha.script import Moment, Role, Script
from rules.engines.jubensha.state import WHOLE_TABLE
from rules.text.normalising import plain
from rules.text.sentences import QUOTATION, sentences
from rules.text.terms import Terms, heft, share, terms
from rules.text.times import HOUR, Hedge, Time, day_in, read_time, read_window


def public_texts(script: Script) -> Iterator[str]:
    scene = script.scene
    yield from (script.meta.title, scene.place, scene.setup, scene.premise, *scene.party)
    yield from (
        " ".join((v.name, v.age, v.cause, *v.time_window)) for v in victims(script).values()
    )
    yield from (f"{tie.source} {tie.target} {tie.label}" for tie in scene.relations)
    yield from (f"{role.name} {role.public}" for role in script.roles)
    yield from script.world_facts
    yield from (text for d in script.documents if d.audience == WHOLE_TABLE for text in d.texts)
    # The last phase's rule may point at the solution.
    yield from (f"{phase.name} {phase.rule}" for phase in script.phases[:-1])


def story_of(role: Role) -> tuple[str, ...]:
    """What a book tells as having happened."""
    more = (part.text for part in role.sections + role.pages + role.acts + role.memories)
    return (role.now, role.private, role.secret, *role.knows, *more)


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
    yield from (("", case.narrative) for case in script.cases)
    yield from (("", page.text) for page in truth.pages)
    yield from (("", line.setup) for line in script.emotional)


_EVENING = Time(21 * HOUR, 21 * HOUR)
_REST_OF_THE_EVENING = 4 * HOUR
_AN_ERRAND = HOUR // 2
_LIST = re.compile(r"[、,，/&+和与]| and ")
_TELLS = re.compile(
    r"对外|说法是|说辞|谎称|自称|声称|只说|你[会就]?(?:先|一直)?(?:说|答)"
    r"|\byou (?:will |always |only )?(?:say|claim|tell|insist|pretend)\b|\byour story\b"
)
_OUTWARD = re.compile(r"对外|说法是|说辞|谎称|\byou (?:claim|pretend)\b|\byour story\b")
_FORBIDS = re.compile(r"(?:不[能会要许]|别|\bnever|\bnot|n't) ?\w{0,2}(?:说|say|admit)")


@dataclass(frozen=True, slots=True)
class Account:
    # From the true timeline, then from the seat's own book.
    facts: tuple[Clause, ...]
    # Each place where those have it, with the time.
    stays: tuple[Clause, ...]
    cover: tuple[Clause, ...]
    # Where its cover story has it, and from when until when.
    cover_stays: tuple[Clause, ...]
    secret: Terms
    slips: tuple[Terms, ...]
    # The sentences of its book.
    book: tuple[str, ...]

    def may_slip(self, said: Terms) -> bool:
        return any(heft(said & slip) >= 2 for slip in self.slips)


def reader_for(script: Script, people: People, roster: Roster) -> Reader:
    texts = [*public_texts(script), *(t for _, t in hidden_texts(script, roster))]
    texts += (role.cover_story for role in script.roles)
    doings = (people.without_names(moment.doing) for moment in script.truth.timeline)
    places = Places(script, map(people.without_names, texts), doings)
    times = [t for each in script.truth.timeline if (t := _time_of(each))]
    deaths = (read_window(victim.time_window) for victim in victims(script).values())
    times = times or [next(filter(None, deaths), _EVENING)]
    middle = median_low(time.near(times[0]).start for time in times)
    return Reader(people, places, Time(middle, middle, twelve_hour=times[0].twelve_hour))


def account_of(role: Role, script: Script, reader: Reader, roster: Roster) -> Account:
    moments = [each for each in script.truth.timeline if role.id in _actors(each, roster)]
    facts = [fact for moment in moments for fact in _facts(moment, role.id, reader)]
    slips = slips_of(script, role, roster)
    book = [each for text in story_of(role) for each in sentences(text)]
    told = [each for each in book if _OUTWARD.search(plain(each))]
    for text in story_of(role):
        facts += (c for c in reader.clauses(text, role.id, is_book=True) if c.sentence not in told)
    told += (each for text in (role.play, *slips) for each in sentences(text) if _is_a_line(each))
    quoted = (quote[1:-1] for each in told for quote in QUOTATION.findall(each) or [f" {each} "])
    cover = [
        _lasting(clause)
        for text in (role.cover_story, *quoted)
        for clause in reader.clauses(text, role.id, is_book=True)
    ]
    return Account(
        facts=tuple(facts),
        stays=(*_errands(moments, role.id, reader), *_presences(facts, role.id)),
        cover=tuple(cover),
        cover_stays=tuple(_stays([clause for clause in cover if clause.who == role.id])),
        secret=terms(role.secret),
        slips=tuple(terms(reader.people.without_names(slip)) for slip in slips),
        book=(*book, *sentences(role.cover_story), *sentences(role.play)),
    )


def tells(story: tuple[Clause, ...], claim: Clause, places: Places) -> bool:
    """Whether a story has a clause that says what the claim says."""
    return any(_says_the_same(clause, claim, places) for clause in story)


def puts_there(stays: Iterable[Clause], claim: Clause, places: Places) -> bool:
    """Whether one of the stays has the claim's subject at its place, at its time."""
    time = claim.time
    if not time or claim.denied or claim.follows or claim.motion is not Motion.NONE:
        return False
    return any(
        stay.time
        and within(time, stay.time, claim.leeway)
        and places.overlap(claim.places, stay.places)
        for stay in stays
    )


def _says_the_same(clause: Clause, claim: Clause, places: Places) -> bool:
    if clause.denied != claim.denied or places.apart(clause.places, claim.places):
        return False
    same_place = places.same(clause.places, claim.places)
    if claim.time and not claim.follows and not claim.denied:
        if not clause.time or not within(claim.time, clause.time):
            return False
        edge = moment_of(clause, claim.motion)
        is_move = claim.motion is not Motion.NONE and claim.time.start == claim.time.end
        if is_move and edge and not agree(claim.time, edge):
            return False
        if same_place or (claim.motion is clause.motion is not Motion.NONE):
            return True
        if claim.is_bare and not claim.places and not claim.met:
            return True
    elif same_place and claim.is_bare:
        return True
    return share(claim.terms, clause.terms) >= 0.5 or bool(claim.met and claim.met == clause.met)


def _is_a_line(sentence: str) -> bool:
    return bool(_TELLS.search(plain(sentence))) and not _FORBIDS.search(plain(sentence))


def _lasting(clause: Clause) -> Clause:
    """A cover story's "after eight I was in my room" covers the rest of the evening."""
    time = clause.time
    is_stay = clause.motion is Motion.NONE or (clause.follows and clause.motion is Motion.ARRIVES)
    if time and time.hedge is Hedge.AFTER and clause.places and is_stay:
        return replace(
            clause, time=Time(time.start, time.end + _REST_OF_THE_EVENING), follows=False
        )
    return clause


def _presences(facts: list[Clause], seat: str) -> Iterator[Clause]:
    for fact in facts:
        if fact.time and fact.who == seat and fact.places and not fact.denied:
            yield replace(fact, time=Time(fact.time.end, fact.time.end)) if fact.follows else fact


def _errands(moments: list[Moment], seat: str, reader: Reader) -> Iterator[Clause]:
    """An entry has its subject at whatever place it mentions, or if it is long, first mentions."""
    for moment in moments:
        if time := _time_of(moment):
            text = plain(QUOTATION.sub(" ", moment.doing))
            if time.end - time.start > _AN_ERRAND:
                text = re.split("[,;]", text)[0]
            yield Clause(text, seat, frozenset(), time.near(reader.anchor), places=(text,))


def _stays(story: list[Clause]) -> Iterator[Clause]:
    """A story leaves its teller in each place until it moves them on: 之后你一直在二等舱."""
    since = None
    for number, clause in enumerate(story):
        time = clause.time or since
        since = Time(time.end, time.end) if time else None
        if time and clause.places and not clause.denied and clause.motion is not Motion.LEAVES:
            moves = (c.time for c in story[number + 1 :] if c.tells_whereabouts and not c.denied)
            end = next((at.start for at in moves if at and at.start >= time.end), None)
            if time.start < time.end and not _is_open(clause):
                end = time.end
            yield replace(clause, time=Time(time.start, end or time.end + _REST_OF_THE_EVENING))


def _is_open(clause: Clause) -> bool:
    return clause.time is not None and clause.time.end - clause.time.start == _REST_OF_THE_EVENING


def _actors(moment: Moment, roster: Roster) -> tuple[str | None, ...]:
    """One role, or a list such as "p0、p3"."""
    return tuple(roster.seat_named(name) for name in (moment.who, *_LIST.split(moment.who)))


def _time_of(moment: Moment) -> Time | None:
    return None if day_in(moment.at) else read_time(moment.at)


def _facts(moment: Moment, seat: str, reader: Reader) -> list[Clause]:
    time = _time_of(moment)
    quote = f"{moment.at} {moment.doing}".strip()
    # Neither what is quoted nor what others do says where the seat was.
    parts = reader.clauses(QUOTATION.sub(" ", moment.doing), seat, is_book=True)
    parts = [part if part.who == seat else replace(part, places=()) for part in parts]
    if not time or not parts:
        return []
    time = time.near(reader.anchor)
    untimed = [part for part in parts if not part.time] or parts
    main = next((part for part in untimed if part.places), untimed[0])
    is_visit = time.start < time.end and any(part.motion is not Motion.NONE for part in parts)
    whole = Clause(
        sentence=quote,
        who=seat,
        terms=frozenset().union(*(part.terms for part in untimed)),
        time=time,
        places=main.places or ((HERE,) if is_visit else ()),
        topic=frozenset().union(*(part.topic for part in untimed)),
        motion=main.motion,
    )
    is_span = time.start < time.end
    then = Time(time.end, time.end, Hedge.AFTER) if is_span else time
    rest = (
        part if part.time else replace(part, time=then, follows=is_span)
        for part in parts
        if part is not main
    )
    return [whole, *(replace(part, sentence=quote) for part in rest)]
