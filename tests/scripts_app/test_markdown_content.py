import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.audits.models import Audit
from rules.werewolf.models import RoleConfig

pytestmark = pytest.mark.django_db

AUDIT = """# 审查 1：试验派系

### 交互链 1：test_card — 抽牌

**权威描述**：「抽一张牌。」

| 层 | 状态 | 证据 |
|----|------|------|
| 定义层 | ✅ | 有定义 |
"""


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


@pytest.fixture
def files(tmp_path):
    (tmp_path / "audit.txt").write_text(AUDIT, encoding="utf-8-sig")
    (tmp_path / "role.md").write_text(run("export_content", "role", "seer"), encoding="utf-8")
    return tmp_path


def test_each_file_is_imported_as_the_kind_that_it_holds(files):
    rows = json.loads(run("import_content", files / "role.md", files / "audit.txt", "--json"))
    audit_id = str(Audit.objects.get().pk)
    assert rows == [{"kind": "role", "id": "seer"}, {"kind": "audit", "id": audit_id}]
    assert "抽一张牌" in run("export_content", "audit", audit_id)
    assert run("export_content", "role", "seer") == (files / "role.md").read_text("utf-8")


def test_a_dry_run_stores_nothing(files):
    rows = json.loads(run("import_content", files / "audit.txt", "--json", "--dry-run"))
    assert rows == [{"kind": "audit", "id": ""}]
    assert not Audit.objects.exists()


def test_one_file_of_no_known_kind_stops_them_all(files):
    (files / "notes.md").write_text("# Shopping\n\n- tea\n")
    with pytest.raises(CommandError, match=r"notes\.md: This is not a script") as refusal:
        run("import_content", files / "audit.txt", files / "role.md", files / "notes.md")
    assert refusal.value.returncode == 2
    assert not Audit.objects.exists() and not RoleConfig.objects.exists()


@pytest.mark.parametrize("kind", ["audit", "role"])
def test_exporting_an_unknown_id_exits_2(kind):
    with pytest.raises(CommandError, match="nothing") as refusal:
        run("export_content", kind, "nothing")
    assert refusal.value.returncode == 2
