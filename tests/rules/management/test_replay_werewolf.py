"""None of these tests may use the database, and so neither does the command."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.samples import SHARED, needs_samples

ROLES = ["werewolf", "piper", "hunter", "villager", "villager", "villager"]


def move(seat, action, **data):
    return {"seat": seat, "actionType": action, "actionData": data}


def expect(alive, captain):
    return {"alive": alive.split(), "charmed": ["p4", "p5"], "captain": captain}


def game():
    night = [
        move("p1", "NIGHT_WOLF_KILL", targetId="p3"),
        move("p2", "NIGHT_PIPER_CHARM", targetIds=["p4", "p5"]),
    ]
    ballots = {"p1": None, "p2": "p1", "p4": "p1", "p5": "p1"}
    return {
        "id": "ours-1",
        "seats": [{"id": f"p{n}", "role": role} for n, role in enumerate(ROLES, start=1)],
        "options": {},
        "steps": [
            {"night": 1, "actions": night, "expect": expect("p1 p2 p4 p5 p6", None)},
            {
                "trigger": move("p3", "HUNTER_SHOOT", targetId="p6"),
                "expect": expect("p1 p2 p4 p5", None),
            },
            {
                "election": {"candidates": ["p4"], "ballots": []},
                "expect": expect("p1 p2 p4 p5", "p4"),
            },
            {"day": 1, "ballots": [ballots], "expect": expect("p2 p4 p5", "p4")},
        ],
        "result": {"winner": "piper", "reason": "all_alive_charmed"},
    }


def run(path):
    out, status = io.StringIO(), 0
    try:
        call_command("replay_werewolf", str(path), stdout=out)
    except SystemExit as stop:
        status = stop.code
    return status, out.getvalue().splitlines()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.jsonl"


@needs_samples
@pytest.mark.slow
def test_the_recorded_games_all_agree():
    assert run(SHARED / "samples/werewolf/games.jsonl") == (0, ["150 of 150 games agree"])


def test_a_bom_crlf_and_blank_lines_change_nothing(file):
    line = json.dumps(game())
    file.write_bytes(f"\ufeff{line}\r\n\r\n  \r\n{line}".encode())
    assert run(file) == (0, ["2 of 2 games agree"])


def test_a_roles_case_and_a_numbers_spelling_change_nothing(file):
    line = json.dumps(game()).replace('"hunter"', '" Hunter"').replace('"day": 1', '"day": 1.0')
    file.write_text(line)
    assert run(file) == (0, ["1 of 1 games agree"])


@pytest.mark.parametrize(
    ("alter", "report"),
    [
        (lambda g: g["steps"][0]["expect"]["alive"].pop(), "step 1 (night 1): alive"),
        (
            lambda g: g["steps"][1]["expect"]["charmed"].pop(),
            "step 2 (HUNTER_SHOOT by p3): charmed",
        ),
        (lambda g: g["steps"][2]["expect"].update(captain=None), "step 3 (election): captain"),
        (lambda g: g["result"].update(winner="village"), "step 4 (day 1): the result"),
        (lambda g: g["steps"].pop(), "step 3 (election): the result"),
        (lambda g: g["steps"].pop(1), "step 2 (election): the phase"),
        (lambda g: g["steps"][3].update(day=2), "step 4 (day 2): the phase"),
        (lambda g: g["steps"][3]["ballots"][0].pop("p2"), "still asks ['p2'] to vote"),
        (lambda g: g["steps"][3]["ballots"][0].update(p6="p1"), "['p6'] have ballots"),
        (lambda g: g["steps"][0]["actions"].append(move("p4", "NIGHT_SKIP")), "p4 had no turn"),
        (lambda g: g["options"].update(piperCharmTargetsPerNight=1), "by p2 was refused: You must"),
        (lambda g: g["options"].update(noSuchRule=1), "cannot be set up: There is no option"),
    ],
)
def test_an_altered_game_is_named_with_its_step(file, alter, report):
    altered = game()
    alter(altered)
    file.write_text(f"{json.dumps(game())}\n{json.dumps(altered)}\n")
    status, (fault, total) = run(file)
    assert (status, total) == (1, "1 of 2 games agree")
    assert fault.startswith("ours-1 (line 2): ") and report in fault


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"\n", "holds no games"),
        (b"\n\n{oops", "line 3: Invalid JSON"),
        (b"\n\xff", "not text in UTF-8"),
        (b"[" * 100_000, "line 1: Invalid JSON"),
        (json.dumps({**game(), "steps": [{"night": 1}]}).encode(), "line 1: steps.0.expect"),
    ],
    ids=["missing", "empty", "not-json", "not-utf8", "too-deep", "wrong-shape"],
)
def test_a_file_that_cannot_be_read_exits_2_with_the_cause(file, content, cause):
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(CommandError, match=cause) as error:
        run(file)
    assert error.value.returncode == 2
