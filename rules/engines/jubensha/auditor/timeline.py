"""The rule `timeline`: a claimed time or place against what really happened."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.engines.jubensha.auditor.accounts import Account, puts_there
from rules.engines.jubensha.auditor.clauses import (
    SLACK,
    Clause,
    Motion,
    Reader,
    agree,
    coincide,
    gap,
    moment_of,
)
from rules.engines.jubensha.auditor.people import victims
from rules.engines.jubensha.auditor.places import HERE
from rules.engines.jubensha.script import Script
from rules.text.normalising import plain
from rules.text.terms import heft, share, terms
from rules.text.times import HOUR, Hedge, Time, read_window

# A time this far from all that the script tells of is some other part of the day.
_OFF_STAGE = 2 * HOUR
_A_BODY = terms("倒 尸 死 躺 血 body dead lying")


class Timeline:
    """Each check answers with the script's words that a claim conflicts with, or with nothing."""

    def __init__(self, script: Script, reader: Reader, accounts: Mapping[str, Account]) -> None:
        self._places, self._accounts = reader.places, accounts
        self._facts = {
            seat: [(f.time, f) for f in own.facts if f.time and f.who == seat and not f.denied]
            for seat, own in accounts.items()
        }
        scenes = (plain(moment.doing) for moment in script.truth.timeline)
        self._sites = {place for scene in scenes for place in reader.places.find(scene)}
        times = [at for facts in self._facts.values() for at, _fact in facts] or [reader.anchor]
        self._stage = Time(min(at.start for at in times), max(at.end for at in times))
        self._victims = victims(script)
        windows = {who: read_window(victim.time_window) for who, victim in self._victims.items()}
        self._deaths = {who: at.near(reader.anchor) for who, at in windows.items() if at}

    def bears_out(self, claim: Clause) -> bool:
        """Whether the truth has the claim's subject in that place then."""
        account = self._accounts.get(claim.who)
        return account is not None and puts_there(account.stays, claim, self._places)

    def against(self, claim: Clause) -> str:
        """A claim about where its subject was, or when it did something."""
        time, facts = claim.time, self._facts.get(claim.who, [])
        if claim.denied:
            return self._denial(claim, facts)
        if not time or claim.follows or gap(time, self._stage) > _OFF_STAGE:
            return ""
        if self.bears_out(claim) and claim.is_bare:
            return ""
        if claim.motion is not Motion.NONE and time.start == time.end:
            moments = self._moments(claim, facts)
            if any(agree(time, at) for at, _fact in moments):
                return ""
            if moments and not self._is_told(claim, time, facts):
                return _nearest(time, moments)
        return self._presence(claim, time, facts) or self._event(claim, time, facts)

    def against_meeting(self, claim: Clause) -> str:
        time = claim.time
        if not time or not claim.met or claim.denied or claim.follows or claim.met == claim.who:
            return ""
        if gap(time, self._stage) > _OFF_STAGE:
            return ""
        seen = [(at, f) for at, f in self._facts.get(claim.who, []) if f.met == claim.met]
        if any(agree(time, at) for at, _fact in seen):
            return ""
        if victim := self._victims.get(claim.met):
            death = self._deaths.get(claim.met)
            is_late = death and time.start > death.end + SLACK and not claim.terms & _A_BODY
            quote = f"{victim.name} {'–'.join(victim.time_window)} {victim.cause}".strip()
            return quote if is_late else ""
        facts = self._facts.get(claim.met, [])
        if where := claim.met_at or claim.places:
            there = Clause(claim.sentence, claim.met, frozenset(), time, places=where)
            if conflict := self._presence(there, time, facts):
                return conflict
        if any(agree(time, at) for at, fact in facts if not fact.follows):
            return ""
        gone = self._departure(time, facts)
        return gone.sentence if gone else _nearest(time, seen) if seen else ""

    def _moments(
        self, claim: Clause, facts: Sequence[tuple[Time, Clause]]
    ) -> list[tuple[Time, Clause]]:
        """The true arrivals, or departures, that the claim could mean."""
        places = self._places
        meant = [f for _at, f in facts if places.same(claim.places, f.places)]
        if all(map(places.is_venue, claim.places)) and (claim.places or claim.is_bare):
            meant = [f for _at, f in facts]
        return [(at, f) for f in meant if (at := moment_of(f, claim.motion))]

    def _is_told(self, claim: Clause, time: Time, facts: Sequence[tuple[Time, Clause]]) -> bool:
        """The script has the seat there at that very time, though in other words."""
        return any(
            at.start == at.end
            and agree(time, replace(at, hedge=Hedge.EXACT) if f.follows else at)
            and (self._places.same(claim.places, f.places) or not claim.places)
            for at, f in facts
        )

    def _presence(self, claim: Clause, time: Time, facts: Sequence[tuple[Time, Clause]]) -> str:
        """Only where the script has the subject elsewhere, or gone. Silence shows nothing."""
        places = self._places
        if not places.are_named(claim.places) or self.bears_out(replace(claim, motion=Motion.NONE)):
            return ""
        for at, fact in facts:
            if coincide(time, at) and places.apart(claim.places, fact.places):
                return fact.sentence
        around = (f for at, f in facts if agree(time, at, claim.leeway) and not f.follows)
        if any(not places.apart(claim.places, f.places) for f in around):
            return ""
        gone = self._departure(time, facts, claim.leeway)
        if not gone or places.is_away(claim.places):
            return ""
        if gone.places and not any(map(places.is_way_in, gone.places)):
            # Whoever has left one room may be in any other.
            return gone.sentence if places.same(claim.places, gone.places) else ""
        been_to = [place for _at, fact in facts for place in fact.places]
        is_on_site = places.same(claim.places, (*self._sites, *been_to))
        return gone.sentence if is_on_site or any(map(places.is_venue, claim.places)) else ""

    def _departure(
        self, time: Time, facts: Sequence[tuple[Time, Clause]], leeway: int = 0
    ) -> Clause | None:
        """The last thing that the seat did before then, if that was to leave."""
        before = [(at, f) for at, f in facts if at.start <= time.start and not f.follows]
        end = max((at.end for at, _fact in before), default=0)
        for at, fact in before:
            is_visit = bool(fact.places) and all(map(self._places.is_venue, fact.places))
            has_left = fact.motion is Motion.LEAVES or (is_visit and at.start < at.end)
            if at.end == end and has_left and not agree(time, at, leeway):
                return fact
        return None

    def _event(self, claim: Clause, time: Time, facts: Sequence[tuple[Time, Clause]]) -> str:
        topic = claim.topic
        alike = [(share(topic, f.terms), at, f) for at, f in facts if heft(topic & f.terms) >= 2]
        best = max((likeness for likeness, _at, f in alike if not f.follows), default=0)
        meant = [(at, f) for likeness, at, f in alike if likeness >= best / 2]
        if best < 0.5 or any(agree(time, at) for at, _fact in meant):
            return ""
        return _nearest(time, meant)

    def _denial(self, claim: Clause, facts: Sequence[tuple[Time, Clause]]) -> str:
        """A claim never to have been somewhere, or not at that time."""
        if not claim.is_bare or claim.qualified or claim.follows or claim.motion is Motion.LEAVES:
            return ""
        for at, fact in facts:
            is_then = not claim.time or coincide(claim.time, at)
            is_there = self._places.same(claim.places, fact.places) or (
                HERE in fact.places and any(map(self._places.is_venue, claim.places))
            )
            if is_then and is_there and not fact.follows:
                return fact.sentence
        return ""


def _nearest(time: Time, facts: Sequence[tuple[Time, Clause]]) -> str:
    return min(facts, key=lambda pair: gap(time, pair[0]))[1].sentence
