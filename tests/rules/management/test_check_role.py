import json

import pytest
from django.core.management import CommandError, call_command

from rules.werewolf.models import RoleConfig
from tests.rules.werewolf.documents.writing import document


@pytest.fixture
def check(db, tmp_path, capsys):
    def run(text):
        path = tmp_path / "role.md"
        path.write_text(text, encoding="utf-8")
        try:
            call_command("check_role", path, "--json")
        except CommandError as error:
            return error.returncode, json.loads(capsys.readouterr().out or "null")
        return 0, json.loads(capsys.readouterr().out)

    return run


def test_a_complete_document_passes(check):
    facts = {"id": "piper", "sections": 10, "edge_cases": 5, "scenarios": 30, "findings": []}
    assert check(document()) == (0, facts)


def test_an_incomplete_one_exits_1_and_another_kind_of_file_2(check):
    status, said = check(document(edge_cases="- 平票"))
    assert (status, [f["rule"] for f in said["findings"]]) == (1, ["too-few-edge-cases"])
    assert check("# 购物清单") == (2, None)


def test_the_sites_own_config_is_the_one_compared(provider, check):
    RoleConfig.objects.filter(id="piper").update(team="village")
    status, said = check(document())
    assert (status, [(f["rule"], f["line"]) for f in said["findings"]]) == (
        0,
        [("team-differs", 6)],
    )
