"""Tricksters: traps on bases, and cards knocked out of hands."""

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.cards import Ability, Card, Faction, PlayOn, Reading
from rules.engines.smashup.effects import (
    Cancel,
    Destroy,
    Discard,
    Draw,
    ExtraPlay,
    Forbid,
    If,
    May,
    NameFaction,
    Pick,
    Steps,
    Unplayable,
)
from rules.engines.smashup.selectors import (
    Actions,
    ChooseOne,
    Count,
    It,
    Kind,
    Minions,
    Player,
    Players,
    PowerOf,
    Where,
)
from rules.engines.smashup.triggers import (
    Affected,
    Destroyed,
    MinionPlayed,
    Ongoing,
    Played,
    WouldAffect,
    YourTurn,
)

LEPRECHAUN = Card(
    id="trickster_leprechaun",
    name=Bilingual("矮妖", "Leprechaun"),
    copies=1,
    power=5,
    text=Bilingual(
        "持续：其他玩家每在这里打出随从，先结算该随从的能力；之后若其力量小于本随从，"
        "则消灭该随从。",
        "Ongoing: when another player plays a minion here, its ability resolves first. Then, "
        "if its power is less than this minion's, destroy that minion.",
    ),
    abilities=(
        Ability(
            MinionPlayed(at=Where.HERE, by=Player.OTHER),
            If(
                It.THAT_MINION,
                is_among=Minions(power_below=PowerOf(It.THIS)),
                then=Destroy(It.THAT_MINION),
            ),
        ),
    ),
)

BROWNIE = Card(
    id="trickster_brownie",
    name=Bilingual("棕仙", "Brownie"),
    copies=2,
    power=4,
    text=Bilingual(
        "持续：本随从每受到其他玩家所打出的牌影响，该玩家就随机弃掉2张手牌。",
        "Ongoing: each time this minion is affected by a card that another player played, "
        "that player discards 2 cards at random.",
    ),
    abilities=(
        Ability(Affected(It.THIS, by=Player.OTHER), Discard(2, Player.THAT, at_random=True)),
    ),
)

GNOME = Card(
    id="trickster_gnome",
    name=Bilingual("侏儒", "Gnome"),
    copies=3,
    power=3,
    text=Bilingual(
        "你可以选择这里的一个随从并消灭它，其力量须小于你在这里的随从数量。",
        "You may destroy one minion here whose power is less than your count of minions here.",
    ),
    abilities=(
        Ability(
            Played(),
            May(
                Destroy(
                    ChooseOne(
                        Minions(
                            at=Where.HERE,
                            power_below=Count(Minions(at=Where.HERE, controller=Player.YOU)),
                        )
                    )
                )
            ),
        ),
    ),
)

GREMLIN = Card(
    id="trickster_gremlin",
    name=Bilingual("小妖精", "Gremlin"),
    copies=4,
    power=2,
    text=Bilingual(
        "持续：本随从被消灭后，你抽1张牌，然后其他玩家各随机弃掉1张手牌。",
        "Ongoing: once this minion has been destroyed, you draw 1 card, and then each other "
        "player discards 1 card at random.",
    ),
    abilities=(
        Ability(Destroyed(It.THIS), Steps((Draw(1), Discard(1, Player.OTHER, at_random=True)))),
    ),
)

BLOCK_THE_PATH = Card(
    id="trickster_block_the_path",
    name=Bilingual("此路不通", "Block the Path"),
    copies=1,
    play_on=PlayOn.BASE,
    text=Bilingual(
        "附着在基地上。指定一个派系。持续：任何玩家都不能在这里打出该派系的随从。",
        "Attach to a base. Name a faction. Ongoing: no player can play that faction's "
        "minions here.",
    ),
    abilities=(
        Ability(Played(), NameFaction()),
        Ability(Ongoing(), Unplayable(Where.HERE, of_named_faction=True)),
    ),
    readings=(
        Reading(
            "blockThePathBinds",
            "opponents",
            Bilingual(
                "附着在基地上。指定一个派系。持续：其他玩家不能在这里打出该派系的随从。",
                "Attach to a base. Name a faction. Ongoing: other players cannot play that "
                "faction's minions here.",
            ),
            (
                Ability(Played(), NameFaction()),
                Ability(Ongoing(), Unplayable(Where.HERE, of_named_faction=True, by=Player.OTHER)),
            ),
        ),
    ),
)

DISENCHANT = Card(
    id="trickster_disenchant",
    name=Bilingual("破除魔法", "Disenchant"),
    copies=2,
    text=Bilingual(
        "选择一张附着在基地或随从上的战术，消灭它。",
        "Destroy one action that is attached to a base or a minion.",
    ),
    abilities=(Ability(Played(), Destroy(ChooseOne(Actions()))),),
)

