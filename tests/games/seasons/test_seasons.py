import csv
import io
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone

from games.models import Session
from games.ops import pruning
from games.registry import GAMES
from games.seasons import reads, totals, views
from games.seasons.models import GameResult, Member, Season
from games.services import seating, sessions, site
from rules.werewolf.balance import runs
from rules.werewolf.models import BalanceRun, Board
from tests.games.evenings import SHORT, again, deal, owners_tablet, wolf_wins
from tests.games.tables import FIXED
from tests.in_process import Browser
from tests.rest import bearer

# p1 is a wolf, p2 the seer and p3 a villager. The wolves win.
NAMES = {"p1": "阿青", "p2": "Bo", "p3": "小满"}


class Club:
    def __init__(self, token, start_game):
        self.http, self.token, self.start_game = Browser(), token, start_game
        points = {"werewolf.win.werewolf": 5, "werewolf.loss": 0.1}
        self.url = f"seasons/{self.call('POST', 'seasons/', name='春', points=points)['id']}/"

    def send(self, method, route, **body):
        headers = bearer(self.token)
        return self.http.request(method, f"/api/v1/{route}", json=body or None, headers=headers)

    def call(self, method, route, **body):
        reply = self.send(method, route, **body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def list(self, route):
        return self.call("GET", route)["results"]

    def seat(self, names=NAMES, **request):
        game = self.start_game(**request or SHORT)
        for seat, name in names.items():
            seating.rename(game.id, seat, name)
        return game

    def play(self, names=NAMES):
        return wolf_wins(self.seat(names))

    def points(self):
        """Also checks the running totals against a count from scratch."""
        season = Season.objects.earliest("pk")
        running = reads.standings(season), season.games_played
        totals.rebuild(season)
        assert (reads.standings(season), season.games_played) == running
        return {row["name"]: row["points"] for row in self.list(f"{self.url}standings/")}


@pytest.fixture
def club(host_token, start_game):
    return Club(host_token, start_game)


def member(name):
    return Member.objects.get(name=name).pk


@pytest.mark.slow
def test_games_add_up_by_name_and_an_undo_takes_one_out_and_pruning_none(club):
    club.play()
    game = club.play({"p1": " ｂｏ ", "p2": "阿青", "p3": "小满", "p4": "小满"})
    assert club.points() == {"阿青": 5.1, "Bo": 5.1, "小满": 0.2}
    assert [row["rank"] for row in club.list(f"{club.url}standings/")] == [1, 1, 3]
    game.act("dm", "UNDO")
    assert club.points() == {"阿青": 5, "Bo": 0.1, "小满": 0.1}

    pruning.prune(pruning.idle_sessions(timezone.now(), unfinished=True))
    assert not Session.objects.exists()
    assert club.points() == {"阿青": 5, "Bo": 0.1, "小满": 0.1}
    assert [result["session"] for result in club.list("results/")] == [None]


@pytest.mark.slow
def test_the_judges_rulings_count_and_a_void_game_does_not(club):
    game = club.seat(**FIXED)
    game.act("dm", "DM_VOID")
    assert (club.points(), club.list("results/")) == ({}, [])
    game.act("dm", "UNDO")
    for penalty in ("warning", "warning", "out_and_loses"):
        game.act("dm", "DM_PENALISE", {"targetId": "p3", "penalty": penalty})
    game.act("dm", "DM_CONCEDE", {"targetId": "p1"})
    seating.rename(game.id, "p1", "后来的人")
    game.act("dm", "DM_AWARD", {"winnerIds": ["p2"], "loserIds": ["p1"]})
    assert club.points() == {"Bo": 4, "阿青": 1.1, "小满": -2.9}
    game.act("dm", "UNDO")
    assert club.points() == {"Bo": 3, "阿青": 0.1, "小满": -2.9}


def test_an_ai_seat_is_no_member(club):
    game = club.seat()
    club.call("PATCH", f"sessions/{game.id}/seats/p3/", ai=True)
    wolf_wins(game)
    assert {each["name"] for each in club.list("members/")} == {"阿青", "Bo"}


@pytest.mark.slow
def test_a_season_counts_its_own_days_and_game_and_new_points_apply_to_all(club):
    club.play()
    today, day = timezone.localdate(), timedelta(days=1)
    for change, games in [
        ({"game": "smashup"}, 0),
        ({"game": "werewolf", "starts_on": str(today + day)}, 0),
        ({"starts_on": str(today - day), "ends_on": str(today - day)}, 0),
        ({"ends_on": str(today), "points": {"werewolf.win.werewolf": 2.5}}, 1),
    ]:
        assert club.call("PATCH", club.url, **change)["games"] == games
        assert len(totals.seasons_of(GameResult.objects.get())) == games
    before = club.call("GET", club.url)
    for bad in [
        {"ends_on": "2001-01-01"},
        *({"points": {"werewolf.loss": value}} for value in (0.001, 1e9)),
        {"points": {"werewolf.penalty.out": 2}},
        {"points": {"chess.win": 1}},
    ]:
        assert club.send("PATCH", club.url, name="别的", **bad).status_code == 422
    assert club.call("GET", club.url) == before
    assert club.points() == {"阿青": 2.5, "Bo": 0.1, "小满": 0.1}


@pytest.mark.slow
def test_members_are_adjusted_renamed_merged_and_removed(club):
    club.play()
    club.play({"p1": "青青"})
    adjust = f"{club.url}adjustments/"
    assert club.send("POST", adjust, member=member("Bo"), points=1, reason=" ").status_code == 400
    club.call("POST", adjust, member=member("青青"), points=-1.5, reason="迟到")
    mistake = club.call("POST", adjust, member=member("Bo"), points=9, reason="手误")
    club.call("DELETE", f"adjustments/{mistake['id']}/")
    # They sat at one table, so they are two people.
    assert club.send("POST", f"members/{member('Bo')}/merge/", into=member("小满")).is_error
    assert club.send("PATCH", f"members/{member('Bo')}/", name="小满").is_error
    club.call("POST", f"members/{member('青青')}/merge/", into=member("阿青"))
    club.call("PATCH", f"members/{member('Bo')}/", name="阿波")
    club.call("DELETE", f"members/{member('小满')}/")
    club.play({"p1": "bo", "p2": "青青"})
    assert club.points() == {"阿青": 8.6, "阿波": 5.1}
    career = club.call("GET", f"members/{member('阿青')}/")
    assert [(r["id"], r["wins"], r["games"]) for r in career["roles"]] == [
        ("werewolf", 2, 2),
        ("seer", 0, 1),
    ]


@pytest.mark.slow
def test_the_host_says_who_a_seat_was_and_it_holds_for_the_evening(club):
    game = club.play()
    url, tablet = f"results/{club.list('results/')[0]['id']}/", owners_tablet()
    rival = Member.objects.create(host=User.objects.create_user("rival"), name="外人", key="外人")
    for members in ({"p4": member("Bo")}, {"p4": rival.pk}, {"p99": None}):
        assert club.send("PATCH", url, members=members).status_code == 422
    tablet.submit(f"/{url}", do="save", counts="on", **{"seat-3": "", "seat-4": "老四"})
    wolf_wins(deal(again(game)))
    assert club.points() == {"阿青": 10, "老四": 10, "Bo": 0.2}
    club.call("PATCH", url, counts=False)
    assert club.points() == {"阿青": 5, "老四": 5, "Bo": 0.1}


def test_a_returning_phone_is_offered_its_own_member_and_only_at_that_club(club):
    game, phone = club.start_game(**SHORT | {"lobby": True, "shuffle": True}), Browser()
    phone.get(f"/t/{game.id}/join/")
    phone.submit(f"/t/{game.id}/join/take/", seat="p1", name="阿青")
    seating.rename(game.id, "p2", "小满")
    game.seats = [f"p{number}" for number in range(1, 8)]
    wolf_wins(deal(game))
    here, there = (
        f"/t/{sessions.open_lobby(host, 'werewolf', {'board': 'starter-6'})}/join/"
        for host in (User.objects.get(), User.objects.create_user("rival"))
    )
    for page in (phone.get(here).text, phone.open_stream(f"{here}stream/").news()):
        assert 'value="阿青"' in page and "小满" not in page
    assert "阿青" not in phone.get(there).text + Browser().get(here).text


def test_only_a_whole_name_is_greeted_and_only_so_often(club, monkeypatch):
    club.call("POST", "members/", name="阿青")
    lobby = sessions.open_lobby(User.objects.get(), "werewolf", {"board": "starter-6"})
    monkeypatch.setattr(views, "GREETINGS", (4, 10**9))
    replies = [
        Browser().get(f"/t/{lobby}/join/greeting/", params={"name": name}).text.strip()
        for name in ("阿", "", "\0", "小满", "阿青", "阿青")
    ]
    assert ["阿青" in reply for reply in replies if reply] == [True] and replies[4]


@pytest.mark.slow
def test_names_stay_text_on_pages_and_in_csv_and_other_hosts_see_none(club, signed_in):
    names = ["=1+1", "007", '<b>"甲",乙']
    game = club.play(dict(zip(NAMES, names, strict=True)))
    text = club.send("GET", f"{club.url}export/").content.decode("utf-8-sig")
    assert [row[1] for row in csv.reader(io.StringIO(text))][1:] == ["'=1+1", "'007", names[2]]
    assert "'=1+1" in club.send("GET", f"{club.url}export/?sheet=games").text
    tablet, shared = owners_tablet(), club.call("PATCH", club.url, shared=True)["screen_path"]
    own = tablet.get(f"/members/{member(names[2])}/").text
    assert f"/t/{game.id}/dm/" in own
    for page in (own, tablet.get(f"/{club.url}").text, Browser().get(shared).text):
        assert "&lt;b&gt;" in page and names[2] not in page
    club.call("PATCH", club.url, shared=False)
    assert Browser().get(shared).status_code == 404

    rival, club.token = signed_in("rival", site.HOSTS), site.issue_token("rival")
    for route in ("members/", "seasons/", "results/", "board-records/"):
        assert club.list(route) == []
        assert not any(own in rival.get(f"/{route}").text for own in ("=1+1", "春", "7 人"))


@pytest.mark.slow
def test_a_boards_record_stands_beside_its_simulation(club):
    winner = club.seat(game="werewolf", board="starter-6").finish()["winner"]
    assert club.list("board-records/")[0]["simulated_games"] is None
    run = BalanceRun(board=Board.objects.get(pk="starter-6"), games=4, status="done")
    runs.prepare(run)
    run.tallies[0] |= {"wins": {"village": 3, "werewolf": 1}, "days": {"2": 4}}
    run.save()
    (board,) = club.list("board-records/")
    assert {side["id"]: (side["wins"], side["simulated_wins"]) for side in board["sides"]} == {
        "village": (winner == "village", 3),
        "werewolf": (winner == "werewolf", 1),
    }
    assert "width: 75%" in owners_tablet().get("/board-records/").text


@pytest.mark.slow
def test_the_standings_read_no_game(club):
    club.play()
    tablet, seen = owners_tablet(), []

    def note(execute, sql, *rest):
        seen.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        for url in (f"/{club.url}", f"/{club.url}screen/"):
            assert "阿青" in tablet.get(url).text
    assert any("games_total" in sql for sql in seen)
    assert not any("result" in sql for sql in seen)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["jubensha", "smashup"])
def test_the_other_games_count_too(club, name, request):
    provider = GAMES[name].provider
    if not provider.listings():
        request.getfixturevalue("bundled_scripts")
    game = club.start_game(
        game=name, ai_seats=[], **{provider.listing_key: provider.first_to_try()}
    )
    for seat in game.seats:
        seating.rename(game.id, seat, seat)
    winners = game.finish()["winning_seats"]
    assert club.points() == {seat: 3 * (seat in winners) for seat in game.seats}
    (result,) = club.list("results/")
    assert {seat["side"] for seat in result["seats"]} == GAMES[name].engine.sides.keys()
