"""Every reader of files takes text as Chinese Windows saves it."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from rules.audits.markdown.reading import read_audit
from rules.common import markdown
from rules.common.errors import Unreadable
from rules.management.commands.replay_werewolf import _read_text
from rules.werewolf.documents.reading import read_role_document
from scripts_app.files.reading import read_script
from scripts_app.files.transcript import read_transcript
from scripts_app.playable import playable
from tests.scripts_app.scripts import LIGHTHOUSE, read
from tests.scripts_app.test_markdown_content import AUDIT

ROLE = "# 守夜人\n\n## 概述\n\n- 角色 ID：watchman\n- 阵营：好人\n\n## 技能\n\n"
TEXTS = {
    "short": "灯塔",
    "mixed": "阿May",
    "rare": "𠮷野家 ✅ Café",
    "long": "雾很大，守塔人十点上了楼，再也没有下来。" * 400,
}

each_text = pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
each_encoding = pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])


@each_text
@each_encoding
def test_each_reader_gets_the_text_that_was_saved(text, encoding, tmp_path):
    script = read_script(f"meta:\r\n  title: {text}\r\n".encode(encoding))
    assert script.document == {"meta": {"title": text}}

    line = json.dumps({"seat": "p1", "text": text}, ensure_ascii=False)
    said = read_transcript(f"\r\n{line}\r\n".encode(encoding), playable(read(LIGHTHOUSE)))
    assert {number: each.text for number, each in said.items()} == {2: text}

    audit = AUDIT.replace("有定义", text[:900])
    assert read_audit(audit.encode(encoding)) == read_audit(audit.encode())
    assert read_role_document((ROLE + text).encode(encoding)).text == ROLE + text

    (tmp_path / "games.jsonl").write_bytes(line.encode(encoding))
    assert _read_text(tmp_path / "games.jsonl") == line


def test_a_file_is_too_large_if_its_export_would_be():
    with pytest.raises(Unreadable, match="512 KB"):
        markdown.decode(("雾" * 200_000).encode("gb18030"))
    with pytest.raises(Unreadable, match="1 MB"):
        read_script(("meta: {title: 雾}\n# " + "雾" * 400_000).encode("gb18030"))


@pytest.mark.parametrize("data", [b"", b"\r\n \n", "\ufeff".encode()])
def test_an_empty_transcript_is_told_so(data):
    with pytest.raises(Unreadable, match=r"empty|空"):
        read_transcript(data, playable(read(LIGHTHOUSE)))


@pytest.mark.django_db
def test_an_audit_that_quotes_a_script_is_still_an_audit(tmp_path):
    (tmp_path / "a.md").write_bytes(f"{AUDIT}\n```yaml\n{LIGHTHOUSE}```\n".encode("gb18030"))
    (tmp_path / "b.md").write_bytes(f"好的：\n```yaml\n{LIGHTHOUSE}```\n".encode("utf-16"))
    output = StringIO()
    call_command("import_content", tmp_path / "a.md", tmp_path / "b.md", "--json", stdout=output)
    assert [row["kind"] for row in json.loads(output.getvalue())] == ["audit", "script"]
