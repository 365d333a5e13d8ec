"""A speech: who the seat says it is, how it sees the table, and how it will vote."""

from collections.abc import Mapping, Sequence
from functools import reduce

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf.bot import bluff, day, lines, testimony
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.bot.suspicion import STRONG, Suspicions, hunch
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES


def speech(notes: SeatNotes, draws: Draws) -> Wording:
    sentences = _Speaker(notes, draws).sentences()
    return reduce(lambda a, b: _("%(sentence)s %(next)s", sentence=a, next=b), sentences)


class _Speaker:
    """Reasons come only from what is public, whatever moved the seat in private."""

    def __init__(self, notes: SeatNotes, draws: Draws) -> None:
        self.notes, self.draws = notes, draws
        self.is_seer = notes.role == "seer" or bluff.poses_as_seer(notes)
        self.had_claimed = notes.me in notes.seers
        self.has_testified = notes.me in notes.testimony
        self.news: dict[SeatId, str] = {}
        if self.is_seer:
            told = notes.reports.setdefault(notes.me, {})
            checks = notes.checks if notes.team == VILLAGE else bluff.made_up_checks(notes)
            self.news = {seat: team for seat, team in checks.items() if seat not in told}
            # The rest of the speech must fit what it is about to claim.
            told.update(self.news)
            notes.claims[notes.me] = "seer"
        self.reading = Suspicions(notes)
        self.target = day.suspect(self.reading, notes.tied or notes.living)

    def sentences(self) -> list[Wording]:
        if self.notes.me in self.notes.unmasked:
            return [self._say(lines.UNMASKED)]
        if self.is_seer:
            said: list[Text | None] = [self._claim()]
        else:
            said = [self._testimony() or self._defence(), self._stance()]
        opening: list[Wording] = [sentence for sentence in said if sentence]
        if self.notes.phase.startswith("captain"):
            return [*opening, self._say(lines.STAND_AS_SEER if self.is_seer else lines.STAND)]
        if not opening and (remark := self._remark()):
            opening = [remark]
        return [*opening, self._intent()]

    def _claim(self) -> Text:
        notes = self.notes
        story = notes.reports[notes.me]
        if not story:
            return self._say(lines.BARE_CLAIM)
        if self.had_claimed and self.news and notes.alive:
            return self._say(lines.REPORT, results=_results(self.news))
        if self.had_claimed:
            return self._say(lines.RECAP, results=_results(story))
        if rivals := [seat for seat, trust in self.reading.trust.items() if not trust]:
            return self._say(lines.COUNTER_CLAIM, rival=Who(rivals[0]), results=_results(story))
        return self._say(lines.CLAIM, results=_results(story))

    def _is_pressed(self, seat: SeatId) -> bool:
        notes = self.notes
        return seat in notes.tied or notes.pressure[seat] >= max(2, len(notes.living) // 3)

    def _is_in_need(self) -> bool:
        """Whether to show a card would cost less than to keep it hidden."""
        notes = self.notes
        return self._is_pressed(notes.me) or not notes.alive or bool(self._accuser())

    def _testimony(self) -> Text | None:
        notes = self.notes
        if not (news := testimony.untold(notes)):
            return None
        has_claimed = notes.claims.get(notes.me) == notes.role
        if not (has_claimed or self._is_in_need() or testimony.is_worth_the_card(notes)):
            return None
        self.has_testified = True
        line = lines.TESTIFY_AGAIN if has_claimed else lines.TESTIFY
        return self._say(line, role=notes.role_name, results=_listed(news))

    def _defence(self) -> Text | None:
        notes = self.notes
        if notes.me in notes.shown:
            return None
        if notes.team == VILLAGE and notes.role != "villager" and (card := self._card()):
            return card
        for witness, said in notes.testimony.items():
            if said.get(notes.me) == WOLVES and witness in notes.living:
                return self._answer(witness)
        if self._accuser() or not self._is_in_need():
            return None
        return self._say(lines.PROTEST if notes.alive else lines.DYING_PROTEST)

    def _card(self) -> Text | None:
        """A power role shows itself to turn a vote away, or to expose one who claims its card."""
        notes = self.notes
        if notes.saved and notes.saved != notes.me:
            is_framed = any(said.get(notes.saved) == WOLVES for said in notes.reports.values())
            needs_her = notes.saved in notes.living and (is_framed or self._is_pressed(notes.saved))
            if needs_her or self._is_in_need():
                return self._say(lines.REVEAL_SAVE, seat=Who(notes.saved))
        if notes.me not in notes.claims:
            for rival, stands in self.reading.credible.items():
                if not stands and notes.claims[rival] == notes.role and rival in notes.living:
                    return self._say(lines.CONTEST, rival=Who(rival), role=notes.role_name)
        if not self._is_in_need():
            return None
        return self._say(lines.REVEAL if notes.alive else lines.DYING_REVEAL, role=notes.role_name)

    def _answer(self, witness: SeatId) -> Text:
        """A wolf may claim its accuser's card, as it would the seer's."""
        notes = self.notes
        role = notes.claims[witness]
        is_free = not any(notes.claims.get(seat) in (role, "seer") for seat in notes.pack)
        if notes.team == WOLVES and is_free and hunch(notes.me, witness, notes.pack) < 0.5:
            return self._say(lines.CONTEST, rival=Who(witness), role=notes.role_names[role])
        return self._say(lines.DENY_WITNESS, witness=Who(witness))

    def _accuser(self) -> SeatId | None:
        me, reports = self.notes.me, self.notes.reports
        living = (seer for seer in reports if seer in self.notes.living)
        return next((seer for seer in living if reports[seer].get(me) in (WOLVES, NEUTRAL)), None)

    def _stance(self) -> Text | None:
        notes, seer = self.notes, self.reading.seer
        if accuser := self._accuser():
            return self._say(lines.DENY, seer=Who(accuser))
        if seer is None or seer == self.target:
            return None
        if seer not in notes.living:
            # Said once or twice a day, this is enough.
            is_early = len(notes.spoken) < 2
            return self._say(lines.BELIEVE_DEAD, seer=Who(seer)) if is_early else None
        if notes.reports[seer].get(notes.me) == VILLAGE:
            return self._say(lines.THANK, seer=Who(seer))
        if any(rival != seer and rival in notes.living for rival in notes.seers):
            return self._say(lines.SIDE, seer=Who(seer))
        alone = lines.UNCONTESTED if len(notes.seers) == 1 else ()
        return self._say((*lines.BELIEVE, *alone), seer=Who(seer))

    def _remark(self) -> Text | None:
        notes = self.notes
        mine = [target for voter, target in notes.past_votes if voter == notes.me]
        if mine and len(notes.spoken) % 2:
            return self._say(lines.MY_VOTE, seat=Who(mine[-1]))
        # The night's news is stale after the first speakers.
        if len(notes.spoken) > 2 or not notes.alive:
            return None
        if notes.died_last_night:
            return self._say(lines.MOURN, seats=tuple(map(Who, notes.died_last_night)))
        return self._say(lines.QUIET)

    def _intent(self) -> Text:
        notes, target = self.notes, self.target
        if target is None:
            return self._say(lines.NO_TARGET)
        if notes.tied:
            return self._say(lines.RUNOFF, seat=Who(target))
        if not notes.alive or (notes.role == "idiot" and notes.me in notes.shown):
            return self._say(lines.WARN, seat=Who(target))
        if self.reading.suspicion[target] < STRONG and (wait := self._wait(target)):
            return wait
        if target == self._accuser() and not self.is_seer:
            return self._say(lines.VOTE_BACK, seat=Who(target))
        return self._say(lines.VOTE, reason=self._reason(target), seat=Who(target))

    def _wait(self, target: SeatId) -> Text | None:
        """A vote once named is kept, so it is not named before the day's check is in."""
        notes, seer = self.notes, self.reading.seer
        to_come = [seat for seat in notes.others if seat not in notes.spoken]
        if seer in to_come and notes.round > 1:
            return self._say(lines.WAIT_FOR_SEER, seer=Who(seer))
        if to_come and notes.round == 1 and "seer" in notes.cards and not notes.seers:
            return self._say(lines.WAIT, seat=Who(target))
        return None

    def _reason(self, target: SeatId) -> Text:
        notes, seer, seat = self.notes, self.reading.seer, Who(target)
        if target in day.pipers(notes):
            return self._say(lines.MAY_BE_PIPER, seat=seat)
        if target in notes.unmasked:
            return self._say(lines.KNOWN_WOLF, seat=seat)
        if self.has_testified and target in {*notes.found.suspicious, *notes.found.prowlers}:
            return self._say(lines.OWN_CHECK, seat=seat)
        for witness, said in notes.testimony.items():
            if said.get(target) == WOLVES and witness != notes.me:
                return self._say(lines.WITNESSED, witness=Who(witness), seat=seat)
        found = notes.reports[seer].get(target) if seer else None
        if seer and found in (WOLVES, NEUTRAL):
            named = lines.NAMED_WOLF if found == WOLVES else lines.NAMED_NEUTRAL
            return self._say(
                lines.OWN_CHECK if seer == notes.me else named, seer=Who(seer), seat=seat
            )
        if target in notes.seers and target != seer:
            return self._say(lines.FALSE_SEER, seat=seat)
        if found or target == seer:
            return self._say(lines.LEAST_TRUSTED, seat=seat)
        trusted = (
            [seer, *(s for s, team in notes.reports[seer].items() if team == VILLAGE)]
            if seer
            else []
        )
        for voter, victim in reversed(notes.past_votes):
            if voter == target and victim == notes.me:
                return self._say(lines.VOTED_ME, seat=seat)
            if voter == target and victim in trusted:
                return self._say(lines.BAD_VOTE, seat=seat, victim=Who(victim))
        for leader, pushed in notes.pushes.items():
            if pushed == target and leader != notes.me:
                return self._say(lines.FOLLOW, leader=Who(leader), seat=seat)
        return self._say((*lines.HUNCH, *lines.LEAST_TRUSTED), seat=seat)

    def _say(self, choices: Sequence[Text], **params: Wording | tuple[Wording, ...]) -> Text:
        line, self.draws = self.draws.pick(choices)
        return Text(line.msgid, params)


def _results(checks: Mapping[SeatId, str]) -> Wording:
    return _listed(
        [Text(lines.RESULTS[team].msgid, {"seat": Who(s)}) for s, team in checks.items()]
    )


def _listed(each: Sequence[Text]) -> Wording:
    return reduce(lambda a, b: _("%(result)s, %(more)s", result=a, more=b), each)
