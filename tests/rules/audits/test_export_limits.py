"""No save leaves content whose export could not be imported."""

from dataclasses import replace

import pytest

from rules.audits.import_export import export_audit, import_audit
from rules.audits.models import Audit, Cell, CrossImpactNote
from rules.common.errors import Unreadable
from rules.common.markdown import MAX_BYTES
from rules.werewolf.documents.import_export import export_role, import_role
from rules.werewolf.documents.reading import read_role_document
from rules.werewolf.models import RoleConfig
from tests.audits import GARDEN, read
from tests.openapi import client
from tests.rules.werewolf.admin.forms import save, shown, url

pytestmark = pytest.mark.slow

LONG = "长" * 200_000
HALF = "长" * 100_000
REFUSAL = "could not be imported"


@pytest.fixture
def editor(admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return admin_client


@pytest.fixture
def unchanged(garden):
    before = export_audit(str(garden.pk))
    return lambda: export_audit(str(garden.pk)) == before


@pytest.mark.parametrize("text", [LONG, "行\n" * 20_000], ids=["bytes", "lines"])
def test_the_admin_refuses_the_save_and_keeps_the_text(editor, garden, unchanged, text):
    note, finding = garden.notes.first(), garden.findings.first()
    reverting = url("crossimpactnote_simple_history", note.pk, note.history.first().pk)
    for page in (
        editor.post(url("crossimpactnote_add"), {"audit": garden.pk, "body": text}),
        save(editor, url("crossimpactnote_change", note.pk), body=text),
        save(editor, reverting, body=text),
        save(editor, url("audit_change", garden.pk), appendix=text),
    ):
        assert REFUSAL in page.text and text.strip() in page.text
        assert "successfully" not in page.text
    assert REFUSAL in save(editor, url("finding_change", finding.pk), remark=LONG).text
    assert unchanged()


def test_cells_are_held_to_it_in_place_and_on_their_chains_form(editor, garden, unchanged):
    chain = garden.chains.first()
    cell = chain.cells.first()
    form = shown(editor, url("cell_change", cell.pk)) | {"evidence": LONG}
    reply = editor.post(url("audit_cell", chain.pk, cell.layer_id, 0), form)
    assert reply.status_code == 422 and REFUSAL in reply.text and LONG in reply.text

    cells = {"cells-TOTAL_FORMS": 2, "cells-INITIAL_FORMS": 0}
    for n in range(2):
        new = {"layer": cell.layer_id, "mark": cell.mark, "evidence": HALF}
        cells |= {f"cells-{n}-{name}": value for name, value in new.items()}
    assert REFUSAL in save(editor, url("chain_change", chain.pk), **cells).text
    assert unchanged()


def test_rest_refuses_the_save(host_token, garden, unchanged):
    api, cell = client(host_token), Cell.objects.first()
    for reply in (
        api.post("audit-notes/", json={"audit": garden.pk, "body": LONG}),
        api.patch(f"audit-cells/{cell.pk}/", json={"evidence": LONG}),
        api.patch(f"audits/{garden.pk}/", json={"preface": LONG}),
        api.post("audits/", json={"title": "新的", "preface": LONG}),
    ):
        assert reply.status_code == 422
    assert unchanged() and not Audit.objects.filter(title="新的").exists()


def test_it_is_the_whole_audit_that_counts(host_token, garden):
    api, note = client(host_token), {"audit": garden.pk, "body": HALF}
    assert [api.post("audit-notes/", json=note).status_code for _ in range(2)] == [201, 422]
    assert read(export_audit(str(garden.pk))).notes[-1].body == HALF


def test_an_audit_that_is_already_too_large_may_shrink_but_not_grow(editor, garden):
    note = CrossImpactNote.objects.create(audit=garden, body=LONG + HALF)
    page = url("crossimpactnote_change", note.pk)
    assert save(editor, page, body=LONG).status_code == 302
    assert REFUSAL in save(editor, page, body=LONG + "长").text


def test_a_file_within_the_limit_whose_export_is_not_is_refused(db):
    document = read(GARDEN + "\n" + "x" * (MAX_BYTES - len(GARDEN.encode()) - 1))
    chains = tuple(replace(chain, text="长" * 500) for chain in document.chains)
    with pytest.raises(Unreadable):
        import_audit(replace(document, chains=chains))
    assert not Audit.objects.exists()


def test_a_role_document_that_outgrows_the_limit_as_utf8_is_refused(new_site):
    """GB18030 takes two bytes for a character where an export takes three."""
    document = read_role_document(export_role("seer").encode())
    with pytest.raises(Unreadable):
        import_role(replace(document, text=document.text + LONG))
    assert LONG not in RoleConfig.objects.get(id="seer").document
