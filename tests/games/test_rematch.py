"""Playing again with the same people, and the evening's scores."""

import pytest

from games.models import Session
from games.services import seating
from games.services.scoring import points_for
from scripts_app.provider import BUNDLED
from tests.games.evenings import (
    CARDS,
    SHORT,
    again,
    ask_again,
    deal,
    owners_tablet,
    phone_at,
    wolf_wins,
)
from tests.games.tables import publish_once
from tests.in_process import Browser


@pytest.fixture
def ended(start_game):
    game = start_game(**SHORT)
    for seat, name in [("p1", "阿青"), ("p2", "Bo"), ("p3", "小陈")]:
        seating.rename(game.id, seat, name)
    return wolf_wins(game)


def scores(game, who="dm"):
    rows = game.view(who)["evening"]["scores"]
    named = [row for row in rows if not row["name"].endswith("号")]
    return [(row["name"], row["games"], row["wins"], row["points"]) for row in named]


def test_people_and_ai_keep_their_seats_and_options_but_not_their_notes(ended):
    ended.act("p2", "SAVE_NOTES", {"text": "1号是狼"})
    ended.act("dm", "SEAT_TO_AI", {"seatId": "p3"})
    old, new = ended.view("p2"), again(ended).view("p2")
    assert (new["status"], new["seat"], new["notes"], new["log"]) == ("lobby", "p2", "", [])
    assert (new["seats"], new["options"]) == (old["seats"], old["options"])
    assert ended.view("p2")["evening"]["next"] == new["id"]


def test_a_double_tap_makes_one_game(ended):
    following, repeat = again(ended), ask_again(ended)
    assert (repeat.status_code, repeat.json()["id"]) == (200, following.id)
    assert Session.objects.count() == 2


def test_only_the_dm_plays_again_and_only_after_the_end(ended, start_game):
    assert ask_again(ended, "p1").status_code == 403
    assert ask_again(start_game(**SHORT)).status_code == 409
    assert ask_again(ended, board="no-such-board").status_code == 422
    assert Session.objects.count() == 2


def test_the_evenings_tokens_open_no_other_table(ended, start_game):
    following = again(ended)
    following.url = start_game(**SHORT).url
    assert [following.get(who, "view/").status_code for who in ("dm", "p1")] == [404, 404]


@pytest.mark.slow
def test_the_next_game_may_have_other_options_or_another_board(ended):
    ended.act("dm", "SEAT_TO_AI", {"seatId": "p3"})
    second = again(ended, options={"voteTime": 45})
    assert second.view("p1")["options"] == ended.view("p1")["options"] | {"voteTime": 45}
    seats = again(wolf_wins(deal(second)), board="witch-9").view("p1")["seats"]
    assert [(seat["name"], seat["ai"]) for seat in seats[1:4]] == [
        ("Bo", False),
        ("小陈", True),
        ("", False),
    ]


@pytest.mark.slow
def test_a_script_can_be_played_again(start_game):
    game = start_game(
        game="jubensha", script=publish_once(BUNDLED / "first-of-summer.yml"), ai_seats=[]
    )
    winners = game.finish()["winning_seats"]
    following = again(game)
    assert following.act("dm", "DEAL")["status"] == "playing"
    assert sum(row["wins"] for row in following.view("dm")["evening"]["scores"]) == len(winners)
    # A seat with no player's name goes by its role.
    roles = {seat["label"] for seat in game.view("dm")["seats"]}
    assert {row["name"] for row in following.view("dm")["evening"]["scores"]} == roles


def test_a_phone_is_known_at_the_next_table_by_any_way_in(ended):
    phone, old_code = phone_at(ended, "p2"), ended.view("dm")["room_code"]
    stream = phone.open_stream(f"/t/{ended.id}/seat/stream/")
    stream.news()
    following = again(ended)
    seat_page = f"/t/{following.id}/seat/"
    assert f'href="{seat_page}" data-follow' in stream.news()
    for path in (f"/r/{old_code}/", f"/r/{following.view('dm')['room_code']}/", seat_page):
        assert phone.get(path).url.path == seat_page
    assert Browser().get(ended.join_urls["p2"]).url.path == seat_page


@pytest.mark.slow
def test_a_newcomer_looks_back_at_the_last_game_and_returns_to_their_seat(ended):
    headline = ended.view("dm")["result"]["headline"]
    following = again(ended)
    seating.free(following.id, "p3")
    newcomer = Browser()
    newcomer.get(f"/join/{seating.take(following.id, 'p3', '小林', '')}/")
    last_game = newcomer.get(f"/t/{ended.id}/seat/").text
    assert headline in last_game and "data-follow" not in last_game
    way_back = f"/t/{following.id}/join/"
    assert f'href="{way_back}"' in last_game
    assert newcomer.get(way_back).url.path == f"/t/{following.id}/seat/"


