import json

import pytest
from django.core import serializers

from scripts_app.drafts import document_of, fingerprint
from scripts_app.models import Act, Script
from tests.samples import SHARED, each_sample_script, needs_samples
from tests.scripts_app.scripts import HARBOUR, LIGHTHOUSE, UNTIDY, exported, imported, load

pytestmark = pytest.mark.django_db


def assert_round_trip(text):
    # Compared as JSON, so that key order counts and 1 is not true.
    assert json.dumps(load(exported(imported(text)))) == json.dumps(load(text))


@pytest.mark.parametrize("text", [LIGHTHOUSE, UNTIDY, HARBOUR], ids=["tidy", "untidy", "1.1"])
def test_export_equals_the_imported_file(text):
    assert_round_trip(text)


@needs_samples
@each_sample_script
@pytest.mark.slow
def test_export_equals_each_sample(sample):
    assert_round_trip(sample.read_text("utf-8"))


@needs_samples
def test_the_blank_template_imports_as_a_draft():
    assert_round_trip((SHARED / "specs" / "jubensha-schema.yml").read_text("utf-8"))
    assert Script.objects.get().live is None


def test_an_edit_changes_only_its_own_value():
    script = imported(UNTIDY)
    script.scene_victim_age = "61"
    script.style_lines = [*script.style_lines, "天要亮了"]
    script.save()
    script.roles.filter(code="p0").update(goals=["目标: 活下去", "回家"])
    script.emotional.update(channel="抽屉")

    expected = load(UNTIDY)
    expected["scene"]["victim"] = {"age": 61}
    expected["style"] = {"lines": ["雾大得很", "天要亮了"]}
    expected["roles"][0]["goals"] = [{"目标": "活下去"}, "回家"]
    expected["emotional"] = [{**expected["emotional"], "channel": "抽屉"}]
    assert load(exported(script)) == expected


def test_unknown_keys_move_with_their_row():
    script = imported(UNTIDY)
    script.roles.filter(code="p0").update(position=9)
    assert load(exported(script))["roles"] == load(UNTIDY)["roles"][::-1]


def test_an_import_revises_a_script_only_when_number_and_title_both_match():
    first = imported()
    assert imported(LIGHTHOUSE.replace("title: 灯塔", "title: 渡口")).pk != first.pk
    assert imported(LIGHTHOUSE.replace('"01"', '"02"')).pk != first.pk
    revised = LIGHTHOUSE.partition("clues:")[0]
    assert imported(revised).pk == first.pk
    assert load(exported(first)) == load(revised)


def test_untitled_drafts_never_replace_each_other():
    assert imported("meta: {title: ''}").pk != imported("meta: {title: ''}").pk


def test_a_draft_with_nothing_in_it_exports_as_a_file_that_imports():
    assert imported(exported(Script.objects.create())).meta_title == ""


def test_a_draft_survives_dumpdata_and_loaddata():
    script = imported(UNTIDY)
    [loaded] = serializers.deserialize("json", serializers.serialize("json", [script]))
    loaded.save()
    assert load(exported(script)) == load(UNTIDY)


def test_an_unquoted_number_or_date_under_an_unknown_key_keeps_its_value_and_spelling():
    typed = ["1.50", "2026-01-05", "2026-01-05 21:30:00", "1e3", "+3", "0x1F", "1" * 25]
    text = LIGHTHOUSE + f'extra: [{", ".join(typed)}, "1.50", "2026-01-05"]\n'
    once = exported(imported(text))
    assert load(once) == load(text)
    assert all(f"- {value}\n" in once for value in typed)
    assert exported(imported(once)) == once


def test_an_edited_act_is_exported_under_its_role():
    script = imported(HARBOUR)
    before = fingerprint(script)
    Act.objects.filter(title="第二幕").update(text="你丢了钥匙")
    assert load(exported(script)) == load(HARBOUR.replace("想起了", "丢了"))
    assert fingerprint(script) != before


def test_reading_a_draft_takes_no_query_for_each_role(django_assert_max_num_queries):
    script = imported("roles:\n" + "- {acts: [a, b]}\n" * 30)
    with django_assert_max_num_queries(25):
        assert len(document_of(script)["roles"]) == 30


@pytest.mark.parametrize(("ids", "written"), [([], ""), (["p1"], "p1"), (["p1", "p0"],) * 2])
def test_a_single_culprit_is_written_as_version_1_0_has_it(ids, written):
    script = imported(HARBOUR)
    script.truth_culprits = ids
    assert document_of(script)["truth"]["culprit"] == written
