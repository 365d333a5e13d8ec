import pytest
from django.utils import translation

from rules.common.translation import word
from rules.engines.core.events import EVERYONE, Event
from rules.engines.smashup.content import build_draft_content
from rules.engines.smashup.engine import SmashUp
from rules.engines.smashup.factions import CARDS
from tests.rules.engines.smashup.playing import HOWL, LIBRARY, REX, holds

ENGINE = SmashUp(build_draft_content(2))


def line(event, language="en"):
    with translation.override(language):
        return word(ENGINE.describe(event))


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("culprit", ["trickster_pay_the_piper", "trickster_take_the_shinies"])
def test_a_forced_discard_names_the_card_behind_it(culprit, language):
    if culprit == "trickster_pay_the_piper":
        players, move = {"p1": {"hand": [REX, HOWL]}}, {"play": REX, "at": LIBRARY}
        bases = [{"id": LIBRARY, "actions": [f"p2 {culprit}"]}]
    else:
        players, move = {"p1": {"hand": [culprit]}, "p2": {"hand": [HOWL]}}, {"play": culprit}
        bases = [{"id": LIBRARY}]
    outcome = holds({"players": players, "bases": bases}, [move], events=["CARDS_DISCARDED"])
    discard = next(event for event in outcome.events if event.kind == "CARDS_DISCARDED")
    name = CARDS[culprit].name
    assert (name.en if language == "en" else name.zh) in line(discard, language)


def test_a_discard_logged_without_its_cause_is_still_worded():
    stored = Event("CARDS_DISCARDED", {"seat": "p1", "cards": [HOWL], "at_random": True}, EVERYONE)
    assert line(stored) == "p1 discards at random: Howl."
