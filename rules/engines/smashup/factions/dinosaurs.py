"""Dinosaurs: sheer power."""

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.cards import Ability, Card, Faction, PlayOn
from rules.engines.smashup.effects import (
    AddPower,
    Bonus,
    Destroy,
    Immune,
    LowerBreakpoint,
    Pick,
    Prevent,
    Steps,
)
from rules.engines.smashup.selectors import (
    AtEachBase,
    ChooseOne,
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
from rules.engines.smashup.triggers import Ongoing, Played, WouldAffect

KING_REX = Card(
    id="dino_king_rex",
    name=Bilingual("霸王龙", "King Rex"),
    copies=1,
    power=7,
    text=Bilingual("没有能力。", "No ability."),
)

LASER_TRICERATOPS = Card(
    id="dino_laser_triceratops",
    name=Bilingual("激光三角龙", "Laser Triceratops"),
    copies=2,
    power=4,
    text=Bilingual(
        "选择这里一个力量不超过2的随从，消灭它。",
        "Destroy one minion here whose power is at most 2.",
    ),
    abilities=(Ability(Played(), Destroy(ChooseOne(Minions(at=Where.HERE, power_at_most=2)))),),
)

ARMOR_STEGO = Card(
    id="dino_armor_stego",
    name=Bilingual("装甲剑龙", "Armor Stego"),
    copies=3,
    power=3,
    text=Bilingual(
        "持续：轮到其他玩家的回合时，本随从力量+2。",
        "Ongoing: while it is another player's turn, this minion has +2 power.",
    ),
    abilities=(Ability(Ongoing(on_turns_of=Player.OTHER), Bonus(It.THIS, 2)),),
)

WAR_RAPTOR = Card(
    id="dino_war_raptor",
    name=Bilingual("战争迅猛龙", "War Raptor"),
    copies=4,
    power=2,
    text=Bilingual(
        "持续：这里每有一个同名随从（包括自己），本随从力量+1。",
        "Ongoing: this minion has +1 power for each minion here with its name, itself included.",
    ),
    abilities=(
        Ability(Ongoing(), Bonus(It.THIS, Per(1, Count(Minions(at=Where.HERE, same_name=True))))),
    ),
)

AUGMENTATION = Card(
    id="dino_augmentation",
    name=Bilingual("机能强化", "Augmentation"),
    copies=2,
    text=Bilingual("选择一个随从，本回合其力量+4。", "Give one minion +4 power for this turn."),
    abilities=(Ability(Played(), AddPower(ChooseOne(Minions()), 4)),),
)

HOWL = Card(
    id="dino_howl",
    name=Bilingual("咆哮", "Howl"),
    copies=2,
    text=Bilingual(
        "你当前在场的随从本回合各力量+1。",
        "Give all your minions now in play +1 power for this turn.",
    ),
    abilities=(Ability(Played(), AddPower(Minions(controller=Player.YOU), 1)),),
)

NATURAL_SELECTION = Card(
    id="dino_natural_selection",
    name=Bilingual("物竞天择", "Natural Selection"),
    copies=1,
    text=Bilingual(
        "选择你的一个随从，再消灭其所在基地上一个力量小于它的随从。",
        "Pick one of your minions. At its base, destroy one minion whose power is less than "
        "that minion's.",
    ),
    abilities=(
        Ability(
            Played(),
            Pick(
                Minions(controller=Player.YOU),
                Destroy(
                    ChooseOne(Minions(at=Where.THAT_BASE, power_below=PowerOf(It.THAT_MINION)))
                ),
            ),
        ),
    ),
)

RAMPAGE = Card(
    id="dino_rampage",
    name=Bilingual("横冲直撞", "Rampage"),
    copies=1,
    text=Bilingual(
        "选择你的一个随从。本回合其所在基地的临界点降低，降幅等于该随从当前的力量。",
        "Pick one of your minions. For this turn, its base's breakpoint falls by the power "
        "that minion has now.",
    ),
    abilities=(
        Ability(
            Played(),
            Pick(
                Minions(controller=Player.YOU),
                LowerBreakpoint(Where.THAT_BASE, PowerOf(It.THAT_MINION)),
            ),
        ),
    ),
)

SURVIVAL_OF_THE_FITTEST = Card(
    id="dino_survival_of_the_fittest",
    name=Bilingual("适者生存", "Survival of the Fittest"),
    copies=1,
    text=Bilingual(
        "在每个随从力量不全相同的基地，消灭一个力量最低的随从；并列时由你选择。",
        "At each base whose minions are not all equal in power, destroy one of the weakest. "
        "You choose among ties.",
    ),
    abilities=(
        Ability(Played(), Destroy(AtEachBase(ChooseOne(Weakest(Minions(at=Where.THAT_BASE)))))),
    ),
)

TOOTH_AND_CLAW = Card(
    id="dino_tooth_and_claw",
    name=Bilingual("尖牙利爪", "Tooth and Claw"),
    copies=1,
    play_on=PlayOn.MINION,
    text=Bilingual(
        "附着在随从上。持续：其他玩家的牌将要影响该随从时，消灭本卡，该随从不受这次影响。",
        "Attach to a minion. Ongoing: when another player's card is about to affect that "
        "minion, destroy this card, and that minion is spared.",
    ),
    abilities=(
        Ability(WouldAffect(It.HOST, by=Player.OTHER), Steps((Destroy(It.THIS), Prevent()))),
    ),
)

UPGRADE = Card(
    id="dino_upgrade",
    name=Bilingual("武装升级", "Upgrade"),
    copies=1,
    play_on=PlayOn.MINION,
    text=Bilingual(
        "附着在随从上。持续：该随从力量+2。",
        "Attach to a minion. Ongoing: that minion has +2 power.",
    ),
    abilities=(Ability(Ongoing(), Bonus(It.HOST, 2)),),
)

WILDLIFE_PRESERVE = Card(
    id="dino_wildlife_preserve",
    name=Bilingual("野生保护区", "Wildlife Preserve"),
    copies=1,
    play_on=PlayOn.BASE,
    text=Bilingual(
        "附着在基地上。持续：其他玩家的战术影响不到你在这里的随从。",
        "Attach to a base. Ongoing: other players' actions cannot affect your minions here.",
    ),
    abilities=(
        Ability(
            Ongoing(),
            Immune(
                Minions(at=Where.HERE, controller=Player.YOU), by=Player.OTHER, source=Kind.ACTION
            ),
        ),
    ),
)

FACTION = Faction(
    "dinosaurs",
    Bilingual("恐龙", "Dinosaurs"),
    (
        KING_REX,
        LASER_TRICERATOPS,
        ARMOR_STEGO,
        WAR_RAPTOR,
        AUGMENTATION,
        HOWL,
        NATURAL_SELECTION,
        RAMPAGE,
        SURVIVAL_OF_THE_FITTEST,
        TOOTH_AND_CLAW,
        UPGRADE,
        WILDLIFE_PRESERVE,
    ),
)