@pytest.mark.parametrize("shut_out", [seating.free, seating.reissue])
@pytest.mark.slow
def test_a_revoked_phone_does_not_follow(ended, shut_out):
    phones = {seat: phone_at(ended, seat) for seat in ("p1", "p2")}
    shut_out(ended.id, "p1")
    following = again(ended)
    shut_out(following.id, "p2")
    for seat, phone in phones.items():
        for game in (ended, following):
            assert phone.get(f"/t/{game.id}/seat/").url.path.endswith("/join/")
            assert game.get(seat, "view/").status_code == 401


def test_a_code_still_on_show_works_once_at_the_next_table(ended):
    link = f"/join/{seating.reissue(ended.id, 'p1')}/"
    following = again(ended)
    phone = Browser()
    phone.get(link)
    assert phone.submit(link).url.path == f"/t/{following.id}/seat/"
    assert Browser().get(link).status_code == 404


@pytest.mark.slow
def test_a_game_played_again_is_closed_until_the_later_one_is_deleted(ended):
    following, tablet = again(ended), owners_tablet()
    assert ended.attempt("dm", "UNDO").status_code == 409
    assert tablet.submit(f"/t/{ended.id}/dm/seats/1/", do="free").status_code == 422
    tablet.submit(f"/t/{following.id}/dm/close/")
    assert ended.act("dm", "UNDO")["result"] is None


@pytest.mark.slow
def test_scores_follow_people_to_other_seats_and_names(ended):
    second = again(ended)
    seating.move(second.id, "p1", "p3")
    seating.rename(second.id, "p3", "青青")
    wolf_wins(deal(second, ["villager", "seer", "werewolf", *CARDS[3:]]), wolf="p3")
    assert scores(second) == [("青青", 2, 2, 6), ("Bo", 2, 0, 0), ("小陈", 2, 0, 0)]
    rows = second.view("p2")["evening"]["scores"]
    assert [row["rank"] for row in rows] == [1, 1, 1, 4, 4, 4, 4]
    assert [row["name"] for row in rows if row["mine"]] == ["Bo"]


@pytest.mark.slow
def test_a_newcomer_starts_afresh_and_someone_who_comes_back_does_not(ended):
    seating.free(ended.id, "p1")
    seating.free(ended.id, "p2")
    second = again(ended)
    seating.take(second.id, "p2", "新人")
    seating.take(second.id, "p1", "ＢＯ")
    wolf_wins(deal(second))
    assert scores(second) == [
        ("阿青", 1, 1, 3),
        ("ＢＯ", 2, 1, 3),
        ("小陈", 2, 0, 0),
        ("新人", 1, 0, 0),
    ]


def change_seat(phone, game, seat, name):
    phone.submit(f"/t/{game.id}/seat/leave/")
    return phone.submit(f"/t/{game.id}/join/take/", seat=seat, name=name)


@pytest.mark.slow
def test_a_player_keeps_one_score_however_often_they_change_seat_and_name(ended):
    phone, second = phone_at(ended, "p1"), again(ended)
    seating.free(second.id, "p6")
    for seat, name in [("p1", "青青"), ("p6", "小青"), ("p1", "青姐")]:
        change_seat(phone, second, seat, name)
        assert scores(second)[0] == (name, 1, 1, 3)
    wolf_wins(deal(second))
    assert scores(second) == [("青姐", 2, 2, 6), ("Bo", 2, 0, 0), ("小陈", 2, 0, 0)]


@pytest.mark.parametrize("came_back", ["by name", "on a new phone"])
def test_a_player_who_came_back_keeps_their_score_under_a_new_name(ended, came_back):
    second, phone = again(ended), Browser()
    if came_back == "by name":
        seating.free(second.id, "p1")
        phone.get(f"/t/{second.id}/join/")
        phone.submit(f"/t/{second.id}/join/take/", seat="p1", name="阿青")
    else:
        link = f"/join/{seating.reissue(second.id, 'p1')}/"
        phone.get(link)
        phone.submit(link)
    change_seat(phone, second, "p1", "青青")
    assert scores(second)[0] == ("青青", 1, 1, 3)


def test_a_known_player_cannot_take_the_seat_kept_for_another(ended):
    phone, second = phone_at(ended, "p1"), again(ended)
    seating.free(second.id, "p2")
    seating.rename(second.id, "p2", "Bo")
    assert change_seat(phone, second, "p2", "").status_code == 422


@pytest.mark.slow
def test_neither_a_running_game_nor_an_undone_ending_counts(ended):
    before, second = scores(ended), deal(again(ended))
    assert scores(second) == before
    assert scores(wolf_wins(second)) != before
    second.act("dm", "UNDO")
    assert scores(second) == scores(ended, "p3") == before


def test_a_game_that_ended_before_scores_were_kept_counts_once_played_again(ended):
    before = scores(ended)
    Session.objects.update(scores=None)
    assert scores(again(ended)) == before


@pytest.mark.parametrize(("winners", "points"), [(1, 5), (4, 3), (6, 2), (12, 2)])
def test_a_smaller_side_earns_more(winners, points):
    assert points_for(winners, seats=12) == points