ENSHROUDING_MIST = Card(
    id="trickster_enshrouding_mist",
    name=Bilingual("迷雾笼罩", "Enshrouding Mist"),
    copies=2,
    play_on=PlayOn.BASE,
    text=Bilingual(
        "附着在基地上。持续：你的每个回合（包括打出本卡的回合），你可以在这里额外打出1个随从。",
        "Attach to a base. Ongoing: in each of your turns, starting with this turn, you may "
        "play 1 extra minion here.",
    ),
    abilities=(Ability(YourTurn(), ExtraPlay(Kind.MINION, at=Where.HERE)),),
)

FLAME_TRAP = Card(
    id="trickster_flame_trap",
    name=Bilingual("火焰陷阱", "Flame Trap"),
    copies=1,
    play_on=PlayOn.BASE,
    text=Bilingual(
        "附着在基地上。持续：其他玩家在这里打出随从时，先结算该随从的能力；之后消灭该随从，"
        "再消灭本卡。",
        "Attach to a base. Ongoing: when another player plays a minion here, its ability "
        "resolves first. Then destroy that minion, and destroy this card.",
    ),
    abilities=(
        Ability(
            MinionPlayed(at=Where.HERE, by=Player.OTHER),
            Steps((Destroy(It.THAT_MINION), Destroy(It.THIS))),
        ),
    ),
)

HIDEOUT = Card(
    id="trickster_hideout",
    name=Bilingual("藏身处", "Hideout"),
    copies=1,
    play_on=PlayOn.BASE,
    text=Bilingual(
        "附着在基地上。持续：其他玩家的战术将要影响你在这里的随从时，消灭本卡，该战术随之无效。",
        "Attach to a base. Ongoing: when another player's action is about to affect a minion "
        "of yours here, destroy this card and cancel that action.",
    ),
    abilities=(
        Ability(
            WouldAffect(
                Minions(at=Where.HERE, controller=Player.YOU), by=Player.OTHER, source=Kind.ACTION
            ),
            Steps((Destroy(It.THIS), Cancel())),
        ),
    ),
)

MARK_OF_SLEEP = Card(
    id="trickster_mark_of_sleep",
    name=Bilingual("沉睡印记", "Mark of Sleep"),
    copies=1,
    text=Bilingual(
        "指定任意一名玩家。到该玩家的下个回合，其整个回合都不能打出战术。",
        "Pick any one player. For the whole of their next turn, that player cannot play actions.",
    ),
    abilities=(Ability(Played(), Pick(Players(), Forbid(Kind.ACTION, Player.THAT))),),
)

PAY_THE_PIPER = Card(
    id="trickster_pay_the_piper",
    name=Bilingual("留下买路钱", "Pay the Piper"),
    copies=1,
    play_on=PlayOn.BASE,
    text=Bilingual(
        "附着在基地上。持续：其他玩家每在这里打出随从后，该玩家自选1张手牌弃掉。",
        "Attach to a base. Ongoing: each time another player has played a minion here, that "
        "player discards 1 card of their choice.",
    ),
    abilities=(Ability(MinionPlayed(at=Where.HERE, by=Player.OTHER), Discard(1, Player.THAT)),),
    readings=(
        Reading(
            "payThePiperDiscard",
            "random",
            Bilingual(
                "附着在基地上。持续：其他玩家每在这里打出随从后，该玩家随机弃掉1张手牌。",
                "Attach to a base. Ongoing: each time another player has played a minion "
                "here, that player discards 1 card at random.",
            ),
            (
                Ability(
                    MinionPlayed(at=Where.HERE, by=Player.OTHER),
                    Discard(1, Player.THAT, at_random=True),
                ),
            ),
        ),
    ),
)

TAKE_THE_SHINIES = Card(
    id="trickster_take_the_shinies",
    name=Bilingual("顺手牵羊", "Take the Shinies"),
    copies=1,
    text=Bilingual(
        "其他玩家各随机弃掉2张手牌。", "All other players discard 2 cards each, picked at random."
    ),
    abilities=(Ability(Played(), Discard(2, Player.OTHER, at_random=True)),),
)

FACTION = Faction(
    "tricksters",
    Bilingual("捣蛋鬼", "Tricksters"),
    (
        LEPRECHAUN,
        BROWNIE,
        GNOME,
        GREMLIN,
        BLOCK_THE_PATH,
        DISENCHANT,
        ENSHROUDING_MIST,
        FLAME_TRAP,
        HIDEOUT,
        MARK_OF_SLEEP,
        PAY_THE_PIPER,
        TAKE_THE_SHINIES,
    ),
)
