import json
import re

import pytest
from django.contrib.auth.models import Permission, User
from django.urls import reverse

from rules.werewolf.initial_data import load_bundled_scenarios
from rules.werewolf.models import RoleConfig, Scenario

SEATS = ["seer", "werewolf", *["villager"] * 4]
STEPS = [
    {"kind": "move", "seat": "p2", "what": "NIGHT_WOLF_KILL", "seats": ["p3"]},
    {"kind": "dawn"},
    {"kind": "dead", "seats": ["p4"]},
]
FORM = {
    "role": "seer",
    "title_zh": "<b>首刀</b>",
    "seats": json.dumps(SEATS),
    "steps": json.dumps(STEPS),
}

pytestmark = pytest.mark.usefixtures("provider")


def url(name, *args):
    return reverse(f"admin:rules_scenario_{name}", args=args)


def test_a_draft_is_run_with_expected_against_actual_and_the_trace(admin_client):
    reply = admin_client.post(url("try"), FORM).json()
    assert reply["steps"][2] == {
        "number": 3,
        "status": "failed",
        "expected": "已出局：4号",
        "actual": "3号",
    }
    assert "场景未通过" in reply["html"] and "仅2号可见" in reply["html"]
    assert reply["pickers"]["offers"]["NIGHT_SEER_CHECK"]["actors"] == ["p1"]
    assert not Scenario.objects.exists()


def test_a_draft_with_no_wolf_says_so(admin_client):
    reply = admin_client.post(url("try"), FORM | {"seats": json.dumps(["villager"] * 6)}).json()
    assert reply["pickers"] is None and "狼" in reply["html"]


def test_a_scenario_is_saved_and_can_be_put_back_from_its_history(admin_client):
    admin_client.post(url("add"), FORM)
    scenario = Scenario.objects.get()
    admin_client.post(url("change", scenario.pk), FORM | {"steps": "[]"})
    assert Scenario.objects.get().steps == []
    earlier = url("simple_history", scenario.pk, scenario.history.last().pk)
    form = admin_client.get(earlier).context["adminform"].form
    admin_client.post(earlier, FORM | {"steps": form["steps"].value()})
    assert Scenario.objects.get().steps == STEPS


@pytest.mark.parametrize(
    "fault",
    [
        {"title_zh": ""},
        {"seats": '["seer"]'},
        {"seats": "[[1], 2]"},
        {"options": '{"nope": 1}'},
        {"options": '{"\\ud800": 1}'},
        {"steps": '[{"kind": "dance"}]'},
        {"steps": "[" * 5000},
    ],
    ids=lambda fault: str(fault)[:30],
)
def test_what_could_not_be_run_is_not_saved(admin_client, fault):
    assert admin_client.post(url("add"), FORM | fault).context["errors"]
    assert not Scenario.objects.exists()


@pytest.mark.slow
def test_running_all_of_a_role_uses_the_sites_config(admin_client):
    load_bundled_scenarios()
    load_bundled_scenarios()
    admin_client.post(url("add"), FORM)
    assert admin_client.get(url("changelist"), {"role": "piper"}).context["cl"].result_count == 34
    RoleConfig.objects.filter(id="piper").update(option_defaults={"piperCanCharmSelf": True})
    page = admin_client.get(url("run_all"), {"role": "piper"})
    failed = [each["title"] for each in page.context["verdicts"] if not each["passed"]]
    assert [title.split(".")[0] for title in failed] == ["14", "31"]


def test_a_title_stays_text(admin_client):
    admin_client.post(url("add"), FORM)
    assert "&lt;b&gt;首刀" in admin_client.get(url("run_all")).text


def test_running_needs_the_right_to_read_and_a_reader_sees_the_steps_in_words(client):
    scenario = Scenario.objects.create(role_id="seer", title_en="First", seats=SEATS, steps=STEPS)
    reader = User.objects.create_user("reader", is_staff=True)
    client.force_login(reader)
    assert (
        client.post(url("try"), FORM).status_code == client.get(url("run_all")).status_code == 403
    )
    reader.user_permissions.add(Permission.objects.get(codename="view_scenario"))
    assert "已出局：4号" in client.get(url("change", scenario.pk)).text
    revert = url("simple_history", scenario.pk, scenario.history.get().pk)
    assert client.post(revert, FORM).status_code == 403


@pytest.mark.slow
def test_a_save_from_an_outdated_page_is_refused_but_may_become_a_copy(admin_client):
    admin_client.post(url("add"), FORM)
    page = url("change", Scenario.objects.get().pk)
    seen = re.search(r'name="seen" value="(\w+)"', admin_client.get(page).text)[1]
    admin_client.post(page, FORM | {"seen": seen, "title_zh": "先改的"})
    late = FORM | {"seen": seen, "title_zh": "后改的"}
    assert admin_client.post(page, late).context["errors"]
    assert Scenario.objects.get().title_zh == "先改的"
    admin_client.post(page, late | {"_saveasnew": "1"})
    assert [each.title_zh for each in Scenario.objects.all()] == ["先改的", "后改的"]


def test_history_tells_of_seats_and_steps_in_words(admin_client):
    admin_client.post(url("add"), FORM)
    pk, seats = Scenario.objects.get().pk, json.dumps(["witch", *SEATS[1:]])
    admin_client.post(url("change", pk), FORM | {"seats": seats, "steps": json.dumps(STEPS[:1])})
    page = admin_client.get(url("history", pk)).text
    assert "女巫 · 狼人" in page and "删去 2 步" in page and "NIGHT_WOLF_KILL" not in page


def test_every_list_that_a_role_keeps_is_offered_by_a_name(admin_client):
    seats = json.dumps(["piper", *SEATS[1:]])
    reply = admin_client.post(url("try"), FORM | {"seats": seats}).json()
    lists = reply["pickers"]["labels"]["lists"]
    assert lists and all("魔笛手" in name for name in lists.values())


def test_a_role_and_the_results_of_its_scenarios_lead_to_each_other(admin_client):
    Scenario.objects.create(role_id="seer", title_zh="首刀", seats=SEATS, steps=STEPS)
    role, results = (
        reverse("admin:rules_roleconfig_change", args=["seer"]),
        url("run_all") + "?role=seer",
    )
    assert f'href="{results}"' in admin_client.get(role).text
    assert f'href="{role}"' in admin_client.get(results).text
