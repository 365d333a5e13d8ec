"""What a seat would have on its notepad, gathered from its sight."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, cast

from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight
from rules.engines.werewolf.bot.hearing import hear
from rules.engines.werewolf.table import Me, Table
from rules.engines.werewolf.teams import VILLAGE, WOLVES


class Notes:
    def __init__(self, sight: Sight) -> None:
        table = cast(Table, sight.view.table)
        card = cast(Me, table.me)
        self.me, self.role, self.team, self.alive = sight.seat, card.role, card.team, card.alive
        self.round, self.phase = table.round, sight.view.phase
        self.seats = [seat.id for seat in table.seats]
        self.living = [seat.id for seat in table.seats if seat.alive]
        self.cards = {entry.id: entry.count for entry in table.board}
        self.role_names = {entry.id: entry.name for entry in table.board}
        self.wolf_count = sum(entry.count for entry in table.board if entry.team == WOLVES)
        self.shown = {s.id: s.role for s in table.seats if s.role and s.role_is_public}
        self.pack = [s.id for s in table.seats if s.role and s.role.team == WOLVES == self.team]
        self.tied = [s.id for s in table.seats if any(mark.id == "tied" for mark in s.marks)]

        # What the whole table has seen and heard.
        self.claims: dict[SeatId, str] = {}
        self.reports: dict[SeatId, dict[SeatId, str]] = {}
        self.said_saved: dict[SeatId, SeatId] = {}
        self.candidates: list[SeatId] = []
        self.captain: SeatId | None = None
        self.night_dead: list[SeatId] = []
        self.died_last_night: list[SeatId] = []
        self.past_votes: list[tuple[SeatId, SeatId]] = []
        # Today's alone: whom each seat said it would vote for, and whom it last turned on.
        self.pledges: dict[SeatId, SeatId] = {}
        self.pushes: dict[SeatId, SeatId] = {}
        self.spoken: list[SeatId] = []

        # What this seat has seen in private.
        self.checks: dict[SeatId, str] = {}
        self.attacked: list[SeatId] = []
        self.saved: SeatId | None = None
        self.lovers: list[SeatId] = []
        self.charmed: list[SeatId] = []
        self.pack_votes: dict[SeatId, SeatId] = {}
        self.pack_leanings: dict[SeatId, SeatId] = {}

        self._votes_today: list[tuple[SeatId, SeatId]] = []
        for event in sight.events:
            self._note(event.kind, event.data)

    @property
    def others(self) -> list[SeatId]:
        return [seat for seat in self.living if seat != self.me]

    @property
    def partners(self) -> list[SeatId]:
        return [seat for seat in self.lovers if seat != self.me] if self.me in self.lovers else []

    @property
    def seers(self) -> list[SeatId]:
        """Those who claim to be the seer, the first to claim first."""
        return [seat for seat, role in self.claims.items() if role == "seer"]

    @property
    def pressure(self) -> Counter[SeatId]:
        """How many others are after each seat today."""
        return Counter(target for seat, target in self.pushes.items() if seat != self.me)

    @property
    def professed(self) -> dict[SeatId, str]:
        """The teams that this seat acts sure of. It vouches for itself and its allies."""
        return {
            **self.reports.get(self.me, {}),
            **self.checks,
            **dict.fromkeys([self.me, *self.pack, *self.partners], VILLAGE),
            **{seat: badge.team for seat, badge in self.shown.items()},
        }

    def _note(self, kind: str, data: Mapping[str, Any]) -> None:
        match kind:
            case "speech" | "last_words":
                self._listen(data["seat"], data["text"])
            case "voted":
                self._votes_today.append((data["seat"], data["target"]))
                self.pushes[data["seat"]] = data["target"]
            case "night_fell":
                self.past_votes += self._votes_today
                self._votes_today, self.died_last_night = [], []
                self.pledges, self.pushes, self.pack_votes, self.pack_leanings = {}, {}, {}, {}
            case "day_broke" | "discussion_opened":
                self.spoken = []
            case "night_deaths":
                self.died_last_night = data["seats"]
                self.night_dead += data["seats"]
            case "candidate_stood":
                self.candidates.append(data["seat"])
            case "captain_elected":
                self.captain = data["seat"]
            case "captain_transferred" | "captain_torn":
                self.captain = data.get("target")
            case "seer_checked":
                self.checks[data["target"]] = data["team"]
            case "witch_shown_victim":
                self.attacked.append(data["target"])
            case "witch_saved":
                self.saved = data["target"]
            case "lovers_met":
                self.lovers += data["seats"]
            case "piper_charm_applied":
                self.charmed += data["targetIds"]
            case "wolf_voted":
                self.pack_votes[data["seat"]] = data["target"]
            case "wolf_leaned":
                self.pack_leanings[data["seat"]] = data["target"]

    def _listen(self, speaker: SeatId, text: str) -> None:
        heard = hear(text)
        self.spoken.append(speaker)
        if heard.role in self.cards:
            self.claims[speaker] = heard.role
        checks = {s: team for s, team in heard.checks if s in self.seats and s != speaker}
        if checks and speaker not in self.claims and "seer" in self.cards:
            # To give a result is to claim the role, unless it only repeats another's.
            given = [item for report in self.reports.values() for item in report.items()]
            if any(item not in given for item in checks.items()):
                self.claims[speaker] = "seer"
        if self.claims.get(speaker) == "seer":
            self.reports.setdefault(speaker, {}).update(checks)
        if heard.saved in self.seats and self.claims.get(speaker) == "witch":
            self.said_saved[speaker] = heard.saved
        if heard.vote in self.seats:
            self.pledges[speaker] = self.pushes[speaker] = heard.vote
        elif heard.accused and heard.accused[0] in self.seats:
            self.pushes[speaker] = heard.accused[0]
