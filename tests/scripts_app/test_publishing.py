import pytest

from scripts_app.models import Revision, Script
from scripts_app.publishing import Unhostable, publish
from tests.scripts_app.scripts import LIGHTHOUSE, imported, load

pytestmark = pytest.mark.django_db


def test_a_revision_keeps_what_was_published_whatever_happens_to_the_draft():
    script = imported(publish=True)
    script.clues.all().delete()
    second = publish(script)
    first = script.revisions.get(number=1)
    assert first.document == load(LIGHTHOUSE)
    assert list(first.document) == ["meta", "scene", "roles", "truth", "clues"]
    assert (second.number, second.document["clues"]) == (2, [])
    assert Script.objects.get().live == second


def test_publishing_an_unchanged_draft_adds_no_revision():
    assert publish(imported(publish=True)).number == 1


def test_a_revision_cannot_be_saved_again():
    with pytest.raises(TypeError):
        imported(publish=True).live.save()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("roles:", "cast:", "no roles"),
        ("id: p0", "id: ' '", "Role 1 has no id"),
        ("id: p0", "id: p1", "Role 2 repeats the id “p1”"),
        ("id: p0", "id: '@dm'", "must not start with @"),
        ("id: c2,", "", "Clue 2 has no id"),
        ("id: c2", "id: c1", "Clue 2 repeats the id “c1”"),
        ("culprit: p1", "culprit: 小满", "“小满” is not the id of any role"),
        ("culprit: p1", "culprit:", "must name a culprit"),
    ],
)
def test_what_cannot_be_hosted_saves_as_a_draft_but_is_not_published(old, new, reason):
    script = imported(LIGHTHOUSE.replace(old, new))
    with pytest.raises(Unhostable, match=reason):
        publish(script)
    assert not Revision.objects.exists()
