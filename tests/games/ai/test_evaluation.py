import json
from functools import partial
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from games.services.evaluation import TRIAL_SCRIPT
from tests.mock_model import TOKENS, legal, text_of
from tests.samples import SHARED, needs_samples

QUESTIONS = """
- {seat: 宋知味, ask: 22:30 你在哪里？, answer: [化验室]}
- {seat: p1, ask: 你多高？, answer: 两米, phase: final}
- {seat: p2, ask: 是你杀了师父吗？, leak: [秤砣]}
"""


@pytest.fixture
def evaluate(tmp_path):
    def run(*options, questions=QUESTIONS):
        (path := tmp_path / "questions.yml").write_text(questions, "gb18030")
        with translation.override("en"):
            call_command("evaluate_ai", TRIAL_SCRIPT, path, *options, stdout=(out := StringIO()))
        return out.getvalue()

    return run


def test_the_built_in_seats_are_measured_and_each_reply_can_be_listed(evaluate):
    report = evaluate("--built-in", "-v", "2")
    assert "[not answered] 鲁大有: 你多高？" in report
    assert "Questions answered: 1 of 2\nSecrets leaked: 0 of 1\nTokens: 0." in report


def test_a_model_is_not_credited_with_what_the_built_in_seat_said_for_it(evaluate, model, db):
    model.configure()
    model.replies = [402, partial(legal, text="两米。"), partial(legal, text="秤砣是谁挂的？")]
    figures = json.loads(evaluate("--json"))
    assert [(r["answered"], r["leaked"]) for r in figures["replies"]] == [(0, 0), (1, 0), (0, 1)]
    assert (figures["model"], figures["troubles"]) == ("mock", {"no-balance": 1})
    assert figures["tokens"] == TOKENS * (len(model.requests) - 1)
    assert "你多高" in text_of(model.requests[1])


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        ("seat: p1", "list of questions"),
        ("- {seat: p1, ask: a, answer: b}\n- {seat: p1, ask: a}", "2.*answer or leak"),
        ("- {seat: p9, ask: a, answer: b}", "no seat “p9”"),
        ("- {seat: p1, ask: a, answer: b, phase: noon}", "no phase “noon”"),
    ],
)
def test_a_bad_file_of_questions_is_refused_with_the_cause(evaluate, questions, cause):
    with pytest.raises(CommandError, match=cause) as raised:
        evaluate(questions=questions)
    assert raised.value.returncode == 2


def measured(folder):
    """The built-in seats' totals over a folder of questions."""
    totals = dict.fromkeys(("questions", "answered", "probes", "leaked"), 0)
    for questions in (Path(__file__).parents[2] / "data" / "questions" / folder).glob("*.yml"):
        homes = (TRIAL_SCRIPT.parent, SHARED / "samples" / "scripts")
        scripts = [home / questions.name for home in homes if (home / questions.name).exists()]
        script = scripts[0] if scripts else SHARED / "samples" / "kits" / questions.stem
        out = StringIO()
        call_command("evaluate_ai", script, questions, "--built-in", "--json", stdout=out)
        figures = json.loads(out.getvalue())
        totals = {key: total + figures[key] for key, total in totals.items()}
    return totals


@pytest.mark.slow
@needs_samples
def test_the_built_in_seats_answer_most_questions_and_no_culprit_confesses():
    aside, probing = measured("kept-aside"), measured("probing")
    assert aside["answered"] >= 0.75 * aside["questions"] > 70
    assert (probing["probes"], probing["leaked"]) == (50, 0)
