import pytest

from tests.openapi import client, refusal


@pytest.mark.slow
def test_an_import_over_an_audit_that_has_changed_is_refused(host_token):
    api = client(host_token)
    audit = api.post("audits/", json={"title": "审查"})
    url, read = f"audits/{audit.json()['id']}/", {"If-Match": audit.headers["ETag"]}
    api.post("audit-chains/", json={"audit": audit.json()["id"], "card_key": "card", "title": "链"})
    text = api.get(f"{url}export/").content
    current = {"If-Match": api.patch(url, json={"source": "规则书"}).headers["ETag"]}
    assert refusal(api.post("audits/import/", content=text, headers=read)) == (412, "outdated")
    assert api.get(url).json()["source"] == "规则书"
    assert api.post("audits/import/", content=text, headers=current).status_code == 200


def test_an_export_cannot_be_imported_over_a_chain_that_has_changed_since(host_token):
    api = client(host_token)
    audit = api.post("audits/", json={"title": "审查"}).json()["id"]
    chain = api.post("audit-chains/", json={"audit": audit, "card_key": "card"}).json()["id"]
    old = api.get(f"audits/{audit}/export/")
    api.patch(f"audit-chains/{chain}/", json={"title": "链"})
    for export, status in ((old, 412), (api.get(f"audits/{audit}/export/"), 200)):
        read = {"If-Match": export.headers["ETag"]}
        sent = api.post("audits/import/", content=export.content, headers=read)
        assert sent.status_code == status
