from base64 import b64encode
from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission
from django.utils import translation

from rules.audits import engine_cards
from rules.audits.bundled import load_bundled_audit, load_bundled_cards
from rules.audits.checks.consistency import check_audit
from rules.audits.checks.drafting import draft_audit, recheck
from rules.audits.import_export import (
    IMPORT_PERMISSIONS,
    document_of,
    export_audit,
    import_audit,
    whole_audits,
)
from rules.audits.models import Audit, Card, CardGame, Cell, Chain, ChainScenario, Faction
from rules.common.errors import Unreadable
from rules.engines.core.wording import Refused
from rules.engines.smashup.effects import Draw
from rules.engines.smashup.factions import CARDS
from rules.engines.smashup.stack import HANDLERS
from tests.audits import GARDEN, read
from tests.in_process import Browser
from tests.rest import bearer
from tests.stocking import stock

pytestmark = pytest.mark.slow

AUDITS, ADD = "/admin/rules/audit/", "/admin/rules/chainscenario/add/"
KEY = "wizard_mystic_studies"
DRAWS = """
given: {players: {p1: {hand: [wizard_mystic_studies]}}}
moves: [{play: wizard_mystic_studies}]
expect: {players: {p1: {hand_size: 2}}}
"""


@pytest.fixture
def card(db):
    """Alone in its faction, to keep drafts quick."""
    stock(load_bundled_cards, "cards", Card)
    Card.objects.filter(faction__engine_id="wizards").exclude(engine_id=KEY).update(faction=None)
    return Card.objects.get(engine_id=KEY)


@pytest.fixture
def chain(card):
    return draft_audit(card.faction).chains.get()


def marks(chain):
    return dict(chain.cells.values_list("layer__name", "mark"))


def stale(chain):
    return Chain.objects.get(pk=chain.pk).stale


def reword(card, **texts):
    vars(card).update(texts)
    card.save()


def test_the_bundled_audit_ticks_only_what_a_check_proved(db):
    audit = load_bundled_audit()
    cells = Cell.objects.filter(chain__audit=audit)
    assert (audit.chains.count(), cells.count(), audit.findings.count()) == (12, 96, 0)
    assert all(cell.evidence.startswith("`") for cell in cells.filter(mark="pass"))
    unticked = set(cells.exclude(mark="pass").values_list("layer__name", "mark"))
    assert unticked == {("UI 层", "unreviewed"), ("验证层", "unreviewed")}
    assert marks(audit.chains.get(card_key="trickster_block_the_path"))["验证层"] == "pass"
    document = document_of(whole_audits().get(pk=audit.pk))
    assert check_audit(document) == []
    assert read(export_audit(str(audit.pk))) == document
    assert load_bundled_audit() == audit


def test_loading_the_cards_again_keeps_an_editors_words(card):
    reword(card, text_zh="摸两张。")
    game = load_bundled_cards()
    assert (game.factions.count(), game.cards.count()) == (4, 57)
    assert game.cards.get(engine_id=KEY).text_zh == "摸两张。"


@pytest.mark.parametrize(
    ("change", "layer", "mark"),
    [
        ({"text_en": "Draw three cards."}, "定义层", "warn"),
        ({"text_zh": "你可以抽两张牌。"}, "执行层", "warn"),
        ({"text_en": ""}, "i18n 层", "missing"),
        ({"text_en": "你抽2张牌。"}, "i18n 层", "missing"),
    ],
)
def test_a_reworded_card_goes_stale_fails_its_check_and_is_mended(card, chain, change, layer, mark):
    before, texts = marks(chain), {"text_zh": card.text_zh, "text_en": card.text_en}
    assert (before[layer], stale(chain)) == ("pass", [])
    reword(card, **change)
    assert stale(chain) == ["text"]
    assert recheck(chain).text == card.text_zh
    assert (marks(chain), stale(chain)) == (before | {layer: mark}, [])
    findings = chain.audit.findings.exclude(priority="P3")
    assert findings.get().status == "open"
    reword(card, **texts)
    recheck(chain)
    assert (marks(chain), findings.get().status) == (before, "fixed")


def test_a_draft_quotes_the_card_in_the_drafters_language(card, chain):
    assert chain.text == card.text_zh
    with translation.override("en"):
        assert draft_audit(card.faction).chains.get().text == card.text_en
        reword(card, text_en="")
        assert draft_audit(card.faction).chains.get().text == card.text_zh


