"""What the people at a table with no DM can see to for themselves."""

import re

import pytest

from games.services import automation
from scripts_app.provider import BUNDLED
from tests.games.evenings import owners_tablet, phone_at
from tests.games.tables import FIXED, kinds, publish_once
from tests.in_process import Browser, run_jobs


@pytest.fixture
def story(start_game):
    script = publish_once(BUNDLED / "first-of-summer.yml")
    return start_game(game="jubensha", script=script, auto_host=True, ai_seats=["p3"])


@pytest.fixture
def narrated(start_game):
    game = start_game(**FIXED, auto_host=True, ai_seats=["p7"])
    automation.begin_narration(game.id)
    return game


def test_a_tap_on_the_next_step_shows_that_it_counted_and_who_is_awaited(story):
    phone = phone_at(story, "p0")
    stream = phone.open_stream(f"/t/{story.id}/seat/stream/")
    assert "你已准备好" not in stream.news()
    view = story.act("p0", "READY")
    assert view["awaited"] == story.view("dm")["awaited"] == ["p1", "p2"]
    news, screen = stream.news(), Browser().get(f"/t/{story.id}/screen/").text
    assert "你已准备好" in news
    for page in (news, screen):
        names = re.search(r"data-awaited>(.*?)</p>", page, re.S)[1]
        assert [seat["id"] for seat in view["seats"] if seat["called"] in names] == ["p1", "p2"]


def test_anothers_tap_leaves_ones_own_button_alone(story):
    stream = phone_at(story, "p1").open_stream(f"/t/{story.id}/seat/stream/")
    assert 'value="READY"' in stream.news()
    story.act("p0", "READY")
    news = stream.news()
    assert "data-awaited" in news
    assert 'value="READY"' not in news


def test_nobody_is_shown_as_awaited_at_night(start_game):
    game = start_game(**FIXED, auto_host=True)
    assert game.view("p2")["prompts"]
    assert [game.view(who)["awaited"] for who in game.tokens] == [[]] * len(game.tokens)


def test_a_tap_does_not_count_in_the_next_deal(story):
    story.act("p0", "READY")
    owners_tablet().submit(f"/t/{story.id}/dm/take-over/")
    for step in ("UNDO", "HOST_AUTOMATICALLY", "DEAL"):
        story.act("dm", step)
    assert story.view("p0")["prompts"]


def test_a_dead_phone_is_replaced_with_no_card_shown_and_the_table_told(narrated):
    tablet, url = owners_tablet(), f"/t/{narrated.id}"
    assert 'hx-post="seats/2/"' in tablet.get(f"{url}/dm/").text
    dialog = tablet.submit(f"{url}/dm/seats/2/", do="reissue")
    assert dialog.status_code == 200
    assert "预言家" not in dialog.text
    run_jobs()
    phone, link = Browser(), re.search(r"data-seat-link>(.*?)<", dialog.text)[1]
    phone.get(link)
    assert "预言家" in phone.submit(link).text
    assert narrated.get("p2", "view/").status_code == 401
    view = narrated.view("dm")
    assert (view["viewer"], bool(view["narration"])) == ("screen", True)
    assert "phone_replaced" in kinds(narrated.view("p5")["log"])


def test_the_owner_gets_no_code_for_an_ai_seat_which_nobody_would_miss(narrated):
    tablet, url = owners_tablet(), f"/t/{narrated.id}"
    assert 'hx-post="seats/7/"' not in tablet.get(f"{url}/dm/").text
    assert tablet.submit(f"{url}/dm/seats/7/", do="reissue").status_code == 422
    assert tablet.submit(f"{url}/dm/seats/2/", do="free").status_code == 422
