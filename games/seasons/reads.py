"""The figures that pages, REST and CSV show, in the active language."""

from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from games.registry import GAMES
from games.seasons import points, totals
from games.seasons.models import GameResult, Member, Season, SeatResult
from rules.common.translation import word
from rules.engines.core.wording import Bilingual


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    member: int
    name: str
    games: int
    wins: int
    awards: int
    penalties: int
    adjusted: float
    points: float


@dataclass(frozen=True, slots=True)
class Rate:
    game: str
    id: str
    label: str
    games: int
    wins: int

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


@dataclass(frozen=True, slots=True)
class Career:
    games: int
    wins: int
    sides: list[Rate]
    roles: list[Rate]


@dataclass(slots=True)
class BoardSide:
    id: str
    label: str
    wins: int = 0
    # Null where the board has no simulation.
    simulated_wins: int | None = None


@dataclass(slots=True)
class BoardRecord:
    game: str
    # The listing's id. Blank for content that is no listing.
    source: str
    title: str
    games: int = 0
    simulated_games: int | None = None
    sides: list[BoardSide] = field(default_factory=list)


def standings(season: Season) -> list[Standing]:
    """Equal points share a rank. Within one, more wins come first, and then fewer games."""
    ranked = sorted(
        season.totals.select_related("member"),
        key=lambda total: (-total.points, -total.wins, total.games, total.member.key),
    )
    ranks: dict[object, int] = {}
    return [
        Standing(
            rank=ranks.setdefault(total.points, place),
            member=total.member_id,
            name=total.member.name,
            games=total.games,
            wins=total.wins,
            awards=total.awards,
            penalties=total.penalties,
            adjusted=points.as_number(total.adjusted),
            points=points.as_number(total.points),
        )
        for place, total in enumerate(ranked, 1)
    ]


def roster(host_id: int) -> QuerySet[Member]:
    return Member.objects.filter(host_id=host_id).order_by("key")


def members(host_id: int) -> QuerySet[Member]:
    """Each with `games`, the number that count."""
    played = Count("seats", filter=Q(seats__result__counts=True))
    return roster(host_id).annotate(games=played)


def results(host_id: int, season: Season | None = None) -> QuerySet[GameResult]:
    """Newest first. With no season, those left out are listed too."""
    found = totals.results_of(season) if season else GameResult.objects.filter(host_id=host_id)
    return found.order_by("-played_on", "-id")


def seats_of(member: Member, season: Season | None = None) -> QuerySet[SeatResult]:
    """In the games that count, newest first."""
    counted = Q(result__in=totals.results_of(season)) if season else Q(result__counts=True)
    return member.seats.filter(counted).order_by("-result__played_on", "-result_id")


def career(member: Member, season: Season | None = None) -> Career:
    seats = seats_of(member, season)
    sides, roles = _rates(seats, "side"), _rates(seats, "role")
    return Career(sum(r.games for r in sides), sum(r.wins for r in sides), sides, roles)


def _rates(seats: QuerySet[SeatResult], by: str) -> list[Rate]:
    rows: Any = seats.values_list("result__game", by).annotate(
        zh=Max(f"{by}_zh"),
        en=Max(f"{by}_en"),
        games=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
    )
    return [
        Rate(game, key, word(Bilingual(zh, en)), games, wins)
        for game, key, zh, en, games, wins in rows.order_by("-games", by)
    ]


def boards(host_id: int, season: Season | None = None) -> list[BoardRecord]:
    """Who has won on each board or script, the most played first."""
    counted = results(host_id, season).filter(counts=True)
    rows = counted.values("game", "source", "title_zh", "title_en", "winner").annotate(
        wins=Count("pk"), zh=Max("winner_zh"), en=Max("winner_en"), latest=Max("pk")
    )
    found: dict[tuple[str, str], BoardRecord] = {}
    for row in rows.order_by("-latest"):
        # A listing is one board under whatever names it has had, and goes by its latest.
        title = word(Bilingual(row["title_zh"], row["title_en"]))
        board = BoardRecord(row["game"], row["source"], title)
        board = found.setdefault((board.game, board.source or title), board)
        board.games += row["wins"]
        _side(board, row["winner"], word(Bilingual(row["zh"], row["en"]))).wins += row["wins"]
    for board in found.values():
        _add_simulation(board)
        board.sides.sort(key=lambda side: (-side.wins, -(side.simulated_wins or 0)))
    return sorted(found.values(), key=lambda board: -board.games)


def _add_simulation(board: BoardRecord) -> None:
    simulated = GAMES[board.game].simulated
    if figures := simulated and simulated(board.source):
        board.simulated_games = figures["games"]
        for side in board.sides:
            side.simulated_wins = 0
        for each in figures["sides"]:
            _side(board, each["id"], each["name"]).simulated_wins = each["wins"]


def _side(board: BoardRecord, side_id: str, label: str) -> BoardSide:
    side = next((side for side in board.sides if side.id == side_id), None)
    if side is None:
        board.sides.append(side := BoardSide(side_id, label))
    return side


def awards_of(game: str, seat: SeatResult) -> list[str]:
    return [word(label) for label in points.labels(game, "award", seat.awards)]


def penalties_of(game: str, seat: SeatResult) -> list[str]:
    return [word(label) for label in points.labels(game, "penalty", seat.penalties)]