def test_a_changed_effect_makes_its_chain_stale(chain, monkeypatch):
    [ability] = CARDS[KEY].abilities
    changed = replace(CARDS[KEY], abilities=(replace(ability, do=Draw(3)),))
    monkeypatch.setattr(engine_cards, "CARDS", {KEY: changed})
    assert stale(chain) == ["effect"]


def test_a_verb_with_no_handler_is_not_registered(chain, monkeypatch):
    chain.scenarios.all().delete()
    monkeypatch.delitem(HANDLERS, Draw)
    assert marks(recheck(chain))["注册层"] == "missing"


def test_a_card_that_the_engine_lacks_is_missing_and_otherwise_unreviewed(card):
    reword(card, engine_id="wizard_unheard_of")
    found = marks(draft_audit(card.faction).chains.get())
    assert (found.pop("注册层"), found.pop("i18n 层")) == ("missing", "pass")
    assert set(found.values()) == {"unreviewed"}


@pytest.mark.parametrize(
    ("source", "state", "tests"),
    [
        (DRAWS, "pass", "test_gap"),
        (DRAWS.replace("hand_size: 2", "hand_size: 5"), "warn", "warn"),
        (DRAWS.replace("hand_size: 2", "vp: 0"), "unreviewed", "test_gap"),
    ],
    ids=["proving", "failing", "true without the card"],
)
def test_a_scenario_earns_a_tick_only_if_it_could_have_failed(chain, source, state, tests):
    chain.scenarios.all().delete()
    ChainScenario.objects.create(chain=chain, source=source)
    found = marks(recheck(chain))
    assert (found["状态层"], found["测试层"]) == (state, tests)


def test_an_editors_cell_stays_unless_a_check_belies_it(card, chain):
    chain.cells.filter(layer__name__in=["UI 层", "执行层"]).update(mark="pass", evidence="看过了")
    reword(card, text_zh="你可以抽两张牌。")
    found = marks(recheck(chain))
    assert (found["UI 层"], found["执行层"]) == ("pass", "warn")


def test_a_faction_with_no_engine_or_no_cards_is_refused(card):
    other = CardGame.objects.create(engine_id="chess", name_zh="象棋")
    before = Audit.objects.count()
    for game in (other, card.game):
        with pytest.raises(Refused):
            draft_audit(Faction.objects.create(game=game, engine_id="red", name_zh="红方"))
    assert Audit.objects.count() == before


def test_an_imported_chain_shows_the_text_check_and_waits_for_a_person(card, admin_client):
    document = read(GARDEN.replace("garden_shears", KEY))
    audit = import_audit(document)[0]
    chain = audit.chains.filter(card=card).first()
    before = marks(chain)
    assert "描述与效果不符" in admin_client.get(f"{AUDITS}{audit.pk}/").text
    reword(card, text_zh="摸两张。")
    import_audit(document)
    page = admin_client.post(f"{AUDITS}{audit.pk}/recheck/", follow=True)
    assert 'id="audit-stale"' in page.text
    assert 'class="audit-stale' in admin_client.get(f"{AUDITS}dashboard/").text
    admin_client.post(f"{AUDITS}rechecks/{chain.pk}/")
    assert (stale(chain), marks(chain)) == ([], before)


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (DRAWS + "moves: []", "第 4 行"),
        ("given：{}", "冒号用半角"),
        (DRAWS.replace("play: wizard", "play: lizard"), "lizard_mystic_studies"),
        (DRAWS.replace("expect", "expects"), "expect"),
        ("a: &a [1]\nb: *a", "别名"),
        ("[" * 50 + "]" * 50, "嵌套"),
        (DRAWS + "seed: 2026-13-45", "日期"),
        (DRAWS + 'title: {zh: "\\0", en: ""}', "只能有文字"),
    ],
    ids=lambda value: value[-8:],
)
def test_a_bad_scenario_is_told_why_and_not_saved(garden, admin_client, source, told):
    chain = garden.chains.first()
    reply = admin_client.post(ADD, {"chain": chain.pk, "source": source})
    assert told in reply.context["adminform"].form.errors["source"][0]
    assert not chain.scenarios.exists()


