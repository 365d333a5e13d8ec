import pytest
from django.utils import translation

from rules.werewolf.models import Scenario
from rules.werewolf.scenarios import verdict

pytestmark = pytest.mark.usefixtures("provider")


@pytest.mark.parametrize(
    ("step", "label"),
    [
        ({"kind": "listed", "what": "piperCharmedIds"}, "Everyone whom the Piper has charmed"),
        # Nobody is charmed in this run, so only other games show the mark.
        ({"kind": "marked", "what": "charmed"}, "Charmed"),
    ],
)
def test_a_failure_names_what_was_expected_in_words(step, label):
    scenario = Scenario(
        seats=["piper", "werewolf", *["villager"] * 4],
        steps=[step | {"seat": "p1", "seats": ["p3"]}],
    )
    with translation.override("en"):
        (failure,) = verdict(scenario)["failures"]
    assert f"“{label}”" in failure["expected"]
