from uuid import uuid4

from games.models import Entry, KeptAnswer
from tests.games.tables import FIXED
from tests.in_process import Browser

NOTE = "SAVE_NOTES", {"text": "三号可疑"}


def test_a_seat_has_one_allowance_for_its_page_and_the_api(start_game, settings):
    settings.SEAT_WRITES_A_DAY = 2
    game, phone = start_game(**FIXED), Browser()
    act = f"{phone.get(game.join_urls['p2']).url}act/"
    assert phone.submit(act, actionType=NOTE[0]).status_code == 204
    game.act("p2", *NOTE)
    entries, check = Entry.objects.count(), ("NIGHT_SEER_CHECK", {"targetId": "p1"})

    refused = game.attempt("p2", *check)
    assert (refused.status_code, "Retry-After" in refused.headers) == (429, True)
    assert "每天 2 次" in phone.submit(act, actionType=NOTE[0]).text
    spaced = {"Authorization": f"bearer   {game.tokens['p2']}"}
    assert phone.post(f"{game.url}/actions/", headers=spaced).status_code == 429
    assert Entry.objects.count() == entries

    game.act("p1", *NOTE)
    game.act("dm", *check, seat="p2")


def test_the_dm_has_no_allowance_to_use_up(start_game, settings):
    settings.SEAT_WRITES_A_DAY = 1
    game = start_game(**FIXED)
    game.act("dm", "NIGHT_SEER_CHECK", {"targetId": "p1"}, seat="p2")
    game.act("dm", "UNDO")


def test_a_stranger_cannot_fill_the_database_with_kept_answers(start_game, settings):
    settings.TOKENLESS_KEPT_ANSWERS_A_DAY = 3
    take, stranger = f"{start_game(**FIXED).url}/seats/p1/take/", Browser()
    for _request in range(5):
        last = stranger.post(take, json={}, headers={"Idempotency-Key": str(uuid4())})
    assert (last.status_code, KeptAnswer.objects.count()) == (429, 3)
    assert stranger.post(take, json={}).status_code == 422
