"""Weighing claims, votes and deaths: which seer to believe, and whom to suspect."""

import math
from collections import Counter
from typing import Final

from rules.engines.core.actors import SeatId
from rules.engines.core.draws import Draws
from rules.engines.werewolf.bot.notes import Notes
from rules.engines.werewolf.teams import NEUTRAL, VILLAGE, WOLVES

# Suspicion starts at 0. A wholly believed check moves it by CHECKED, and knowledge by CERTAIN.
CHECKED: Final = 5.0
CERTAIN: Final = 10.0
# Enough to act on with a bullet or a poison.
STRONG: Final = 3.5
# The log-odds that no claim is true, against 0 for a claim with nothing for or against it.
NO_TRUE_SEER: Final = -2.0


def hunch(*about: object) -> float:
    """From 0 to 1, and the same whenever it is asked: a bot has no memory to keep it in."""
    return Draws(repr(about)).below(1000)[0] / 1000


class Reading:
    """The table as the seat professes to see it, so that a liar's reasons hang together too."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.sure = notes.professed
        self.trust = self._trust()
        self.suspicion = self._suspicion()

    @property
    def seer(self) -> SeatId | None:
        """The claimant whom this seat believes."""
        return next((seat for seat, trust in self.trust.items() if trust >= 0.5), None)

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
            or any(self.sure.get(seat, team) != team for seat, team in report.items())
            or len(wolves) > notes.wolf_count
            # The game would be over.
            or sum(seat not in notes.living for seat in wolves) == notes.wolf_count
        )

    def _credit(self, claimant: SeatId) -> float:
        notes = self.notes
        if claimant == notes.me or claimant in notes.pack or claimant in notes.shown:
            return CERTAIN
        report = notes.reports.get(claimant, {})
        victims = {*notes.night_dead, *notes.attacked}
        named_victims = sum(team == WOLVES and seat in victims for seat, team in report.items())
        return (
            2.5 * (claimant in victims)
            - 1.5 * named_victims
            - 2.0 * (len(report) > notes.round)
            + 0.5 * (claimant == notes.captain)
            + 0.7 * (report.get(notes.me) == VILLAGE)
            + 0.3 * (claimant == notes.seers[0])
            + hunch(notes.me, claimant, notes.seers[0], notes.candidates)
        )

    def _suspicion(self) -> dict[SeatId, float]:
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
        self._weigh_other_claims(score)
        for seat in {*notes.night_dead, *notes.attacked, *notes.said_saved.values()}:
            score[seat] -= 2.5
        for seat, team in self.sure.items():
            score[seat] = CERTAIN * weight[team]
        before_votes = dict(score)
        for voter, target in notes.past_votes:
            if voter not in self.sure:
                score[voter] -= 0.15 * max(-CHECKED, min(CHECKED, before_votes[target]))
        return score

    def _weigh_other_claims(self, score: dict[SeatId, float]) -> None:
        notes = self.notes
        roles = {**notes.claims, **{s: b.id for s, b in notes.shown.items()}, notes.me: notes.role}
        holders = Counter(roles.values())
        for seat, role in notes.claims.items():
            if role not in ("seer", "villager"):
                contested = holders[role] > notes.cards[role]
                score[seat] += (CHECKED if role == notes.role else 2) if contested else -2
