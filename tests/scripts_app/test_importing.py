import pytest

from scripts_app import checking
from scripts_app.publishing import Unhostable
from tests.scripts_app.scripts import LIGHTHOUSE, attach, imported, load, picture

pytestmark = pytest.mark.django_db
MISCOUNTED = LIGHTHOUSE.replace("players: 2", "players: 3")


def test_each_import_that_changes_the_draft_is_in_its_history():
    for text in (LIGHTHOUSE, LIGHTHOUSE, MISCOUNTED):
        script = imported(text)
    assert [(each.reason, each.document) for each in script.snapshots.all()] == [
        ("import", load(LIGHTHOUSE)),
        ("import", load(MISCOUNTED)),
    ]


@pytest.mark.slow
def test_waivers_answers_and_pictures_outlast_an_import():
    with pytest.raises(Unhostable):
        imported(MISCOUNTED, publish=True)
    script = imported(MISCOUNTED)
    report = checking.report(script)
    [error] = report.blocking
    checking.waive(script, error.rule, error.anchor, "The DM plays the third.")
    checking.answer_review(script, report.reviews[0].key, "The footprint.")
    attach(script, "a.png", picture())

    script = imported(MISCOUNTED.replace("北岬", "南岬"), publish=True)
    assert (script.live.number, list(script.pictures)) == (1, ["a.png"])
    assert checking.report(script).reviews[0].answer == "The footprint."
