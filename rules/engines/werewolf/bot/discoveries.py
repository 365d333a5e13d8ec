"""What a seat's own powers have shown it. Known by the events, whatever role has the power."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from rules.engines.core.actors import SeatId
from rules.engines.werewolf.cards import VILLAGE

# Two seats, and whether they share a team.
Pair: TypeAlias = tuple[SeatId, SeatId, bool]


class Discoveries:
    def __init__(self) -> None:
        self.checks: dict[SeatId, str] = {}
        # Not of the village, by the sheriff's verdict.
        self.suspicious: list[SeatId] = []
        self.pairs: list[Pair] = []
        # Each seat seen going to a victim, with that victim.
        self.prowlers: dict[SeatId, SeatId] = {}
        # Those of them who were seen at the attack itself.
        self.seen_wolves: list[SeatId] = []
        # Stayed at home on a night when someone died.
        self.alibis: list[SeatId] = []
        self._visits: list[tuple[list[SeatId], SeatId]] = []
        self._at_home: list[SeatId] = []

    def note(self, kind: str, data: Mapping[str, Any]) -> None:
        match kind:
            case "seer_checked":
                self.checks[data["target"]] = data["team"]
            case "found_innocent":
                self.checks[data["target"]] = VILLAGE
            case "found_suspicious":
                self.suspicious.append(data["target"])
            case "compared_alike" | "compared_unlike":
                one, other = data["targets"]
                self.pairs.append((one, other, kind == "compared_alike"))
            case "peeked":
                self.prowlers[data["seats"][0]] = data["target"]
                self.seen_wolves += data["seats"]
            case "watched":
                self._visits.append((data["seats"], data["target"]))
            case "tracked":
                self._visits += [([data["target"]], host) for host in data["seats"]]
            case "tracked_nowhere":
                self._at_home.append(data["target"])

    def settle(self, victims: list[SeatId]) -> None:
        """A visit means something only once the night's deaths are told, which may be late."""
        for guests, host in self._visits:
            if host in victims:
                self.prowlers |= dict.fromkeys(guests, host)
        if victims:
            self.alibis += self._at_home
        self._visits, self._at_home = [], []
