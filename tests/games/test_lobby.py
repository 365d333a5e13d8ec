import re

import pytest

from games import addresses
from games.models import Session
from games.services.site import EDITORS, HOSTS
from rules.werewolf.models import RoleConfig
from tests.games.tables import FIXED
from tests.in_process import Browser

CARDS = ["werewolf", "werewolf", "seer", "doctor", "villager", "villager"]


class Lobby:
    def __init__(self, dm):
        self.dm = dm
        opened = dm.submit("/new/", game="werewolf", listing="starter-6")
        self.url = opened.url.path.removesuffix("dm/")
        self.code = Session.objects.get().room_code

    def sit(self, seat, name="小林"):
        phone = Browser()
        phone.get(f"/r/{self.code}/")
        phone.answer = phone.submit(f"{self.url}join/take/", seat=seat, name=name)
        return phone

    def seat_of(self, phone):
        """What the phone's page calls its seat, or None if it is sent to pick one."""
        page = phone.get(f"{self.url}seat/")
        seated = page.url.path.endswith("/seat/")
        return re.search(r"</h1><small>(.*?)</small>", page.text)[1] if seated else None

    def manage(self, number, **form):
        return self.dm.submit(f"{self.url}dm/seats/{number}/", **form)

    def deal(self, cards=CARDS):
        form = {f"DEAL_BY_HAND.p{n}": card for n, card in enumerate(cards, 1)}
        return self.dm.submit(f"{self.url}dm/act/", actionType="DEAL_BY_HAND", **form)


@pytest.fixture
def lobby(signed_in):
    return Lobby(signed_in("dm", HOSTS))


def test_a_taken_seat_cannot_be_taken_again(lobby):
    first, second = lobby.sit("p1"), lobby.sit("p1", "小周")
    assert second.answer.status_code == 422
    assert (lobby.seat_of(first), lobby.seat_of(second)) == ("1号·小林", None)


def test_scanning_again_leads_back_to_ones_seat(lobby):
    assert lobby.sit("p1").get(f"/r/{lobby.code}/").url.path.endswith("/seat/")


def test_a_room_code_is_read_as_people_type_it(lobby):
    full_width = "".join(chr(ord(char) + 0xFEE0) for char in lobby.code.lower())
    assert Browser().get("/r/", params={"code": f" {full_width} "}).url.path == f"{lobby.url}join/"
    assert Browser().get("/r/", params={"code": "0\0"}).status_code == 404


def test_an_empty_seat_cannot_be_taken_after_the_deal(lobby):
    lobby.deal()
    assert lobby.seat_of(lobby.sit("p1")) is None


def test_the_dm_moves_a_player_only_before_the_deal(lobby):
    phone = lobby.sit("p1")
    lobby.manage(1, do="move", to="p4")
    lobby.deal()
    assert lobby.manage(4, do="move", to="p1").status_code == 422
    assert lobby.seat_of(phone) == "4号·小林"


def test_freeing_a_seat_shuts_out_its_page_and_stream(lobby):
    phone = lobby.sit("p1")
    stream = phone.open_stream(f"{lobby.url}seat/stream/")
    assert stream.news()
    lobby.manage(1, do="free")
    assert (lobby.seat_of(phone), stream.news()) == (None, None)


@pytest.mark.slow
def test_a_reissued_seat_goes_to_one_new_phone(lobby):
    old, new, onlooker = lobby.sit("p1"), Browser(), Browser()
    lobby.deal()
    link = re.search(r"data-seat-link>(.*?)<", lobby.manage(1, do="reissue").text)[1]
    for phone in (new, onlooker):
        phone.get(link)
    new.submit(link)
    assert (onlooker.submit(link).status_code, onlooker.get(link).status_code) == (404, 404)
    assert [lobby.seat_of(phone) for phone in (old, new, onlooker)] == [None, "1号·小林", None]


@pytest.mark.slow
def test_a_chats_preview_does_not_spend_a_one_time_link(lobby):
    lobby.deal()
    link = re.search(r"data-seat-link>(.*?)<", lobby.manage(3, do="reissue").text)[1]
    preview, phone = Browser(), Browser()
    page = preview.get(link).text
    assert "3号" in page
    assert "预言家" not in page
    assert (preview.head(link).status_code, preview.post(link).status_code) == (200, 403)
    assert lobby.seat_of(preview) is None
    phone.get(link)
    assert "预言家" in phone.submit(link).text


def test_a_second_tap_on_a_one_time_link_keeps_the_seat_if_the_first_answer_is_lost(lobby):
    link = re.search(r"data-seat-link>(.*?)<", lobby.manage(3, do="reissue").text)[1]
    phone = Browser()
    phone.get(link)
    before = list(phone.cookies.jar)
    phone.submit(link)
    phone.cookies.clear()
    for cookie in before:
        phone.cookies.jar.set_cookie(cookie)
    phone.submit(link)
    assert lobby.seat_of(phone) == "3号"


def test_a_phone_cannot_put_another_name_on_a_seat_kept_for_someone(lobby):
    lobby.manage(1, do="rename", name="阿青")
    stranger = lobby.sit("p1", "小周")
    assert (stranger.answer.status_code, lobby.seat_of(stranger)) == (422, None)
    assert "阿青" in stranger.answer.text
    buttons = re.findall(r'<button class="place.*?>', stranger.get(f"{lobby.url}join/").text, re.S)
    assert ["data-confirm" in button for button in buttons] == [True, *[False] * 5]


@pytest.mark.parametrize("typed", ["", "Bo", "ＢＯ"])
def test_someone_takes_the_seat_kept_for_them(lobby, typed):
    lobby.manage(1, do="rename", name="Bo")
    assert lobby.seat_of(lobby.sit("p1", typed)) == "1号·Bo"


