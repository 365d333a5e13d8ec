"""No test here may use the database: the command must work on an empty data folder."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.samples import SHARED, each_sample_script, needs_samples
from tests.scripts_app.lint.cases import TEAHOUSE


def run(path, *options):
    out = io.StringIO()
    try:
        call_command("check_script", str(path), *options, stdout=out)
    except CommandError as error:
        return error.returncode, out.getvalue(), str(error)
    return 0, out.getvalue(), ""


def rules_in(path):
    return {each["rule"] for each in json.loads(run(path, "--json")[1])["findings"]}


@pytest.mark.parametrize(
    ("old", "new", "status", "rule", "severity", "line"),
    [
        ("players: 3", "players: 5", 1, "player-count", "error", 2),
        ("now: 每晚唱两场，住在河对岸。", "now:", 0, "now-missing", "warning", 13),
        ("audit: {focus: [前后矛盾]}", "", 0, "audit-focus-missing", "warning", None),
    ],
)
def test_a_finding_has_its_line_and_only_an_error_fails(
    tmp_path, old, new, status, rule, severity, line
):
    path = tmp_path / "script.yml"
    path.write_text(TEAHOUSE.replace(old, new), "utf-8-sig", newline="\r\n")
    code, out, _cause = run(path, "--json")
    [finding] = json.loads(out)["findings"]
    assert (code, json.loads(out)["title"]) == (status, "茶楼")
    assert finding.pop("message") in run(path)[1]
    assert finding == {"rule": rule, "severity": severity, "line": line}


def test_an_unreadable_file_exits_2_with_the_cause(tmp_path):
    path = tmp_path / "script.yml"
    assert run(path, "--json")[:2] == (2, "")
    path.write_text("roles: []\nroles: []\n")
    code, out, cause = run(path, "--json")
    assert (code, out) == (2, "")
    assert "Line 2" in cause


def test_pictures_are_looked_for_beside_the_file(tmp_path):
    path = tmp_path / "script.yml"
    path.write_text(TEAHOUSE.replace("id: c1,", "id: c1, picture: rope.png,"), "utf-8")
    assert rules_in(path) == {"picture-missing"}
    (tmp_path / "rope.png").touch()
    assert rules_in(path) == set()


@needs_samples
@each_sample_script
def test_no_sample_has_an_error(sample):
    assert run(sample)[0] == 0


@needs_samples
@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("samples/scripts/case-01-earlier.yml", "now-missing"),
        ("samples/scripts/case-03.yml", "spoiler-in-public"),
        ("samples/scripts/case-04.yml", "timeline-overlap"),
        ("samples/scripts/case-04.yml", "culprit-book-tell"),
        ("samples/scripts/case-07.yml", "culprit-unaware"),
        ("specs/jubensha-schema.yml", "player-count"),
    ],
)
def test_the_known_faults_of_the_samples_are_caught(name, rule):
    assert rule in rules_in(SHARED / name)
