"""Wizards: more cards, and more plays."""

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.cards import Ability, Card, Faction
from rules.engines.smashup.effects import (
    Destroy,
    Draw,
    ExtraPlay,
    May,
    OneOf,
    Pick,
    PlayAsExtra,
    ReorderRest,
    Reveal,
    Search,
    ShuffleDeck,
    Steps,
    TakeIntoHand,
)
from rules.engines.smashup.selectors import (
    ChooseAny,
    ChooseOne,
    It,
    Kind,
    Minions,
    Player,
    PowerOf,
    Revealed,
)
from rules.engines.smashup.triggers import Played, YourTurn

ARCHMAGE = Card(
    id="wizard_archmage",
    name=Bilingual("大法师", "Archmage"),
    copies=1,
    power=4,
    text=Bilingual(
        "持续：你的每个回合（包括打出本随从的回合），你可以额外打出1张战术。",
        "Ongoing: in each of your turns, starting with this turn, you may play 1 extra action.",
    ),
    abilities=(Ability(YourTurn(), ExtraPlay(Kind.ACTION)),),
)

CHRONOMAGE = Card(
    id="wizard_chronomage",
    name=Bilingual("时间法师", "Chronomage"),
    copies=2,
    power=3,
    text=Bilingual("本回合你可以额外打出1张战术。", "This turn you may play 1 extra action."),
    abilities=(Ability(Played(), ExtraPlay(Kind.ACTION)),),
)

ENCHANTRESS = Card(
    id="wizard_enchantress",
    name=Bilingual("女巫师", "Enchantress"),
    copies=3,
    power=2,
    text=Bilingual("你抽1张牌。", "You draw 1 card."),
    abilities=(Ability(Played(), Draw(1)),),
)

NEOPHYTE = Card(
    id="wizard_neophyte",
    name=Bilingual("学徒", "Neophyte"),
    copies=4,
    power=2,
    text=Bilingual(
        "展示你牌库顶的1张牌。若是战术，你可以把它加入手牌，或立即作为额外战术打出。"
        "否则它留在牌库顶。",
        "Reveal the top 1 card of your deck. If it is an action, you may either take it into "
        "your hand or play it at once as an extra. Otherwise it stays on top.",
    ),
    abilities=(
        Ability(
            Played(),
            Reveal(
                1,
                Player.YOU,
                then=May(
                    OneOf((TakeIntoHand(Revealed(Kind.ACTION)), PlayAsExtra(Revealed(Kind.ACTION))))
                ),
            ),
        ),
    ),
)

MASS_ENCHANTMENT = Card(
    id="wizard_mass_enchantment",
    name=Bilingual("群体附魔", "Mass Enchantment"),
    copies=1,
    text=Bilingual(
        "展示其他玩家各自牌库顶的1张牌。你可以从中选择一张战术，立即作为额外战术打出。"
        "其余的留在牌库顶。",
        "Each other player reveals the top 1 card of their deck. You may choose one action "
        "among them and play it at once as an extra. The rest stay on top.",
    ),
    abilities=(
        Ability(
            Played(),
            Reveal(1, Player.OTHER, then=May(PlayAsExtra(ChooseOne(Revealed(Kind.ACTION))))),
        ),
    ),
)

MYSTIC_STUDIES = Card(
    id="wizard_mystic_studies",
    name=Bilingual("秘术研习", "Mystic Studies"),
    copies=2,
    text=Bilingual("你抽2张牌。", "You draw 2 cards."),
    abilities=(Ability(Played(), Draw(2)),),
)

PORTAL = Card(
    id="wizard_portal",
    name=Bilingual("传送门", "Portal"),
    copies=1,
    text=Bilingual(
        "展示你牌库顶的5张牌。把其中任意数量的随从加入手牌，其余的按你选的顺序放回牌库顶。",
        "Reveal the top 5 cards of your deck. Take any number of the minions among them into "
        "your hand, and put the rest back on top in an order you choose.",
    ),
    abilities=(
        Ability(
            Played(),
            Reveal(
                5,
                Player.YOU,
                then=Steps((TakeIntoHand(ChooseAny(Revealed(Kind.MINION))), ReorderRest())),
            ),
        ),
    ),
)

SACRIFICE = Card(
    id="wizard_sacrifice",
    name=Bilingual("献祭", "Sacrifice"),
    copies=1,
    text=Bilingual(
        "选择你的一个随从。你抽取数量等于其力量的牌，然后消灭该随从。",
        "Pick one of your minions. You draw as many cards as it has power, and then destroy "
        "that minion.",
    ),
    abilities=(
        Ability(
            Played(),
            Pick(
                Minions(controller=Player.YOU),
                Steps((Draw(PowerOf(It.THAT_MINION)), Destroy(It.THAT_MINION))),
            ),
        ),
    ),
)

SCRY = Card(
    id="wizard_scry",
    name=Bilingual("占卜", "Scry"),
    copies=1,
    text=Bilingual(
        "从你的牌库中找出一张战术，展示后加入手牌，然后洗混你的牌库。",
        "Find one action in your deck, show it, and take it into your hand. Then shuffle "
        "your deck.",
    ),
    abilities=(Ability(Played(), Steps((Search(Kind.ACTION), ShuffleDeck()))),),
)

SUMMON = Card(
    id="wizard_summon",
    name=Bilingual("召唤", "Summon"),
    copies=2,
    text=Bilingual("本回合你可以额外打出1个随从。", "This turn you may play 1 extra minion."),
    abilities=(Ability(Played(), ExtraPlay(Kind.MINION)),),
)

TIME_LOOP = Card(
    id="wizard_time_loop",
    name=Bilingual("时间循环", "Time Loop"),
    copies=1,
    text=Bilingual("本回合你可以额外打出2张战术。", "This turn you may play 2 extra actions."),
    abilities=(Ability(Played(), ExtraPlay(Kind.ACTION, 2)),),
)

WINDS_OF_CHANGE = Card(
    id="wizard_winds_of_change",
    name=Bilingual("变幻之风", "Winds of Change"),
    copies=1,
    text=Bilingual(
        "把你的手牌全部洗入牌库，然后抽5张牌。本回合你可以额外打出1张战术。",
        "Your whole hand is shuffled into your deck, and then you draw 5 cards. This turn "
        "you may play 1 extra action.",
    ),
    abilities=(
        Ability(Played(), Steps((ShuffleDeck(with_hand=True), Draw(5), ExtraPlay(Kind.ACTION)))),
    ),
)

FACTION = Faction(
    "wizards",
    Bilingual("巫师", "Wizards"),
    (
        ARCHMAGE,
        CHRONOMAGE,
        ENCHANTRESS,
        NEOPHYTE,
        MASS_ENCHANTMENT,
        MYSTIC_STUDIES,
        PORTAL,
        SACRIFICE,
        SCRY,
        SUMMON,
        TIME_LOOP,
        WINDS_OF_CHANGE,
    ),
)