def test_a_join_link_is_traded_for_a_cookie(start_game):
    game = start_game(**FIXED)
    page = Browser().get(game.join_urls["p2"])
    assert "预言家" in page.text
    assert game.tokens["p2"] not in str(page.url) + page.text
    assert page.headers["Cache-Control"] == "no-store"


def test_cards_entered_by_hand_must_be_the_boards(lobby):
    assert lobby.deal(["werewolf"] * 6).status_code == 422
    assert lobby.deal().status_code == 204
    assert [player["role"] for player in Session.objects.get().head.state["players"]] == CARDS


def test_options_set_in_the_lobby_reach_the_game(lobby):
    dialog = lobby.dm.get(f"{lobby.url}dm/options/").text
    assert "piperCanRecharm" not in dialog
    options = Session.objects.get().content.data["options"]
    shown = {name: value for name, value in options.items() if f'name="{name}"' in dialog}
    form = {name: value for name, value in shown.items() if value is not False}
    url = f"{lobby.url}dm/options/"
    assert lobby.dm.submit(url, **form | {"voteTime": -1}).status_code == 422
    assert lobby.dm.submit(url, **form | {"voteTime": 45}).status_code == 204
    lobby.deal()
    assert lobby.dm.submit(url, **form).status_code == 422
    assert Session.objects.get().content.data["options"] == options | {"voteTime": 45}


def test_people_keep_their_seats_when_the_board_changes(lobby):
    change = f"{lobby.url}dm/content/"
    lobby.dm.submit(change, game="werewolf", listing="witch-8")
    first, last = lobby.sit("p2"), lobby.sit("p8", "小周")
    lobby.dm.submit(change, game="werewolf", listing="starter-6")
    assert (lobby.seat_of(first), lobby.seat_of(last)) == ("2号·小林", "6号·小周")


def test_only_its_own_host_opens_the_dms_pages(lobby, signed_in):
    lobby.deal()
    player, other_host, editor = lobby.sit("p1"), signed_in("b", HOSTS), signed_in("e", EDITORS)
    assert player.get(f"{lobby.url}dm/").url.path == "/login/"
    assert editor.get("/new/").status_code == 403
    for visitor in (other_host, editor):
        for route in ("", "log/", "options/", "seats/1/"):
            assert visitor.get(f"{lobby.url}dm/{route}").status_code == 404
    for visitor in (player, other_host, editor):
        assert visitor.get(f"{lobby.url}dm/stream/").text.startswith("event: gone")
        for page in ("dm", "screen"):
            visitor.submit(f"{lobby.url}{page}/act/", actionType="UNDO")
        visitor.submit(f"{lobby.url}dm/close/")
    assert Session.objects.get().status == "playing"


def test_a_name_stays_text(lobby):
    lobby.sit("p1", "<b>x</b>")
    assert "&lt;b&gt;x&lt;/b&gt;" in lobby.dm.get(f"{lobby.url}dm/").text
    assert "<b>x</b>" not in lobby.dm.get(f"{lobby.url}dm/").text
    assert lobby.sit("p2", "长" * 21).answer.status_code == 422


def test_the_dm_deletes_a_table(lobby):
    lobby.deal()
    lobby.dm.submit(f"{lobby.url}dm/close/")
    assert Browser().get(f"{lobby.url}screen/").status_code == 404


@pytest.mark.parametrize(
    ("host", "expected"),
    [("localhost:8000", "http://192.0.2.7:8000"), ("venue.test", "http://venue.test")],
)
def test_the_qr_code_never_points_phones_at_localhost(rf, monkeypatch, host, expected):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7"])
    assert addresses.base_url_for_phones(rf.get("/", headers={"Host": host})) == expected


def test_the_tablet_waits_first_for_seats_with_no_phone(lobby):
    lobby.sit("p1")
    lobby.deal()
    for seat in ("p3", "p4"):
        lobby.dm.submit(f"{lobby.url}dm/act/", actionType="NIGHT_SKIP", seat=seat)
    page = lobby.dm.get(f"{lobby.url}dm/").text
    assert re.findall(r'data-seat="(\w+)"(?:[^>]*(data-no-phone))?', page) == [
        ("p2", "data-no-phone"),
        ("p1", ""),
    ]


def test_the_picker_leads_with_the_usual_size_and_narrows_to_one(lobby):
    def offered(**query):
        return re.findall(r'name="listing" value="(.*?)"', lobby.dm.get("/new/", params=query).text)

    assert (offered()[0], offered()[1][-3:]) == ("starter-6", "-12")
    assert offered(seats="7") == ["starter-7"]
    assert offered(seats="七", style="?") == offered()
    assert offered(search="ＷＯＬＦ beauty 骑士") == offered(search="狼美人") != []
    assert offered(search="狼美人", style="casual") == []
    club, casual = offered(style="club", seats="12"), offered(style="casual", seats="12")
    assert ("club-guard-12" in club, sorted(casual)) == (True, ["jester-12", "piper-12"])


def test_the_picker_puts_this_hosts_latest_boards_first(lobby, signed_in):
    def first(browser, count):
        return re.findall(r'name="listing" value="(.*?)"', browser.get("/new/").text)[:count]

    for board in ("witch-8", "cupid-20", "witch-8"):
        lobby.dm.submit("/new/", game="werewolf", listing=board)
    assert first(lobby.dm, 2) == ["witch-8", "cupid-20"]
    assert first(signed_in("other", HOSTS), 1)[0].endswith("-12")


def test_a_phone_reads_the_boards_roles_in_the_lobby(lobby):
    rules = RoleConfig.objects.get(id="seer").rules_zh[:10]
    assert rules in lobby.sit("p1").get(f"/r/{lobby.code}/").text
    assert rules in Browser().get(f"/r/{lobby.code}/").text
