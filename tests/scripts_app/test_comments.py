"""An author's comments stay beside their keys, and are for editors alone."""

import json
import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from scripts_app import history
from scripts_app.drafts import document_of, store
from scripts_app.models import Script
from scripts_app.publishing import publish
from tests.samples import each_sample_script, needs_samples
from tests.scripts_app.admin.pages import page_of, save
from tests.scripts_app.scripts import imported, load, read

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

NOTED = """\
# NOTE 文件头
#
# NOTE 第二段

meta:
  title: 灯塔  # NOTE 暂定
  genre: drama
# NOTE 人物
roles:
  # NOTE 阿海
  - id: p0
    name: 阿海
    private: |  # NOTE 只给本人
      # 这一行是正文
      上过塔。
    knows:
      # NOTE 灯
      - 十点钟灯灭过一次
      - 船走了  # NOTE 船
    # NOTE 阿海还缺目标
  # NOTE 小满
  - id: p1  # NOTE 座位
    name: 小满
clues:
  # NOTE 油壶
  - id: c1
    title: 油壶
  # NOTE 脚印
  - id: c2
    title: 脚印  # NOTE 湿的
# NOTE 文件尾
"""


def export(script):
    output = StringIO()
    call_command("export_content", "script", str(script.pk), stdout=output)
    return output.getvalue()


def test_a_file_comes_back_with_each_comment_where_it_was(admin_client):
    script = imported(NOTED)
    assert export(script) == NOTED
    assert admin_client.get(reverse("admin:scripts_app_script_export", args=[script.pk])).text == (
        NOTED
    )


@needs_samples
@each_sample_script
def test_a_real_script_keeps_every_comment_and_its_export_is_stable(sample):
    text = sample.read_text("utf-8")
    first = export(imported(text))
    comment = re.compile(r"^ *(#.*?) *$", re.M)
    assert comment.findall(first) == comment.findall(text) != []
    assert read(first) == read(text)
    assert export(imported(first)) == first


@pytest.mark.parametrize(
    ("typed", "exported"),
    [
        ("Meta: #一\r\n  Title: 雾    #二\r\n", "meta:  # 一\n  title: 雾  # 二\n"),
        ("meta: {title: '雾 #1'} # 一\n", 'meta:  # 一\n  title: "雾 #1"\n'),
        (
            "roles: [\n  {id: a}, # 一\n  # 二\n  {id: b}]",
            "roles:\n  - id: a  # 一\n  # 二\n  - id: b\n",
        ),
        ("roles:\n- &a {id: a} # 一\n- *a\n", "roles:\n  - id: a  # 一\n  - id: a\n"),
        (
            "meta:\n  title: |+\n    雾\n\n  #1\nx: 1\n",
            "meta:\n  title: |+\n    雾\n\n  #1\nx: 1\n",
        ),
        ("# 话\n```yaml\n# 一\nmeta:\n  title: 雾\n```\n", "# 一\n\nmeta:\n  title: 雾\n"),
    ],
    ids=["respelled", "brackets", "long brackets", "alias", "after a block", "fenced"],
)
def test_comments_outlive_the_layout_that_export_changes(typed, exported):
    assert load(exported) == read(typed)
    assert export(imported(typed)).replace("'", '"') == exported


def test_comments_follow_rows_that_are_moved_and_rewritten_in_the_studio(admin_client):
    script = imported(NOTED)
    moved = {"roles-0-position": "1", "roles-1-position": "0"}
    swapped = {"clues-0-code": "c2", "clues-0-title": "脚印", "clues-1-code": "c1"}
    save(admin_client, page_of(script), moved | swapped | {"meta_title": "雾港"})
    knows = ["新的一条", "船走了", "十点半灯灭过一次"]
    save(admin_client, page_of(script.roles.get(code="p0")), {"knows": knows})
    text = export(script)
    assert "  title: 雾港  # NOTE 暂定\n" in text
    assert "roles:\n  # NOTE 小满\n  - id: p1  # NOTE 座位\n    name: 小满\n  # NOTE 阿海\n" in text
    assert (
        "      - 新的一条\n      - 船走了  # NOTE 船\n      # NOTE 灯\n      - 十点半灯灭过一次\n"
        "    # NOTE 阿海还缺目标\nclues:\n  # NOTE 油壶\n  - id: c2\n"
    ) in text


def test_a_removed_row_takes_its_comments_and_a_revert_brings_them_back():
    script = imported(NOTED)
    revision, snapshot = publish(script), history.latest(script)
    for version in (revision, snapshot):
        script.clues.get(code="c1").delete()
        script.clues.create(code="c1", title="油壶", position=9)
        assert "NOTE 油壶" not in export(script)
        assert "# NOTE 脚印\n  - id: c2" in export(script)
        history.revert(version)
        assert export(script) == NOTED


def test_a_file_replaces_the_comments_and_the_history_keeps_the_old_ones():
    script = imported(NOTED)
    first = history.latest(script)
    changed = NOTED.replace("暂定", "定了")
    assert export(imported(changed)) == changed
    assert export(history.revert(first)) == NOTED


def test_a_copy_has_the_comments():
    assert export(history.duplicate(imported(NOTED))).count("NOTE") == NOTED.count("NOTE")


def test_a_document_sent_as_json_keeps_the_comments_of_what_it_still_holds():
    script = imported(NOTED)
    document = read(NOTED)
    document["clues"] = [{"id": "c3", "title": "绳子"}, {"id": "c2", "title": "鞋印"}]
    del document["meta"]["title"]
    text = export(store(document, script))
    assert "  - id: c3\n    title: 绳子\n  # NOTE 脚印\n  - id: c2\n    title: 鞋印  # NOTE" in text
    assert "NOTE 暂定" not in text and "NOTE 油壶" not in text


def test_no_comment_is_in_what_games_are_dealt_from():
    script = Script.objects.get(pk=imported(NOTED, publish=True).pk)
    assert "NOTE" not in json.dumps([script.live.document, document_of(script)])
    assert script.live.document == load(NOTED)