def test_someone_who_may_only_look_can_run_but_not_check(chain, client, django_user_model):
    account = django_user_model.objects.create_user("viewer", is_staff=True)
    account.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(account)
    assert "CARDS_DRAWN" in client.get(f"{AUDITS}runs/{chain.pk}/").text
    for path in ("draft/", f"{chain.audit_id}/recheck/", f"rechecks/{chain.pk}/"):
        assert client.post(AUDITS + path).status_code == 403


def test_drafting_running_and_rechecking_over_rest(host_token, card):
    api = Browser()
    api.base_url = api.base_url.join("/api/v1/")
    api.headers.update(bearer(host_token))
    audit = api.post("audits/draft/", json={"faction": card.faction_id}).json()["id"]
    [chain] = api.get(f"audit-chains/?audit={audit}").json()["results"]
    url = f"audit-chains/{chain['id']}/"

    start = next(s for s in api.get("audit-scenarios/bundled/").json() if s["card"] == KEY)
    added = api.post("audit-scenarios/", json={"chain": chain["id"], "source": start["source"]})
    scenario = f"audit-scenarios/{added.json()['id']}/"
    run = api.get(f"{scenario}run/").json()
    assert run["passed"] and "CARDS_DRAWN" in [event["kind"] for event in run["events"]]
    assert api.patch(scenario, json={"source": "given: ["}).status_code in (400, 422)
    api.patch(scenario, json={"source": DRAWS.replace("size: 2", "size: 3")})
    [check] = api.get(f"{scenario}run/").json()["checks"]
    assert (check["expected"], check["actual"], check["passed"]) == ("3", "2", False)
    assert api.get(f"{scenario}history/").json()["count"] == 2

    api.patch(f"cards/{card.pk}/", json={"text_zh": "你可以抽两张牌。"})
    assert api.get(url).json()["stale"] == ["text"]
    assert api.get(f"audits/{audit}/summary/").json()["stale"] == 1
    assert api.get("audits/dashboard/").json()["stale"] == 1
    checked = api.post(f"{url}recheck/").json()
    assert (checked["stale"], checked["outcome"]) == ([], "warn")
    [finding] = api.get(f"{url}text-check/").json()["findings"]
    assert (finding["rule"], finding["direction"], finding["dimension"]) == (
        "may",
        "text-only",
        "D5",
    )
    assert api.post(f"audits/{audit}/recheck/").json() == {"checked": 1}


def sources(audit):
    rows = ChainScenario.objects.filter(chain__audit=audit).order_by("chain__position", "position")
    return list(rows.values_list("chain__card_key", "kind", "title_zh", "source"))


def test_an_export_brings_its_scenarios_to_a_site_that_lacks_them(db):
    audit = load_bundled_audit()
    before, exported = sources(audit), export_audit(str(audit.pk))
    audit.delete()
    copy, is_new = import_audit(read(exported))
    assert is_new and len(before) > 12
    assert sources(copy) == before


def garden_with_scenario(source):
    return GARDEN.replace("\n| 层 ", f"\n```yaml scenario{source}```\n\n| 层 ", 1)


def test_a_revision_replaces_the_scenarios_of_only_the_chains_that_list_some(db):
    audit = import_audit(read(garden_with_scenario(DRAWS)))[0]
    import_audit(read(GARDEN))
    assert [row[-1] for row in sources(audit)] == [DRAWS.strip()]
    revised = DRAWS.replace("hand_size: 2", "hand_size: 3")
    import_audit(read(garden_with_scenario(revised)))
    assert [row[-1] for row in sources(audit)] == [revised.strip()]


def test_a_scenario_that_cannot_be_read_is_refused_at_its_line():
    text = garden_with_scenario("\ngiven: [\n")
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert refusal.value.faults[0].line == text.split("\n").index("```yaml scenario") + 1


def test_importing_scenarios_takes_the_right_to_edit_them(client, django_user_model):
    user = django_user_model.objects.create_user("reader", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=IMPORT_PERMISSIONS))
    client.force_login(user)
    for text, status in ((garden_with_scenario(DRAWS), 403), (GARDEN, 302)):
        carried = b64encode(text.encode()).decode()
        reply = client.post(f"{AUDITS}import/", {"carried": carried, "into": "new"})
        assert reply.status_code == status
