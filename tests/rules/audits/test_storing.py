from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.audits.import_export import export_audit, import_audit
from rules.audits.models import Audit, Card, CardGame, Cell, Chain, Faction, Finding, Layer
from rules.audits.overview import overview
from tests.audits import GARDEN, each_sample_audit, garden_with, read

pytestmark = pytest.mark.django_db


def changes():
    return sum(model.history.count() for model in (Audit, Chain, Cell, Finding))


def queries_of(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return len(queries)


def add_card(engine_id):
    game, _ = CardGame.objects.get_or_create(engine_id="garden", name_zh="花园")
    faction, _ = Faction.objects.get_or_create(game=game, engine_id="gardeners", name_zh="园丁")
    return Card.objects.create(game=game, faction=faction, engine_id=engine_id, name_zh="种子")


@each_sample_audit
def test_export_then_import_changes_nothing(sample, counts):
    document = read(sample.read_text("utf-8"))
    audit, is_new = import_audit(document)
    exported, before = read(export_audit(str(audit.pk))), changes()
    assert is_new and exported == document
    assert (import_audit(exported), changes()) == ((audit, False), before)


def test_edits_survive_export_and_import(garden):
    typed = "a | b ❌\r\n### 交互链 9：x_y\r\n**结论: ❌**"
    for row, fields in (
        (Cell.objects.first(), ["evidence", "remark"]),
        (Chain.objects.first(), ["title", "text", "notes"]),
        (Finding.objects.first(), ["problem", "remark"]),
    ):
        for field in fields:
            setattr(row, field, typed)
        row.save()
    Chain.objects.create(audit=garden)
    exported, before = export_audit(str(garden.pk)), changes()
    assert read(exported).chains[0].notes == typed.replace("\r", "")
    assert (import_audit(read(exported)), changes()) == ((garden, False), before)


def test_a_revision_keeps_the_rows_of_chains_that_remain(garden):
    ids = [chain.pk for chain in garden.chains.all()]
    document = garden_with("| ⚠️ | 只剩", "| ✅ | 只剩")
    import_audit(replace(document, chains=document.chains[:0:-1]))
    assert [chain.pk for chain in garden.chains.all()] == ids[:0:-1]
    mended = Cell.objects.get(evidence__startswith="只剩")
    assert [change.mark for change in mended.history.all()] == ["pass", "warn"]


def test_an_audit_of_other_cards_is_not_overwritten_for_its_title(garden):
    other, is_new = import_audit(garden_with("garden_", "orchard_"))
    assert is_new and other != garden


def test_an_unknown_layer_joins_the_list():
    import_audit(garden_with("| 测试层 | N/A", "| 消耗层 | N/A"))
    assert [layer.name for layer in Layer.objects.all()][-2:] == ["测试层", "消耗层"]


def test_chains_find_their_cards_whichever_comes_first():
    seed = add_card("garden_seed")
    audit, _ = import_audit(read(GARDEN))
    frost = add_card("garden_frost")
    assert [chain.card for chain in audit.chains.all()] == [seed, None, frost, seed]
    assert (audit.game, audit.faction) == (seed.game, seed.faction)


@pytest.mark.parametrize("audit_id", ["0", "x", "²", "9" * 30, ""])
def test_an_unknown_id_exports_nothing(audit_id):
    assert export_audit(audit_id) is None


def test_the_overview_ranks_audits_and_layers_and_counts_unfixed_findings(garden):
    sound = read(GARDEN.replace("| ⚠️ |", "| ✅ |").replace("| ❌ |", "| ✅ |"))
    import_audit(replace(sound, title="审查 0"))
    Finding.objects.filter(audit=garden, priority="P0").update(status="fixed")
    figures = overview(Audit.objects.all())
    assert [each.summary.pass_rate for each in figures.audits] == [50, 100]
    assert figures.summary.pass_rate == 75
    weakness = [(each.layer.name, each.weakness) for each in figures.layers]
    assert weakness == [("测试层", 50), ("执行层", 33.3), ("定义层", 12.5)]
    assert [(p.open, p.to_confirm) for p in figures.priorities] == [(1, 0), (0, 0), (0, 2), (0, 0)]


def test_queries_do_not_grow_with_an_audits_chains(garden):
    small = replace(read(GARDEN), title="审查 2")
    large = replace(small, title="审查 3", chains=small.chains * 3)
    assert queries_of(lambda: import_audit(small)) == queries_of(lambda: import_audit(large))
