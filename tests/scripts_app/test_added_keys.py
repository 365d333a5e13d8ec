"""A key that a release did not know may be in an older file or draft, in any shape."""

from importlib import import_module

import pytest
from django.apps import apps

from scripts_app import lint
from scripts_app.drafts import document_of
from scripts_app.models import BookPage, Script, ScriptDocument
from scripts_app.playable import playable
from tests.scripts_app.kit_script import SCANNED
from tests.scripts_app.scripts import imported, read

pytestmark = pytest.mark.django_db
OLDER = """
meta: {title: 旧本, minutes: 三到四小时, cover: {by: 小林}, closed: 半封闭}
scene: {maps: [密道通往书房]}
roles: [{id: p1, pages: 12, sections: [{about: 真相}]}]
documents: {遗嘱: 假的}
sounds: [{title: [a, b]}]
"""
PATHS = {"meta.minutes", "meta.cover", "meta.closed", "scene.maps", "documents", "sounds"}


def test_another_shape_is_kept_for_the_dm_and_the_checker_says_so():
    document = document_of(imported(OLDER))
    assert document == read(OLDER)
    script = playable(document)
    assert {aside.path for aside in script.asides} == PATHS | {
        "roles.p1.pages",
        "roles.p1.sections",
    }
    assert (script.scene.maps, script.roles[0].sections, script.meta.closed) == ((), (), None)
    assert sum(each.rule == "misshapen-key" for each in lint.check(document)) == 8


def test_the_migration_fills_the_new_rows_of_a_stored_draft():
    script = imported(SCANNED)
    Script.objects.update(meta_minutes=None)
    for model in (BookPage, ScriptDocument):
        model.objects.all().delete()
    for rows in (
        script.scene_maps,
        script.sounds,
        script.truth_pages,
        script.roles.first().sections,
    ):
        rows.all().delete()
    assert document_of(Script.objects.get()) != read(SCANNED)
    import_module("scripts_app.migrations.0004_adopt_media").adopt_keys(apps, None)
    assert document_of(Script.objects.get()) == read(SCANNED)
