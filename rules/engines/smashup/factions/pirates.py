"""Pirates: they move about, and sink the weak."""

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.cards import Ability, Card, Faction
from rules.engines.smashup.effects import (
    AddPower,
    Destination,
    Destroy,
    Instead,
    May,
    Move,
    NameFaction,
    Pick,
    PlayFromHand,
    Steps,
)
from rules.engines.smashup.selectors import (
    Bases,
    ChooseAny,
    ChooseOne,
    ChooseUpTo,
    It,
    Minions,
    Player,
    Players,
    PowerOf,
    Where,
)
from rules.engines.smashup.triggers import AfterScoring, BeforeScoring, Played, WouldBeDestroyed

KING = Card(
    id="pirate_king",
    name=Bilingual("海盗王", "Pirate King"),
    copies=1,
    power=5,
    text=Bilingual(
        "持续：另一个基地计分前，你可以把本随从移动到那个基地。",
        "Ongoing: before another base scores, you may move this minion to that base.",
    ),
    abilities=(
        Ability(BeforeScoring(Where.ELSEWHERE), May(Move(It.THIS, Destination.SCORING_BASE))),
    ),
)

BUCCANEER = Card(
    id="pirate_buccaneer",
    name=Bilingual("私掠者", "Buccaneer"),
    copies=2,
    power=4,
    text=Bilingual(
        "持续：本随从将要被消灭时，改为把它移动到另一个基地。",
        "Ongoing: when this minion is about to be destroyed, you move it to another base instead.",
    ),
    abilities=(Ability(WouldBeDestroyed(It.THIS), Instead(Move(It.THIS))),),
)

SAUCY_WENCH = Card(
    id="pirate_saucy_wench",
    name=Bilingual("泼辣女海盗", "Saucy Wench"),
    copies=3,
    power=3,
    text=Bilingual(
        "你可以选择这里一个力量不超过2的随从，消灭它。",
        "You may destroy one minion here whose power is at most 2.",
    ),
    abilities=(
        Ability(Played(), May(Destroy(ChooseOne(Minions(at=Where.HERE, power_at_most=2))))),
    ),
)

FIRST_MATE = Card(
    id="pirate_first_mate",
    name=Bilingual("大副", "First Mate"),
    copies=4,
    power=2,
    text=Bilingual(
        "持续：这里计分后，你可以把本随从移动到另一个基地，使它留在场上。",
        "Ongoing: after scoring here, you may move this minion to another base, so that it "
        "stays in play.",
    ),
    abilities=(Ability(AfterScoring(Where.HERE), May(Move(It.THIS))),),
)

BROADSIDE = Card(
    id="pirate_broadside",
    name=Bilingual("侧舷齐射", "Broadside"),
    copies=2,
    text=Bilingual(
        "选择一个有你随从的基地，再指定任意一名玩家。消灭该玩家在那里所有力量不超过2的随从。",
        "Pick one base where you have a minion, then any one player. Destroy all that "
        "player's minions there whose power is at most 2.",
    ),
    abilities=(
        Ability(
            Played(),
            Pick(
                Bases(with_minion_of=Player.YOU),
                Pick(
                    Players(),
                    Destroy(Minions(at=Where.THAT_BASE, controller=Player.THAT, power_at_most=2)),
                ),
            ),
        ),
    ),
)

CANNON = Card(
    id="pirate_cannon",
    name=Bilingual("加农炮", "Cannon"),
    copies=1,
    text=Bilingual(
        "选择至多2个力量不超过2的随从，消灭它们。",
        "Choose up to 2 minions whose power is at most 2, and destroy them.",
    ),
    abilities=(Ability(Played(), Destroy(ChooseUpTo(2, Minions(power_at_most=2)))),),
)

DINGHY = Card(
    id="pirate_dinghy",
    name=Bilingual("小艇", "Dinghy"),
    copies=2,
    text=Bilingual(
        "选择你的至多2个随从，把它们分别移动到别的基地。",
        "Choose up to 2 of your minions, and move each to another base.",
    ),
    abilities=(Ability(Played(), Move(ChooseUpTo(2, Minions(controller=Player.YOU)))),),
)

FULL_SAIL = Card(
    id="pirate_full_sail",
    name=Bilingual("满帆前进", "Full Sail"),
    copies=1,
    text=Bilingual(
        "选择你任意数量的随从，把它们分别移动到别的基地。特殊：基地计分前，"
        "你也可以从手牌打出本卡。",
        "Choose any number of your minions, and move each to another base. Special: you may "
        "also play this card from your hand before a base scores.",
    ),
    abilities=(
        Ability(Played(), Move(ChooseAny(Minions(controller=Player.YOU)))),
        Ability(BeforeScoring(), May(PlayFromHand())),
    ),
)

POWDERKEG = Card(
    id="pirate_powderkeg",
    name=Bilingual("火药桶", "Powderkeg"),
    copies=1,
    text=Bilingual(
        "选择你的一个随从。消灭其所在基地上所有力量不超过它的随从，包括它自己。",
        "Pick one of your minions. At its base, destroy all minions whose power is at most "
        "that minion's, itself included.",
    ),
    abilities=(
        Ability(
            Played(),
            Pick(
                Minions(controller=Player.YOU),
                Destroy(Minions(at=Where.THAT_BASE, power_at_most=PowerOf(It.THAT_MINION))),
            ),
        ),
    ),
)

SEA_DOGS = Card(
    id="pirate_sea_dogs",
    name=Bilingual("老水手", "Sea Dogs"),
    copies=1,
    text=Bilingual(
        "指定一个派系，再选择一个基地。把其他玩家在那里的该派系随从全部移动到另外同一个基地。",
        "Name a faction and pick one base. Other players' minions of that faction there all "
        "move together to one other base.",
    ),
    abilities=(
        Ability(
            Played(),
            Steps(
                (
                    NameFaction(),
                    Pick(
                        Bases(),
                        Move(
                            Minions(
                                at=Where.THAT_BASE, controller=Player.OTHER, of_named_faction=True
                            ),
                            Destination.ONE_OTHER_BASE,
                        ),
                    ),
                )
            ),
        ),
    ),
)

SHANGHAI = Card(
    id="pirate_shanghai",
    name=Bilingual("强拉上船", "Shanghai"),
    copies=1,
    text=Bilingual(
        "选择其他玩家的一个随从，把它移动到另一个基地。",
        "Choose one minion of another player's, and move it to another base.",
    ),
    abilities=(Ability(Played(), Move(ChooseOne(Minions(controller=Player.OTHER)))),),
)

SWASHBUCKLING = Card(
    id="pirate_swashbuckling",
    name=Bilingual("耀武扬威", "Swashbuckling"),
    copies=1,
    text=Bilingual(
        "你当前在场的随从本回合各力量+1。",
        "Give all your minions now in play +1 power for this turn.",
    ),
    abilities=(Ability(Played(), AddPower(Minions(controller=Player.YOU), 1)),),
)

FACTION = Faction(
    "pirates",
    Bilingual("海盗", "Pirates"),
    (
        KING,
        BUCCANEER,
        SAUCY_WENCH,
        FIRST_MATE,
        BROADSIDE,
        CANNON,
        DINGHY,
        FULL_SAIL,
        POWDERKEG,
        SEA_DOGS,
        SHANGHAI,
        SWASHBUCKLING,
    ),
)
