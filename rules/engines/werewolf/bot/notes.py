"""What a seat would have on its notepad, gathered from its sight."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, cast

from rules.engines.core.actors import SeatId
from rules.engines.core.bot import Sight
from rules.engines.core.wording import Bilingual
from rules.engines.werewolf.bot.discoveries import Discoveries, Pair
from rules.engines.werewolf.bot.hearing import Heard, hear
from rules.engines.werewolf.cards import VILLAGE, WOLVES
from rules.engines.werewolf.view import Me, Table


class SeatNotes:
    def __init__(self, sight: Sight) -> None:
        table = cast(Table, sight.view.table)
        card = cast(Me, table.me)
        self.me, self.role, self.team, self.alive = sight.seat, card.role, card.team, card.alive
        self.role_name, self.options = card.name, sight.options
        self.round, self.phase = table.round, sight.view.phase
        self.seats = [seat.id for seat in table.seats]
        self.living = [seat.id for seat in table.seats if seat.alive]
        self.cards = {entry.id: entry.count for entry in table.board}
        self.role_names = {entry.id: entry.name for entry in table.board}
        self.teams = {entry.id: entry.team for entry in table.board}
        self.wolf_count = sum(entry.count for entry in table.board if entry.team == WOLVES)
        self.shown = {s.id: s.role for s in table.seats if s.role and s.role_is_public}
        self.pack = [s.id for s in table.seats if s.role and s.role.team == WOLVES == self.team]
        self.marked: dict[str, list[SeatId]] = {}
        for seat in table.seats:
            for mark in seat.marks + seat.secret_marks:
                self.marked.setdefault(mark.id, []).append(seat.id)
        self.tied = self.marked.get("tied", [])

        # What the whole table has seen and heard.
        self.claims: dict[SeatId, str] = {}
        self.reports: dict[SeatId, dict[SeatId, str]] = {}
        # What those who claim any other role say that they have learned.
        self.testimony: dict[SeatId, dict[SeatId, str]] = {}
        self.said_pairs: dict[SeatId, list[Pair]] = {}
        # Shown to be a wolf or not, by a self-reveal or a duel, with the card still hidden.
        self.proven: dict[SeatId, str] = {}
        self.said_saved: dict[SeatId, SeatId] = {}
        self.candidates: list[SeatId] = []
        self.captain: SeatId | None = None
        self.night_dead: list[SeatId] = []
        self.died_last_night: list[SeatId] = []
        # Of the dead, those whom only the wolves can have chosen.
        self.wolves_prey: list[SeatId] = []
        # The round in which each seat was voted out.
        self.executed: dict[SeatId, int] = {}
        # Each night on which someone died, with its victims.
        self.victims_by_night: dict[int, list[SeatId]] = {}
        self.reprieved: list[SeatId] = []
        self.past_votes: list[tuple[SeatId, SeatId]] = []
        self.abstainers: list[SeatId] = []
        # Each seat with the one that it wanted for captain, by its vote or by handing over.
        self.backing: list[tuple[SeatId, SeatId]] = []
        self.heirs: list[tuple[SeatId, SeatId]] = []
        # Today's alone: whom each seat said it would vote for, and whom it last turned on.
        self.pledges: dict[SeatId, SeatId] = {}
        self.pushes: dict[SeatId, SeatId] = {}
        self.spoken: list[SeatId] = []

        # What this seat has seen in private.
        self.found = Discoveries()
        self.checks = self.found.checks
        # Cards of the village that this seat alone knows, as masons do.
        self.fellows = [
            s.id
            for s in table.seats
            if s.role and s.role.team == VILLAGE and not s.role_is_public and s.id != self.me
        ]
        # The kinds of event in which this seat acted or learned something unseen.
        self.deeds: set[str] = set()
        self.spares: list[str] = []
        self.attacked: list[SeatId] = []
        self.saved: SeatId | None = None
        self.lovers: list[SeatId] = []
        self.charmed = self.marked.get("charmed", [])
        # The last night on which this seat saw the charmed grow in number.
        self.last_charm = 0
        self.pack_votes: dict[SeatId, SeatId] = {}
        self.pack_leanings: dict[SeatId, SeatId] = {}

        self._night = 0
        self._circle: list[SeatId] = []
        self._claimable = tuple(
            (entry.id, entry.name.zh, entry.name.en)
            for entry in table.board
            if entry.team == VILLAGE and isinstance(entry.name, Bilingual)
        )
        for event in sight.events:
            if event.audience.public:
                self._note(event.kind, event.data)
            else:
                self._note_secret(event.kind, event.data)
        self._read_polls(table)

    def rule(self, option: str) -> Any:
        return getattr(self.options, option)

    @property
    def unmasked(self) -> list[SeatId]:
        """Those whom the whole table knows for wolves."""
        teams = {**self.proven, **{seat: badge.team for seat, badge in self.shown.items()}}
        return [seat for seat, team in teams.items() if team == WOLVES]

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
            **dict.fromkeys(self.found.seen_wolves, WOLVES),
            **dict.fromkeys([self.me, *self.pack, *self.partners, *self.fellows], VILLAGE),
            **self.proven,
            **{seat: badge.team for seat, badge in self.shown.items()},
        }

    def _note(self, kind: str, data: Mapping[str, Any]) -> None:
        match kind:
            case "speech" | "last_words":
                self._listen(data["seat"], hear(data["text"], self._claimable))
            case "voted":
                self.pushes[data["seat"]] = data["target"]
            case "votes_for":
                pass  # Common, so matched early. The table's polls hold it.
            case "night_fell":
                self._night += 1
                self.died_last_night = []
                self.pledges, self.pushes, self.pack_votes, self.pack_leanings = {}, {}, {}, {}
            case "day_broke" | "discussion_opened":
                self.spoken = []
            case "night_deaths" | "quiet_night":
                self.died_last_night = data.get("seats", [])
                self.night_dead += self.died_last_night
                self.found.settle(self.died_last_night)
                if self.died_last_night:
                    self.victims_by_night[self._night] = self.died_last_night
                # Of two victims, either may have been poisoned.
                if len(self.died_last_night) == 1:
                    self.wolves_prey += self.died_last_night
            case "executed":
                self.executed[data["seat"]] = self._night
            case "reprieved":
                self.reprieved.append(data["seat"])
            case "candidate_stood":
                self.candidates.append(data["seat"])
            case "captain_elected" | "captain_torn":
                self.captain = data["seat"] if kind == "captain_elected" else None
            case "captain_transferred":
                self.captain = data["target"]
                self.heirs.append((data["seat"], data["target"]))
            case "wolf_self_revealed":
                self.proven[data["seat"]] = WOLVES
            case "white_wolf_king_revealed":
                self.wolves_prey.append(data["target"])
            case "knight_won" | "knight_lost":
                self.proven[data["target"]] = WOLVES if kind == "knight_won" else VILLAGE
            case "charmed_shown":
                self.last_charm = self._night

    def _note_secret(self, kind: str, data: Mapping[str, Any]) -> None:
        self.deeds.add(kind)
        match kind:
            case "wolf_voted":
                self.pack_votes[data["seat"]] = data["target"]
            case "wolf_leaned":
                self.pack_leanings[data["seat"]] = data["target"]
            case "witch_shown_victim":
                self.attacked.append(data["target"])
            case "witch_saved":
                self.saved = data["target"]
            case "lovers_met":
                self.lovers += data["seats"]
            case "thief_shown":
                self.spares = data["roles"]
            case "charmed_met":
                if any(seat not in self._circle for seat in data["seats"]):
                    self.last_charm = self._night
                self._circle = data["seats"]
            case _:
                self.found.note(kind, data)

    def _read_polls(self, table: Table) -> None:
        """Open or sealed, every finished vote is here."""
        for poll in table.polls:
            for count in poll.counts:
                if poll.kind.startswith("election"):
                    self.backing += [(s, count.target) for s in count.voters if count.target]
                elif count.target is None:
                    self.abstainers += count.voters
                else:
                    self.past_votes += [(voter, count.target) for voter in count.voters]
                    if poll.round == self.round:
                        self.pushes = dict.fromkeys(count.voters, count.target) | self.pushes

    def _listen(self, speaker: SeatId, heard: Heard) -> None:
        self.spoken.append(speaker)
        if heard.role in self.cards:
            self.claims[speaker] = heard.role
        if heard.checks or heard.implicated or heard.pairs or heard.role == "seer":
            self._take_down(speaker, heard)
        if heard.saved in self.seats and self.claims.get(speaker) == "witch":
            self.said_saved[speaker] = heard.saved
        if heard.vote in self.seats:
            self.pledges[speaker] = self.pushes[speaker] = heard.vote
        elif heard.accused and heard.accused[0] in self.seats:
            self.pushes[speaker] = heard.accused[0]

    def _take_down(self, speaker: SeatId, heard: Heard) -> None:
        checks = {s: team for s, team in heard.checks if s in self.seats and s != speaker}
        if checks and speaker not in self.claims and "seer" in self.cards:
            # To give a result is to claim the role, unless it only repeats another's.
            given = [item for report in self.reports.values() for item in report.items()]
            if any(item not in given for item in checks.items()):
                self.claims[speaker] = "seer"
        role = self.claims.get(speaker)
        if role == "seer":
            self.reports.setdefault(speaker, {}).update(checks)
        elif role not in (None, "villager"):
            named = {seat: WOLVES for seat in heard.implicated if seat in self.seats}
            self.testimony.setdefault(speaker, {}).update(checks | named)
            pairs = self.said_pairs.setdefault(speaker, [])
            pairs += [p for p in heard.pairs if p not in pairs and {*p[:2]} <= {*self.seats}]
