import re
import unicodedata
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django_ratelimit import core
from redis import ConnectionError

from games.models import Session
from games.ratelimit import counters
from games.reads.access import Access
from games.reads.projection import project_for
from games.services import seating, sessions
from games.web.jinja import qr_code
from games.web.pages import Page

pytestmark = pytest.mark.slow

VENUE, ELSEWHERE = "192.0.2.1", "198.51.100.7"
BY_CODE = ["/r/{}/", "/r/?code={}", "/api/v1/rooms/{}/"]
SIGN_IN = ["/login/", "/admin/login/"]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=1_000_001, time=lambda: clock.now)
    monkeypatch.setattr(core, "time", clock)
    return clock


@pytest.fixture
def table(host_token):
    opened = sessions.open_lobby(User.objects.get(), "werewolf", {"board": "piper-12"})
    return Session.objects.get(pk=opened)


@pytest.fixture
def owner(db):
    return User.objects.create_user("owner", password="right", is_staff=True)


def at(address=VENUE):
    return Client(REMOTE_ADDR=address)


def guess_codes(count=60, address=VENUE):
    guesser = at(address)
    return [guesser.get(BY_CODE[n % 3].format(f"0{n}")).status_code for n in range(count)]


def sign_in(browser, password, username="owner", url="/login/"):
    return browser.post(url, {"username": username, "password": password})


def looks(response):
    """All of a reply but its CSRF token, which is masked afresh each time."""
    body = re.sub(r'value="\w{64}"', "", response.text)
    return response.status_code, dict(response.headers), sorted(response.cookies), body


def test_twenty_phones_at_one_address_get_in_though_each_mistypes_twice(table):
    for _phone in range(20):
        phone = at()
        assert [phone.get(f"/r/{slip}/").status_code for slip in ("00", "01")] == [404, 404]
        assert phone.get(f"/r/{table.room_code}/").url == f"/t/{table.id}/join/"


@pytest.mark.parametrize("route", BY_CODE)
def test_past_the_limit_a_right_code_looks_like_a_wrong_one(table, route, clock):
    assert guess_codes(61) == [404] * 60 + [429]
    right, wrong = (at().get(route.format(code)) for code in (table.room_code, "00000"))
    assert looks(right) == looks(wrong)
    assert right.status_code == 429 and "二维码" in right.text
    assert at(ELSEWHERE).get(route.format(table.room_code)).status_code in (200, 302)
    clock.now += int(right["Retry-After"])
    assert at().get(route.format(table.room_code)).status_code in (200, 302)


def test_a_patient_guesser_meets_the_limit_of_a_day(table, settings, clock):
    settings.WRONG_ROOM_CODES, settings.WRONG_ROOM_CODES_A_DAY = (2, 1), (3, 10**6)
    assert guess_codes(3) == [404, 404, 429]
    clock.now += 2
    assert guess_codes(2) == [404, 429]


def test_a_guesser_does_not_shut_out_those_who_scan_a_qr_code(table):
    assert guess_codes(61)[-1] == 429
    scanned = reverse("room", args=[table.room_code])
    lobby = Page("screen", "http://venue.test").body(project_for(Access.screen(table.id)))
    assert qr_code(f"http://venue.test{scanned}") in lobby
    phone = at()
    assert phone.get(scanned, follow=True).status_code == 200
    assert "seat" in phone.post(f"/t/{table.id}/join/take/", {"seat": "p1"}).cookies
    link = f"/join/{seating.reissue(table.id, 'p2')}/"
    assert at().get(link).status_code == 200
    assert at().post(link).url == f"/t/{table.id}/seat/"


def test_made_up_links_and_signatures_count_as_wrong_codes(table, settings):
    settings.WRONG_ROOM_CODES = (2, 600)
    made_up = [f"/r/{table.room_code}.{'0' * 20}/", "/join/nothing/"]
    assert [at().get(url).status_code for url in made_up * 2] == [404, 404, 429, 429]


def test_an_ipv6_subscriber_is_one_guesser(table, settings):
    settings.WRONG_ROOM_CODES = (1, 600)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", VENUE, f"::ffff:{VENUE}"]
    assert [guess_codes(1, address)[0] for address in addresses] == [404, 429, 404, 404, 429]


def test_with_the_cache_down_people_join_and_guesses_are_still_counted(table, monkeypatch):
    tries = []

    def fail(*arguments):
        tries.append(arguments)
        raise ConnectionError

    monkeypatch.setattr(counters, "shared_cache", lambda: SimpleNamespace(add=fail, get=fail))
    assert at().get(f"/r/{table.room_code}/").status_code == 302
    assert (guess_codes(61)[-2:], len(tries)) == ([404, 429], 1)


def test_counts_are_in_the_cache_that_processes_share(table):
    guess_codes()
    counters.caches["ratelimit"].clear()
    assert guess_codes(1) == [429]
    counters.caches["default"].clear()
    assert guess_codes(1) == [404]


@pytest.mark.parametrize("url", SIGN_IN)
def test_past_the_limit_a_right_password_looks_like_a_wrong_one(owner, url, clock):
    spellings = ["owner", " owner ", "ｏｗｎｅｒ"]
    tries = [sign_in(at(), "wrong", spellings[n % 3], SIGN_IN[n % 2]) for n in range(10)]
    assert {response.status_code for response in tries} == {200}
    right, wrong = (sign_in(at(), password, url=url) for password in ("right", "wrong"))
    assert looks(right) == looks(wrong)
    assert right.status_code == 429 and "密码输错" in right.text
    clock.now += int(right["Retry-After"])
    assert sign_in(at(), "right", url=url).status_code == 302


def test_trying_many_accounts_bars_the_address_but_no_device_that_has_signed_in(owner):
    tablet = at()
    sign_in(tablet, "right")
    tablet.post("/logout/")
    answers = [sign_in(at(), "wrong", f"name{n}").status_code for n in range(51)]
    assert answers == [200] * 50 + [429]
    assert sign_in(at(), "right").status_code == 429
    assert sign_in(at(ELSEWHERE), "right").status_code == 302
    assert sign_in(tablet, "right").status_code == 302


def test_a_known_device_has_a_limit_too_and_no_pass_for_another_account(owner):
    tablet = at()
    sign_in(tablet, "right")
    assert [sign_in(tablet, "wrong").status_code for _try in range(11)][-2:] == [200, 429]
    for _try in range(10):
        sign_in(at(), "wrong", "other")
    assert sign_in(tablet, "wrong", "other").status_code == 429


def test_guessers_at_many_addresses_are_slowed_and_the_owner_still_gets_in(owner, settings):
    settings.WRONG_PASSWORDS_FOR_AN_ACCOUNT = (5, 3600)
    for n in range(5):
        sign_in(at(f"203.0.113.{n}"), "wrong")
    assert [sign_in(at(), "wrong").status_code for _try in range(3)] == [200, 200, 429]
    assert sign_in(at(ELSEWHERE), "right").status_code == 302


def test_a_name_too_long_for_any_account_is_not_normalised(owner, monkeypatch):
    """A long run of accents would hold the whole process for many seconds."""
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    assert sign_in(at(), "wrong", username="o" + "\u0301\u0316" * 500).status_code == 200
    assert max(lengths) <= 150
