"""Time a season's standings page at a club with 100 stored games, and again with 10,000.

    python -m benchmarks.standings

Each game seats twelve of the club's sixty members, and all of them count in the season. Games are
stored as pruning leaves them, with results and no tables, in a new SQLite file.
Times are CPU times.
"""

import random
import statistics
import time

from benchmarks.scratch import scratch_site

SIZES = (100, 10_000)
MEMBERS, SEATS, WOLVES = 60, 12, 4
WARM_UP, RUNS = 10, 60


def main() -> None:
    from django.contrib.auth.models import User
    from django.test import Client

    from games.seasons import roster, services, totals
    from games.seasons.models import GameResult, SeatResult
    from rules.common.commands import migrate_if_needed

    migrate_if_needed()
    host, rng, browser = User.objects.create_superuser("host"), random.Random(0), Client()
    members = [roster.add(host.pk, f"Member {number}") for number in range(MEMBERS)]
    season = services.start_season(host.pk, {"name": "Season"})
    browser.force_login(host)
    medians = []
    for size in SIZES:
        games = GameResult.objects.bulk_create(
            GameResult(
                host=host,
                game="werewolf",
                played_on=season.starts_on,
                winner=rng.choice(["werewolf", "village"]),
            )
            for _ in range(size - season.games_played)
        )
        SeatResult.objects.bulk_create(
            SeatResult(
                result=game, number=number, member=member, side=side, won=side == game.winner
            )
            for game in games
            for number, member in enumerate(rng.sample(members, SEATS), 1)
            for side in ["werewolf" if number <= WOLVES else "village"]
        )
        start = time.process_time()
        totals.rebuild(season)
        recount, seconds = time.process_time() - start, []
        for _ in range(WARM_UP + RUNS):
            start = time.process_time()
            page = browser.get(f"/seasons/{season.pk}/", headers={"Host": "localhost"})
            seconds.append(time.process_time() - start)
            assert page.status_code == 200
        medians.append(statistics.median(seconds[WARM_UP:]))
        print(
            f"{season.games_played} games: the page takes {medians[-1] * 1000:.1f} ms,"
            f" and counting the season again {recount:.2f} s"
        )
    print(f"{medians[1] / medians[0]:.2f} times the time")


if __name__ == "__main__":
    with scratch_site():
        main()
