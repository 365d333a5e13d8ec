import json

import pytest

from scripts_app.models import Script
from tests.scripts_app.scripts import LIGHTHOUSE, exported, imported

# Under the limit as sent, and over it once each line is indented for export.
SWELLS = {"meta": {"title": "渡口"}, "roles": [{"id": "p0", "private": "a\n" * 150_000}]}


@pytest.mark.slow
def test_a_draft_whose_export_could_not_be_imported_is_refused(api):
    script = imported()
    before, url = exported(script), f"scripts/{script.pk}/"
    for reply in (
        api.post("scripts/", json={"document": SWELLS}),
        api.put(url, json={"document": SWELLS}, headers={"If-Match": "*"}),
        api.post("scripts/import/", content=json.dumps(SWELLS)),
    ):
        assert (reply.status_code, "1 MB" in reply.json()["detail"]) == (422, True)
    assert (exported(script), Script.objects.count()) == (before, 1)


def test_an_answer_that_names_the_one_it_replaces_cannot_overwrite_another(api):
    url = f"scripts/{imported(LIGHTHOUSE).pk}/reviews/"

    def answer(text, replaces):
        return api.post(url, json={"key": "motive:p0", "answer": text, "replaces": replaces})

    assert answer("还债", "").status_code == 200
    assert answer("远走", "").status_code == 409
    assert Script.objects.get().review_answers.get().answer == "还债"
    assert answer("远走", "还债").status_code == 200
