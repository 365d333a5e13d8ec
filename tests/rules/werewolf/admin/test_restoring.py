"""Bringing a deleted row back from its history."""

import pytest

from rules.audits.import_export import export_audit, import_audit
from rules.audits.models import Audit, Cell, Chain, ChainScenario, Finding, Layer
from rules.audits.scenario_text import write_source
from rules.smashup.bundled import bundled_scenarios
from rules.werewolf.models import RoleConfig, Scenario
from tests.audits import GARDEN, read
from tests.rules.werewolf.admin.forms import compose, save, url

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return admin_client


@pytest.fixture
def chain(db):
    chain = import_audit(read(GARDEN))[0].chains.first()
    ChainScenario.objects.create(chain=chain, source=write_source(bundled_scenarios()[0]))
    return chain


def delete(editor, row):
    assert editor.post(url(f"{row._meta.model_name}_delete", row.pk), {"post": "yes"}).url


def last_state(row):
    record = type(row).history.filter(id=row.pk).first()
    return url(f"{row._meta.model_name}_simple_history", row.pk, record.pk)


@pytest.mark.parametrize("what", ["chain", "audit"])
def test_a_deleted_chain_or_audit_comes_back_whole(editor, chain, what):
    row, before = chain if what == "chain" else chain.audit, export_audit(str(chain.audit_id))
    for _time in range(2):
        delete(editor, row)
        assert not Cell.objects.filter(chain=chain.pk).exists()
        assert save(editor, last_state(row)).status_code == 302
        assert export_audit(str(chain.audit_id)) == before
        assert chain.scenarios.count() == 1


def test_a_cell_that_was_deleted_by_itself_stays_deleted(editor, chain):
    unwanted, *kept = chain.cells.all()
    delete(editor, unwanted)
    delete(editor, chain)
    save(editor, last_state(chain))
    assert list(chain.cells.all()) == kept


def test_a_chain_deleted_under_an_earlier_release_comes_back_with_its_cells(editor, chain):
    unwanted, *kept = chain.cells.all()
    delete(editor, unwanted)
    Cell.history.filter(id=unwanted.pk).update(history_date="2026-01-01T00:00Z")
    delete(editor, chain)
    for model in (Chain, Cell):
        model.history.update(history_change_reason=None)
    save(editor, last_state(chain))
    assert list(chain.cells.all()) == kept


@pytest.mark.parametrize("model", [Cell, ChainScenario, Chain, Finding])
def test_a_part_of_something_deleted_leads_to_what_must_be_restored_first(editor, chain, model):
    part, audit = model.objects.first(), chain.audit
    parent = part.chain if model in (Cell, ChainScenario) else audit
    form = {field.name: field.value() or "" for field in _form_at(editor, last_state(part))}
    delete(editor, audit)
    for reply in (editor.get(last_state(part)), editor.post(last_state(part), form)):
        assert reply.url == url(f"{parent._meta.model_name}_history", parent.pk)
    said = editor.get(reply.url).text
    assert "Restore it first" in said and "changed successfully" not in said
    assert not model.objects.exists() and not Audit.objects.exists()


def _form_at(editor, page):
    return editor.get(page).context["adminform"].form


def test_a_chain_waits_for_the_deleted_layer_of_one_of_its_cells(editor, chain):
    layer = Layer.objects.create(name="音效层")
    cell = Cell.objects.create(chain=chain, layer=layer)
    delete(editor, chain)
    delete(editor, layer)
    assert editor.get(url("cell_history", cell.pk)).status_code == 200
    assert editor.get(last_state(chain)).url == url("layer_history", layer.pk)
    save(editor, last_state(layer))
    save(editor, last_state(chain))
    assert chain.cells.filter(layer=layer).exists()


def test_a_deleted_role_comes_back_with_its_scenarios(new_site, editor):
    compose(editor, id="watchman", can_protect="on")
    role = RoleConfig.objects.get(id="watchman")
    scenario = Scenario.objects.create(role=role, title_zh="平安夜", seats=["watchman"])
    delete(editor, role)
    assert editor.get(last_state(scenario)).url == url("roleconfig_history", role.pk)
    assert save(editor, last_state(role)).status_code == 302
    assert list(role.scenarios.all()) == [scenario]
