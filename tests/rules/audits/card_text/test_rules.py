"""Each rule, on invented cards: the texts that agree with an effect, and an effect that is off."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.audits.checks.card_text import check_text
from rules.audits.checks.card_text.done import STEPS
from rules.audits.checks.card_text.findings import DIMENSIONS
from rules.audits.checks.card_text.passage import MAX_TERMS, MAX_TEXT
from rules.common.translation import word
from rules.engines.core.wording import Bilingual, Refused
from rules.engines.smashup import effects as e
from rules.engines.smashup import triggers as t
from rules.engines.smashup.cards import Ability, Card, PlayOn
from rules.engines.smashup.factions import CARDS
from rules.engines.smashup.selectors import (
    ChooseAny,
    ChooseOne,
    ChooseUpTo,
    Count,
    It,
    Kind,
    Minions,
    Per,
    Player,
    PowerOf,
    Weakest,
    Where,
)

HERE, YOU, OTHER = Where.HERE, Player.YOU, Player.OTHER
TEXT, EFFECT, DIFFERS = "text-only", "effect-only", "differs"


def card(do, on=None):
    name, abilities = Bilingual("稻草人", "Scarecrow"), (Ability(on or t.Played(), do),)
    return Card(id="invented", name=name, text=name, copies=1, power=3, abilities=abilities)


def bounce(**limits):
    return card(e.ReturnToHand(ChooseOne(Minions(**limits))))


def found(invented, text):
    return [(finding.rule, finding.direction) for finding in check_text(invented, text)]


def on_play(**trigger):
    return card(e.Draw(1), t.MinionPlayed(**trigger))


# The rule, a card with the feature and its texts, and the same without.
FEATURES = [
    (
        "may",
        card(e.May(e.Draw(2))),
        "You may draw two cards.|You can draw 2.|If you wish, draw 2 cards.|你可以抽两张牌。"
        "|可摸２张|Draw two cards (optional).",
        card(e.Draw(2)),
        "Draw two cards.|You must draw 2 cards if you can.|抽两张牌。|你必須抽兩張牌",
    ),
    (
        "may",
        card(e.Steps((e.Draw(1), e.May(e.Move(ChooseOne(Minions())))))),
        "Draw a card. You may choose a minion. Move it.|抽一张牌，然后你可以移动一个随从。",
        card(e.Steps((e.Draw(1), e.Move(ChooseOne(Minions()))))),
        "Draw a card and move a minion (it may be your own).|抽一张。移动一个随从（可以是自己的）",
    ),
    (
        "random",
        card(e.Discard(3, at_random=True)),
        "Discard three random cards.|Discard 3 cards, chosen at random.|随机选择三张手牌并弃掉",
        card(e.Discard(3)),
        "Discard three cards of your choice.|Discard 3 cards (not at random).|自选三张手牌弃掉",
    ),
    (
        "self-destroy",
        card(e.Steps((e.Draw(1), e.Destroy(It.THIS)))),
        "Draw a card and destroy this card.|Draw one card. Scarecrow is destroyed."
        "|Draw a card, then this self-destructs.|抽一张牌，将本随从消灭。|抽一张牌，然后摧毁稻草人",
        card(e.Draw(1)),
        "Draw a card.|抽一张牌。",
    ),
    (
        "other-player",
        bounce(controller=OTHER),
        "Return an opponent's minion to its owner's hand.|将一个敌方随从返回其拥有者手牌"
        "|Return a minion you don't control to its owner's hand.|把别的玩家的一个随从收回手牌",
        bounce(),
        "Return a minion (yours or an opponent's) to hand.|把一个随从收回手牌，不论敌我。",
    ),
    (
        "other-player",
        on_play(by=OTHER),
        "Whenever someone else plays a minion, draw a card.|每当对手打出随从，你抽一张牌。",
        on_play(),
        "After any player plays a minion draw a card.|任何玩家打出随从后你抽一张牌",
    ),
    (
        "own-side",
        bounce(controller=YOU),
        "Return a minion you control to your hand.|把你的一个随从收回手牌|将一名己方随从收回手牌",
        bounce(),
        "You return a minion to its owner's hand.|你把一个随从收回手牌",
    ),
    (
        "own-side",
        on_play(by=YOU),
        "After you play a minion, draw a card.|你打出随从后，抽一张牌。",
        on_play(),
        "After a minion is played, you draw a card.|有随从被打出后，你抽一张牌。",
    ),
    (
        "place",
        bounce(at=HERE),
        "Return a minion on this base to hand.|把此处的一个随从收回手牌",
        bounce(),
        "Return a minion to hand.|把一个随从收回手牌",
    ),
    (
        "comparison",
        bounce(power_at_most=4),
        "Return a minion of power 4 or less to hand.|把一个力量不大于四的随从收回手牌",
        bounce(),
        "Return a minion to hand.|把一个随从收回手牌",
    ),
    (
        "restriction",
        card(e.Move(ChooseOne(Weakest(Minions())))),
        "Move a minion with the lowest power.|移动一个力量最低的随从",
        card(e.Move(ChooseOne(Minions()))),
        "Move a minion.|移动一个随从",
    ),
    (
        "card-kind",
        card(e.Immune(It.THIS, source=Kind.ACTION), t.Ongoing()),
        "This minion can't be affected by actions.|本随从不受战术影响",
        card(e.Immune(It.THIS), t.Ongoing()),
        "This minion is unaffected by cards.|本随从不会被任何牌影响",
    ),
    (
        "step",
        card(e.Steps((e.Draw(1), e.GainPoints(2)))),
        "Draw a card and gain 2 VP.|抽一张牌并获得两分",
        card(e.Draw(1)),
        "Draw a card.|抽一张牌",
    ),
    (
        "trigger",
        card(e.Draw(1), t.Destroyed(It.THIS)),
        "Draw a card when this minion is destroyed.|本随从被消灭后抽一张牌",
        card(e.Draw(1)),
        "Draw a card.|抽一张牌",
    ),
    (
        "timing",
        card(e.AddPower(It.THIS, 2)),
        "This minion gains two power until the end of the turn.|本回合本随从力量＋２",
        card(e.Bonus(It.THIS, 2), t.Ongoing()),
        "This minion has +2 power.|本随从的力量增加二点",
    ),
]

# The rule, a card and its texts, and cards that say something else about the same thing.
CLASHES = [
    (
        "number",
        card(e.Draw(12)),
        "Draw twelve cards.|DRAW 12 CARDS|抽十二张牌|抽 １２ 张牌|**抽12张**",
        [card(e.Draw(2)), card(e.Draw(Count(Minions())))],
    ),
    (
        "number",
        card(e.Steps((e.Discard(1), e.Draw(2)))),
        "Discard a card to draw two cards.|把一张手牌弃掉，然后抽两张。",
        [card(e.Steps((e.Discard(2), e.Draw(2)))), card(e.Steps((e.Discard(1), e.Draw(1))))],
    ),
    (
        "number",
        card(e.Move(ChooseUpTo(3, Minions()))),
        "Move up to three minions.|最多移动三个随从|移动至多3名随从",
        [
            card(e.Move(target))
            for target in (ChooseUpTo(2, Minions()), ChooseOne(Minions()), ChooseAny(Minions()))
        ],
    ),
    (
        "number",
        card(e.Move(Minions())),
        "Move all minions.|移动所有随从",
        [card(e.Move(ChooseOne(Minions())))],
    ),
    (
        "number",
        card(e.GainPoints(Per(2, Count(Minions()), every=3))),
        "Gain 2 VP for every three minions.|每有3个随从就得2分",
        [card(e.GainPoints(Per(2, Count(Minions())))), card(e.GainPoints(2))],
    ),
    (
        "comparison",
        bounce(power_below=PowerOf(It.THIS)),
        "Return a minion weaker than this one to hand.|把一个力量比本随从更低的随从收回手牌"
        "|Choose a minion. If this minion's power is greater than its power, return it to hand.",
        [bounce(power_at_most=PowerOf(It.THIS))],
    ),
    (
        "comparison",
        bounce(power_at_most=PowerOf(It.THIS)),
        "Return a minion no stronger than this to hand.|把一个力量不比本随从高的随从收回手牌"
        "|Return a minion with power less than or equal to this minion's to hand.",
        [bounce(power_below=PowerOf(It.THIS))],
    ),
    (
        "comparison",
        bounce(power_at_most=4),
        "Return a minion with power ≤ 4 to hand.|把一个力量4以下的随从收回手牌",
        [bounce(power_below=4)],
    ),
    (
        "subject",
        card(e.Draw(1, Player.THAT), t.MinionPlayed()),
        "When a player plays a minion, that player draws a card.|有人打出随从后，该玩家抽一张牌",
        [on_play()],
    ),
    (
        "timing",
        card(e.Draw(1), t.BeforeScoring()),
        "Before a base scores, draw a card.|基地计分前，抽一张牌",
        [card(e.Draw(1), t.AfterScoring())],
    ),
    (
        "timing",
        card(e.Steps((e.Draw(1), e.Discard(1)))),
        "Draw a card, then discard a card.|抽一张牌，然后弃一张牌",
        [card(e.Steps((e.Discard(1), e.Draw(1))))],
    ),
]


@pytest.mark.parametrize(("rule", "having", "stated", "lacking", "silent"), FEATURES)
def test_a_feature_is_compared_both_ways(rule, having, stated, lacking, silent):
    for text in stated.split("|"):
        assert (text, found(having, text), found(lacking, text)) == (text, [], [(rule, TEXT)])
    for text in silent.split("|"):
        assert (text, found(lacking, text), found(having, text)) == (text, [], [(rule, EFFECT)])


@pytest.mark.parametrize(("rule", "right", "texts", "wrongs"), CLASHES)
def test_a_clash_is_reported_once(rule, right, texts, wrongs):
    for text in texts.split("|"):
        assert (text, found(right, text)) == (text, [])
        assert (text, [found(w, text) for w in wrongs]) == (text, [[(rule, DIFFERS)]] * len(wrongs))


@pytest.mark.parametrize("text", ["You may play an extra minion.", "你可以额外打出一个随从。"])
def test_an_allowance_needs_no_prompt(text):
    assert found(card(e.ExtraPlay(Kind.MINION)), text) == []


@pytest.mark.parametrize("text", ["No player may play minions here.", "随从不可以被打出到这里。"])
def test_a_may_that_is_denied_is_no_offer(text):
    assert found(card(e.Unplayable(HERE), t.Ongoing()), text) == []


def test_up_to_reaches_its_number_past_a_possessive():
    assert found(card(e.Move(ChooseUpTo(3, Minions(controller=YOU)))), "移动至多你的三个随从") == []


def test_less_than_three_is_two_or_less():
    assert found(bounce(power_at_most=2), "Return a minion with power under 3 to hand.") == []


def test_a_may_covers_only_the_steps_that_follow_it():
    both = card(e.May(e.Steps((e.Draw(1), e.Discard(1)))))
    assert found(both, "You may draw a card. If you do, discard a card.") == []
    assert found(both, "Draw a card, and you may discard a card.") == [("may", EFFECT)]


def test_where_a_card_is_played_may_go_unsaid_but_not_be_wrong():
    trap = replace(on_play(), power=None, play_on=PlayOn.MINION)
    assert found(trap, "After a minion is played, draw a card.") == []
    text = "Play on a base. After a minion is played, draw a card."
    assert found(trap, text) == [("attachment", TEXT)]


def test_a_finding_has_its_dimension_and_a_message_with_both_sides():
    [finding] = check_text(card(e.Draw(3)), "Draw two cards.")
    assert finding.dimension == "D1"
    assert "“2”" in word(finding.message) and "“3”" in word(finding.message)


def test_every_rule_is_proved_here():
    assert {case[0] for case in (*FEATURES, *CLASHES)} | {"attachment"} == set(DIMENSIONS)


def test_the_check_knows_every_verb_of_the_engine():
    joins = {e.Steps, e.May, e.OneOf, e.If, e.Pick, e.Each, e.Instead}
    verbs = {verb for verb in e.Effect.__subclasses__() if verb.__module__ == e.__name__}
    assert verbs - joins == set(STEPS)


@pytest.mark.parametrize("text", ["嗯" * (MAX_TEXT + 1), "抽" * (MAX_TERMS + 1)], ids=len)
def test_too_long_a_text_is_refused(text):
    with pytest.raises(Refused):
        check_text(card(e.Draw(1)), text)


WORDS = sorted({part for c in CARDS.values() for part in (*c.text.en.split(), *c.text.zh)})


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(list(CARDS.values())), st.lists(st.sampled_from(WORDS), max_size=30))
@pytest.mark.slow
def test_any_jumble_of_words_gives_findings_that_can_be_worded(printed, words):
    assert all(word(finding.message) for finding in check_text(printed, " ".join(words)))


@pytest.mark.parametrize(("rough", "count"), [("两三", 3), ("两三", 2), ("一两", 2), ("十几", 10)])
def test_a_rough_count_agrees_with_no_exact_number(rough, count):
    [finding] = check_text(card(e.Draw(count)), f"抽{rough}张牌。")
    assert (finding.rule, finding.direction) == ("number", TEXT)
    assert rough in word(finding.message)
