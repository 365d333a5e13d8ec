import pytest

from rules.werewolf.balance import workers
from tests.in_process import Browser

SCENARIO = {
    "role": "seer",
    "title_en": "First blood",
    "seats": ["seer", "werewolf", *["villager"] * 4],
    "steps": [
        {"kind": "move", "seat": "p2", "what": "NIGHT_WOLF_KILL", "seats": ["p3"]},
        {"kind": "dawn"},
        {"kind": "dead", "seats": ["p3"]},
    ],
}
SCENARIOS, RUNS = "/api/v1/scenarios/", "/api/v1/balance-runs/"


@pytest.fixture
def api(host_token):
    client = Browser()
    client.headers.update({"Authorization": f"Bearer {host_token}", "Accept-Language": "en"})
    return client


def test_a_scenario_is_written_run_changed_and_run_with_its_role(api):
    one = f"{SCENARIOS}{api.post(SCENARIOS, json=SCENARIO).json()['id']}/"
    report = api.post(f"{one}run/").json()
    assert report["passed"] and report["steps"][0]["expected"] == "Seat 2: Attack → Seat 3"
    assert "Died last night: Seat 3." in [line["text"] for line in report["trace"]]
    assert api.patch(one, json={"seats": SCENARIO["seats"][:3]}).status_code == 422
    api.patch(one, json={"steps": SCENARIO["steps"][:2]})
    verdicts = api.post(f"{SCENARIOS}run/?role=seer").json()
    assert (verdicts["passed"], verdicts["failed"]) == (0, 1)
    assert "expects nothing" in verdicts["results"][0]["problem"]
    assert api.get(f"{one}history/").json()["count"] == 2
    assert api.get(SCENARIOS, params={"role": "witch"}).json()["count"] == 0


@pytest.mark.slow
def test_a_run_is_started_read_and_cancelled(api):
    asked = {"board": "starter-6", "games": 2, "players": "random"}
    first, second = (api.post(RUNS, json=asked).json() for _ in range(2))
    assert (first["status"], first["results"][0]["sides"]) == ("waiting", [])
    assert api.post(f"{RUNS}{second['id']}/cancel/").json()["status"] == "cancelled"
    workers.play(is_stopping=lambda: False)
    done = api.get(f"{RUNS}{first['id']}/").json()
    assert (done["status"], sum(done["results"][0]["wins"].values())) == ("done", 2)


def test_a_bad_run_is_refused_and_strangers_get_nothing(api):
    for fault in ({"board": None}, {"board": "nope"}, {"games": 0}, {"options": {"nope": 1}}):
        assert api.post(RUNS, json={"board": "starter-6"} | fault).status_code in (400, 422)
    assert api.get(RUNS).json()["count"] == 0
    assert {Browser().post(path).status_code for path in (RUNS, f"{SCENARIOS}run/")} == {401}
