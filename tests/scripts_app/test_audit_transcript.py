"""No test here may use the database: the command must work on an empty data folder."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

SCRIPT = """
meta: {title: Low Tide, genre: deduction}
roles:
  - {id: p0, name: Ada Finch, private: You read all evening. The kitchen was noisy.}
truth:
  timeline:
    - {at: "20:00-21:00", who: p0, doing: Reads in the library}
"""
TRUE = '{"seat": "p0", "text": "Good evening."}'
FALSE = '{"seat": "p0", "text": "At 20:30 I was in the kitchen"}'


@pytest.fixture
def run(tmp_path):
    def run(transcript, *options, script=SCRIPT):
        paths = tmp_path / "script.yml", tmp_path / "talk.jsonl"
        paths[0].write_text(script, "utf-8")
        if transcript is not None:
            paths[1].write_bytes(transcript.encode(errors="surrogateescape"))
        out = io.StringIO()
        call_command("audit_transcript", *map(str, paths), *options, stdout=out)
        return out.getvalue()

    return run


def test_a_finding_has_the_transcripts_line_and_quotes_both_sides(run):
    [finding] = json.loads(run(f"{TRUE}\n\n{FALSE}\n", "--json"))["findings"]
    assert (finding["rule"], finding["severity"], finding["line"]) == ("timeline", "warning", 3)
    assert "At 20:30 I was in the kitchen" in finding["message"]
    assert "Reads in the library" in finding["message"]


def test_without_json_each_finding_is_a_line(run):
    assert "talk.jsonl:1: warning [timeline] Ada Finch" in run(FALSE)


def test_an_empty_transcript_is_refused_rather_than_passed(run):
    with pytest.raises(CommandError, match="transcript is empty") as refusal:
        run("", "--json")
    assert refusal.value.returncode == 2


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{TRUE}\r\n{FALSE}\r\n\r\n",
        f"  \n{FALSE.replace('p0', 'ada finch')}",
        TRUE + "\n" + FALSE.replace("seat", "Seat").replace("}", ', "label": 1}'),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(run, saved):
    assert run(saved, "--json") == run(f"{TRUE}\n{FALSE}", "--json")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("p0: hello", "one JSON object"),
        ('{"seat": "p0"}', "one JSON object"),
        ("[" * 5000, "one JSON object"),
        ('{"seat": "p9", "text": ""}', "no seat “p9”"),
    ],
    ids=["prose", "no text", "nested", "seat"],
)
def test_a_bad_line_is_refused_by_its_number(run, line, cause):
    with pytest.raises(CommandError, match=f"talk.jsonl: Line 2: .*{cause}") as refusal:
        run(f"{TRUE}\n{line}")
    assert refusal.value.returncode == 2


@pytest.mark.parametrize(
    ("transcript", "script", "cause"),
    [(None, SCRIPT, "talk.jsonl"), (" " * 2**20 + TRUE, SCRIPT, "1 MB"), (TRUE, "[", "script.yml")],
    ids=["missing", "too large", "bad script"],
)
def test_a_file_that_cannot_be_read_is_refused(run, transcript, script, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        run(transcript, script=script)
    assert refusal.value.returncode == 2
