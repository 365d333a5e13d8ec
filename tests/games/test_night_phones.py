"""What a phone shows to the next chair."""

from html.parser import HTMLParser

import pytest

from games.models import Session
from games.reads.table import Table
from rules.engines.werewolf.game import Rulebook
from tests.games.evenings import phone_at
from tests.games.tables import FIXED, play
from tests.games.test_narration import SEER, WOLF, narrated  # noqa: F401
from tests.in_process import run_jobs

WITCH, VILLAGER = "p3", "p5"


class OpenText(HTMLParser):
    """A page's words, clocks and marks of a move owed, less the heading and what is covered."""

    def __init__(self, html):
        super().__init__()
        self.shown, self.divs = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        classes = set((dict(attributes).get("class") or "").split())
        if tag == "div":
            self.divs.append(bool(classes & {"covered", "heading"}))
        self.handle_data(" ".join(classes & {"timer", "owed"}))

    def handle_endtag(self, tag):
        if tag == "div":
            self.divs.pop()

    def handle_data(self, text):
        if text.strip() and not any(self.divs):
            self.shown.append(text.strip())


class Phones:
    def __init__(self, game):
        self.game, self.phones = game, {seat: phone_at(game, seat) for seat in game.seats}

    def page(self, seat):
        return self.phones[seat].get(f"/t/{self.game.id}/seat/").text

    def shown(self, seat):
        return OpenText(self.page(seat)).shown

    def unlike_a_villagers(self):
        plain = self.shown(VILLAGER)
        return [seat for seat in self.phones if self.shown(seat) != plain]


@pytest.mark.slow
def test_a_narrated_prompt_shows_only_once_its_call_has_been_said(narrated):  # noqa: F811
    night = narrated()
    phones = Phones(night.game)
    assert phones.unlike_a_villagers() == []
    for seat, call in [(SEER, "预言家请睁眼"), (WOLF, "狼人请睁眼"), (WITCH, "女巫请睁眼")]:
        night.until_called(call)
        assert night.game.view(seat)["prompts"]
        assert phones.unlike_a_villagers() == []
        night.speak()
        assert phones.unlike_a_villagers() == [seat]
        night.game.act(seat, "NIGHT_SKIP")
        assert phones.unlike_a_villagers() == []


@pytest.mark.slow
def test_roles_that_share_a_step_see_their_prompts_in_turn(narrated, monkeypatch):  # noqa: F811
    priorities = Rulebook._priorities
    monkeypatch.setattr(
        Rulebook, "_priorities", lambda *asked: [1 for _own in priorities(*asked)][:1]
    )
    cards = ["werewolf", "seer", "doctor", "villager", "villager", "villager", "villager"]
    night = narrated(FIXED | {"roles": cards})
    phones, woken = Phones(night.game), []
    assert len(Table.read(night.game.id).state.agenda[0].roles) == 3
    for _role in range(3):
        night.until_called("请睁眼")
        assert phones.unlike_a_villagers() == []
        night.speak()
        woken.append((night.said[-1][-1][:2], phones.unlike_a_villagers()))
    assert sorted(woken) == sorted([("狼人", [WOLF]), ("预言", [SEER]), ("医生", ["p3"])])


@pytest.mark.parametrize("auto_host", [False, True])
@pytest.mark.slow
def test_with_no_narrator_a_night_prompt_is_covered(start_game, auto_host):
    game = start_game(**FIXED, auto_host=auto_host)
    phones = Phones(game)
    for seat in (SEER, WOLF, WITCH):
        assert game.view(seat)["prompts"][0]["title"] in phones.page(seat)
        assert phones.unlike_a_villagers() == []
        game.act(seat, "NIGHT_SKIP")


def test_someone_alone_has_no_cover_to_lift(start_game):
    others = [f"p{number}" for number in (1, 3, 4, 5, 6, 7)]
    game = start_game(**FIXED, auto_host=True, ai_seats=others)
    page = phone_at(game, SEER).get(f"/t/{game.id}/seat/").text
    assert game.view(SEER)["prompts"][0]["title"] in OpenText(page).shown


@pytest.mark.parametrize("auto_host", [False, True])
@pytest.mark.slow
def test_a_dead_hunters_phone_looks_like_a_dead_villagers(start_game, auto_host):
    def at_dawn(*cards):
        Session.objects.all().delete()
        roles = ["werewolf", "seer", *cards, "villager", "villager", "villager"]
        game = start_game(**FIXED | {"roles": roles}, auto_host=auto_host)
        play(game, [(SEER, "NIGHT_SKIP"), (WOLF, "NIGHT_WOLF_KILL", {"targetId": "p3"})])
        run_jobs()
        phones = Phones(game)
        assert ("HUNTER_SHOOT" in phones.page("p3")) == (cards[0] == "hunter")
        return phones.shown("p3")

    assert at_dawn("hunter", "villager") == at_dawn("villager", "hunter")
