"""The text check on invented cards, model-labelled and kept from whoever tunes the check.

Each case has a text in both languages, an effect that does what it says, and one that does not.
"""

from dataclasses import replace
from typing import Any

from rules.audits.checks.card_text import check_text
from rules.engines.core.wording import Bilingual
from rules.engines.smashup import effects as do
from rules.engines.smashup import triggers as on
from rules.engines.smashup.cards import Ability, Card, PlayOn
from rules.engines.smashup.selectors import (
    Actions,
    ChooseOne,
    ChooseUpTo,
    It,
    Kind,
    Minions,
    Player,
    Players,
    Where,
)

YOU, OTHER, THAT, HERE = Player.YOU, Player.OTHER, Player.THAT, Where.HERE
PLAYED, ARRIVAL = on.Played(), on.MinionPlayed(at=HERE, by=OTHER)


def destroy_one(**filters: Any) -> do.Effect:
    return do.Destroy(ChooseOne(Minions(**filters)))


# Chinese, English, the trigger, the right effect, a wrong effect.
CASES: list[tuple[str, str, on.Trigger, do.Effect, do.Effect]] = [
    ("你可以抽两张牌。", "You may draw two cards.", PLAYED, do.May(do.Draw(2)), do.Draw(2)),
    ("抓三张牌。", "Draw three cards.", PLAYED, do.Draw(3), do.May(do.Draw(3))),
    ("抽取２张卡。", "Draw 2 cards.", PLAYED, do.Draw(2), do.Draw(1)),
    (
        "你可消灭一个力量为3或更少的随从。",
        "You may destroy a minion of power 3 or less.",
        PLAYED,
        do.May(destroy_one(power_at_most=3)),
        do.May(destroy_one(power_below=3)),
    ),
    (
        "消灭一个力量低于4的随从。",
        "Destroy a minion with power less than 4.",
        PLAYED,
        destroy_one(power_below=4),
        destroy_one(power_at_most=4),
    ),
    (
        "摧毁一个力量不超过2的随从。",
        "Destroy a minion with no more than 2 power.",
        PLAYED,
        destroy_one(power_at_most=2),
        destroy_one(power_at_most=3),
    ),
    ("消灭一个随从。", "Destroy a minion.", PLAYED, destroy_one(), destroy_one(controller=OTHER)),
    (
        "消灭一个随从。",
        "Destroy any one minion.",
        PLAYED,
        destroy_one(),
        destroy_one(power_at_most=3),
    ),
    (
        "消灭对手的一个随从。",
        "Destroy an opponent's minion.",
        PLAYED,
        destroy_one(controller=OTHER),
        destroy_one(),
    ),
    (
        "消灭你的一个随从。",
        "Destroy one of your minions.",
        PLAYED,
        destroy_one(controller=YOU),
        destroy_one(),
    ),
    (
        "每位对手随机弃一张牌。",
        "Each opponent discards a random card.",
        PLAYED,
        do.Discard(1, OTHER, at_random=True),
        do.Discard(1, OTHER),
    ),
    (
        "每个其他玩家弃掉两张牌。",
        "Each other player discards two cards.",
        PLAYED,
        do.Discard(2, OTHER),
        do.Discard(2, OTHER, at_random=True),
    ),
    (
        "所有玩家各弃一张手牌。",
        "Every player discards a card.",
        PLAYED,
        do.Discard(1, Player.ANY),
        do.Discard(1, OTHER),
    ),
    (
        "选择另一名玩家，其弃掉一张牌。",
        "Choose another player. They discard a card.",
        PLAYED,
        do.Pick(Players(OTHER), do.Discard(1, THAT)),
        do.Pick(Players(), do.Discard(1, THAT)),
    ),
    (
        "将至多两个你的随从移动到其他基地。",
        "Move up to two of your minions to other bases.",
        PLAYED,
        do.Move(ChooseUpTo(2, Minions(controller=YOU))),
        do.Move(ChooseUpTo(3, Minions(controller=YOU))),
    ),
    (
        "把一个随从移到另一个基地。",
        "Move a minion to another base.",
        PLAYED,
        do.Move(ChooseOne(Minions())),
        do.Move(ChooseOne(Minions(controller=YOU))),
    ),
    (
        "本回合你可以额外打出两个随从。",
        "You may play two extra minions this turn.",
        PLAYED,
        do.ExtraPlay(Kind.MINION, 2),
        do.ExtraPlay(Kind.MINION, 1),
    ),
    (
        "一个随从获得+3力量直到回合结束。",
        "One minion gains +3 power until the end of the turn.",
        PLAYED,
        do.AddPower(ChooseOne(Minions()), 3),
        do.AddPower(ChooseOne(Minions()), 2),
    ),
    (
        "消灭一张已打出到基地或随从上的行动卡。",
        "Destroy an action that has been played on a minion or base.",
        PLAYED,
        do.Destroy(ChooseOne(Actions())),
        do.Destroy(ChooseOne(Actions(YOU))),
    ),
    (
        "打出到基地上。持续：对手在此打出随从后，你抽一张牌，并摧毁这张牌。",
        "Play on a base. Ongoing: After an opponent plays a minion here, "
        "draw a card and destroy this card.",
        ARRIVAL,
        do.Steps((do.Draw(1), do.Destroy(It.THIS))),
        do.Draw(1),
    ),
    (
        "打出到基地上。持续：当别的玩家在这里打出随从后，你获得1点胜利分。",
        "Play on a base. Ongoing: After another player plays a minion here, gain 1 VP.",
        ARRIVAL,
        do.GainPoints(1),
        do.Steps((do.GainPoints(1), do.Destroy(It.THIS))),
    ),
    (
        "打出到基地上。持续：你在这里的随从+1力量。",
        "Play on a base. Ongoing: Your minions here have +1 power.",
        on.Ongoing(),
        do.Bonus(Minions(HERE, YOU), 1),
        do.Bonus(Minions(HERE), 1),
    ),
]


def main() -> None:
    for language in ("zh", "en"):
        quiet = caught = 0
        for zh, en, trigger, right, wrong in CASES:
            card = Card(id="invented", name=Bilingual("", ""), text=Bilingual(zh, en), copies=1)
            if trigger is not PLAYED:
                card = replace(card, play_on=PlayOn.BASE)
            text = getattr(card.text, language)
            false, true = (
                check_text(replace(card, abilities=(Ability(trigger, effect),)), text)
                for effect in (right, wrong)
            )
            quiet += not false
            caught += bool(set(map(repr, true)) - set(map(repr, false)))
            if false or not true:
                print(" ", "false finding:" if false else "missed:", text)
        print(f"{language}, of {len(CASES)}: {caught} wrong found, {quiet} right passed")


if __name__ == "__main__":
    main()
