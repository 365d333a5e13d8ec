"""Weighing claims, votes and deaths: which seer to believe, and whom to suspect."""

import math
from collections import Counter
from functools import cached_property, lru_cache
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.werewolf.bot.notes import SeatNotes
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES

# Suspicion starts at 0. A wholly believed check moves it by CHECKED, and knowledge by CERTAIN.
CHECKED: Final = 5.0
CERTAIN: Final = 10.0
# Enough to act on with a bullet or a poison.
STRONG: Final = 3.5
# The log-odds that no claim is true, against 0 for a claim with nothing for or against it.
NO_TRUE_SEER: Final = -2.0
# The share of a seat's standing that rubs off on one who votes against it, or for it as captain.
VOTE_WEIGHT: Final = 0.3
BACKING_WEIGHT: Final = 0.2
# The share of wolves, in a pack of three or more, who do not openly side with it.
LYING_LOW: Final = 0.5


def hunch(*about: object) -> float:
    """A repeatable random number from 0 to 1. Bots keep no memory, so it comes from the inputs."""
    return _hunch(repr(about))


@lru_cache(maxsize=1024)
def _hunch(about: str) -> float:
    return Draws(about).below(1000)[0] / 1000


class Suspicions:
    """The table as the seat professes to see it, so that a liar's reasons hang together too."""

    def __init__(self, notes: SeatNotes) -> None:
        self.notes = notes
        self.sure = notes.professed
        # 倒钩: a pack that votes as one is read as one, so some wolves reason as villagers would.
        self.lies_low = (
            len(notes.pack) > 2
            and notes.me not in notes.seers
            and hunch("lying low", notes.me, notes.pack) < LYING_LOW
        )
        if self.lies_low:
            for mate in {*notes.pack} - {notes.me, *notes.partners, *notes.unmasked}:
                del self.sure[mate]
        self.credible = self._credible()
        self.trust = self._trust()

    @property
    def seer(self) -> SeatId | None:
        """The claimant whom this seat believes."""
        return next((seat for seat, trust in self.trust.items() if trust >= 0.5), None)

    def _credible(self) -> dict[SeatId, bool]:
        """For each who claims a power other than the seer's: whether the claim stands unopposed."""
        notes = self.notes
        roles = {**notes.claims, **{s: b.id for s, b in notes.shown.items()}, notes.me: notes.role}
        holders = Counter(r for seat, r in roles.items() if notes.proven.get(seat) != WOLVES)
        return {
            seat: holders[role] <= notes.cards[role] and self.sure.get(seat) != WOLVES
            for seat, role in notes.claims.items()
            if role not in ("seer", "villager")
        }

    def _trust(self) -> dict[SeatId, float]:
        notes = self.notes
        odds = {s: 0 if self._is_caught(s) else math.exp(self._credit(s)) for s in notes.seers}
        doubt = math.exp(NO_TRUE_SEER)
        if len(odds) <= notes.cards.get("seer", 0):
            return {seat: own / (own + doubt) for seat, own in odds.items()}
        return {seat: own / (sum(odds.values()) + doubt) for seat, own in odds.items()}

    def _is_caught(self, claimant: SeatId) -> bool:
        notes = self.notes
        if claimant == notes.me:
            return False
        if claimant in notes.shown:
            return notes.shown[claimant].id != "seer"
        report = notes.reports.get(claimant, {})
        wolves = [seat for seat, team in report.items() if team == WOLVES]
        is_mine = "seer" in (notes.role, notes.claims.get(notes.me))
        return (
            (is_mine and notes.cards["seer"] == 1)
            or self.sure.get(claimant) == WOLVES
            or any(self._is_false(seat, team) for seat, team in report.items())
            or len(wolves) > notes.wolf_count
            # The game would be over.
            or sum(seat not in notes.living for seat in wolves) == notes.wolf_count
        )

    def _is_false(self, seat: SeatId, team: str) -> bool:
        """Whether no true seer could have been told this."""
        known = self.sure.get(seat, team)
        if self.notes.rule("seer_hears_good_or_wolf"):
            return team == NEUTRAL or (known == WOLVES) != (team == WOLVES)
        # A lost duel says only that the seat is no wolf.
        return known != team and not (seat in self.notes.proven and WOLVES not in (known, team))

    def _credit(self, claimant: SeatId) -> float:
        notes = self.notes
        is_good = self.sure.get(claimant) == VILLAGE and claimant not in notes.partners
        if is_good or claimant in notes.shown:
            return CERTAIN
        report = notes.reports.get(claimant, {})
        named = [seat for seat, team in report.items() if team == WOLVES]
        victims = {*notes.wolves_prey, *notes.said_saved.values()}
        return (
            3.0 * (claimant in victims or claimant in notes.attacked)
            - 3.0 * sum(seat in victims or self.credible.get(seat, False) for seat in named)
            # A wolf may attack itself to draw the antidote.
            - 1.5 * sum(seat in notes.attacked and seat not in victims for seat in named)
            + 1.5 * sum(self.sure.get(seat) == WOLVES for seat in named)
            - 1.5 * self._nights_spared(claimant)
            - 2.0 * (len(report) > notes.round)
            + 0.3 * (report.get(notes.me) == VILLAGE)
            # A table hears the same speeches, and mostly agrees on which rang truer.
            + 1.0 * hunch(claimant, notes.candidates, list(report)[:1])
            + 0.5 * hunch(notes.me, claimant, notes.seers[0], notes.candidates)
        )

    def _nights_spared(self, claimant: SeatId) -> int:
        """Once its rival is voted out, the wolves have no reason to leave a true seer alive."""
        notes = self.notes
        rivals_out = [notes.executed[s] for s in notes.seers if s in notes.executed]
        since = min(rivals_out, default=notes.round)
        spared = 0
        for night, victims in notes.victims_by_night.items():
            if claimant in victims or night > notes.executed.get(claimant, night):
                break
            spared += night > since
        return spared

    @cached_property
    def suspicion(self) -> dict[SeatId, float]:
        notes = self.notes
        # The village wants the Piper out, and must not vote for the jester.
        neutral = 0.6 * ("piper" in notes.cards) - 1.0 * ("jester" in notes.cards)
        weight = {WOLVES: 1.0, VILLAGE: -1.0, NEUTRAL: neutral}
        score = dict.fromkeys(notes.seats, 0.0)
        for claimant, trust in self.trust.items():
            score[claimant] += CHECKED * (1 - 2 * trust) + 1
            for seat, team in notes.reports.get(claimant, {}).items():
                score[seat] += CHECKED * trust * weight[team]
            # Until it is checked, a false claim may be the jester's bait.
            if "jester" in notes.cards and trust < 0.5:
                score[claimant] -= CHECKED
        self._weigh_other_claims(score, weight)
        self._weigh_findings(score)
        for seat in {*notes.night_dead, *notes.attacked, *notes.said_saved.values()}:
            score[seat] -= 2.5
        for seat, team in self.sure.items():
            score[seat] = CERTAIN * weight[team]
        self._weigh_company(score)
        return score

    def _weigh_other_claims(self, score: dict[SeatId, float], weight: dict[str, float]) -> None:
        notes = self.notes
        for seat, stands in self.credible.items():
            if stands:
                score[seat] -= 4
            else:
                score[seat] += CHECKED if notes.claims[seat] == notes.role else 2
        for witness, said in notes.testimony.items():
            if any(self.sure.get(s) == VILLAGE and team == WOLVES for s, team in said.items()):
                score[witness] += 4 + STRONG
            elif witness != notes.me:
                trust = 0.8 if self.credible.get(witness) else 0.3
                for seat, team in said.items():
                    score[seat] += CHECKED * trust * weight[team]

    def _weigh_findings(self, score: dict[SeatId, float]) -> None:
        found = self.notes.found
        # The sheriff finds the jester suspicious too.
        for seat in set(found.suspicious):
            score[seat] += 2 if "jester" in self.notes.cards else CHECKED + STRONG
        for seat in found.prowlers:
            score[seat] += CHECKED
        for seat in found.alibis:
            score[seat] -= 0.5

    def _weigh_company(self, score: dict[SeatId, float]) -> None:
        """Judge each seat not known by the seats that it is tied to, or has voted on."""
        notes = self.notes
        standing = {seat: max(-CHECKED, min(CHECKED, own)) for seat, own in score.items()}
        shifts = [(voter, -VOTE_WEIGHT * standing[seat]) for voter, seat in notes.past_votes]
        shifts += [(voter, BACKING_WEIGHT * standing[seat]) for voter, seat in notes.backing]
        shifts += [(heir, 0.4 * standing[giver]) for giver, heir in notes.heirs]
        shifts += [(seat, 0.2) for seat in notes.abstainers]
        told = (p for s, said in notes.said_pairs.items() if self.credible.get(s) for p in said)
        for pair in dict.fromkeys([*notes.found.pairs, *told]):
            for seat, other in (pair[:2], pair[1::-1]):
                # Most seats are the village's, so of two that differ, each is likelier a wolf.
                shifts.append((seat, standing[other] - 1 if pair[2] else 2 - standing[other]))
        for seat, shift in shifts:
            if seat not in self.sure:
                score[seat] += shift
