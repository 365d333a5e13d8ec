"""The bases. Each is in the base deck once."""

from collections.abc import Mapping
from typing import Final

from rules.engines.core.wording import Bilingual
from rules.engines.smashup.cards import Ability, Base
from rules.engines.smashup.effects import (
    Bonus,
    Discard,
    Draw,
    Each,
    GainPoints,
    May,
    PutUnderDeck,
    ReturnToHand,
    Steps,
)
from rules.engines.smashup.selectors import (
    ChooseOne,
    Count,
    Minions,
    Per,
    Player,
    PowerOf,
    Where,
    WholeHand,
)
from rules.engines.smashup.triggers import AfterScoring, Destroyed, Ongoing, WhenScoring

_BASES = (
    Base(
        id="base_the_jungle",
        name=Bilingual("丛林绿洲", "Jungle Oasis"),
        breakpoint=12,
        awards=(2, 0, 0),
        text=Bilingual("没有能力。", "No ability."),
    ),
    Base(
        id="base_tar_pits",
        name=Bilingual("焦油坑", "Tar Pits"),
        breakpoint=16,
        awards=(4, 3, 2),
        text=Bilingual(
            "随从在这里被消灭后，放到其拥有者的牌库底。",
            "Once a minion here has been destroyed, it goes under its owner's deck.",
        ),
        abilities=(Ability(Destroyed(Minions(at=Where.HERE)), PutUnderDeck()),),
    ),
    Base(
        id="base_central_brain",
        name=Bilingual("中央大脑", "Central Brain"),
        breakpoint=19,
        awards=(4, 2, 1),
        text=Bilingual("这里的随从各力量+1。", "All minions here have +1 power."),
        abilities=(Ability(Ongoing(), Bonus(Minions(at=Where.HERE), 1)),),
    ),
    Base(
        id="base_the_mothership",
        name=Bilingual("母舰", "The Mothership"),
        breakpoint=20,
        awards=(4, 2, 1),
        text=Bilingual(
            "这里计分后，每位第一名可以把自己在这里一个力量不超过3的随从收回手牌。",
            "After scoring here, each winner may take back into their hand one of their minions "
            "here whose power is at most 3.",
        ),
        abilities=(
            Ability(
                AfterScoring(Where.HERE),
                Each(
                    Player.WINNER,
                    May(
                        ReturnToHand(
                            ChooseOne(
                                Minions(at=Where.HERE, controller=Player.THAT, power_at_most=3)
                            )
                        )
                    ),
                ),
            ),
        ),
    ),
    Base(
        id="base_haunted_house",
        name=Bilingual("埃文斯城公墓", "Evans City Cemetery"),
        breakpoint=20,
        awards=(5, 3, 2),
        text=Bilingual(
            "这里计分后，每位第一名弃掉全部手牌，然后抽5张牌。",
            "After scoring here, each winner discards their whole hand and then draws 5 cards.",
        ),
        abilities=(
            Ability(
                AfterScoring(Where.HERE),
                Each(
                    Player.WINNER, Steps((Discard(WholeHand(), Player.THAT), Draw(5, Player.THAT)))
                ),
            ),
        ),
    ),
    Base(
        id="base_great_library",
        name=Bilingual("大图书馆", "Great Library"),
        breakpoint=22,
        awards=(4, 2, 1),
        text=Bilingual(
            "这里计分后，每位在这里有随从的玩家可以抽1张牌。",
            "After scoring here, each player who has a minion here may draw 1 card.",
        ),
        abilities=(
            Ability(
                AfterScoring(Where.HERE), Each(Player.WITH_MINION_HERE, May(Draw(1, Player.THAT)))
            ),
        ),
    ),
    Base(
        id="base_cave_of_shinies",
        name=Bilingual("闪光洞穴", "Cave of Shinies"),
        breakpoint=23,
        awards=(4, 2, 1),
        text=Bilingual(
            "随从在这里被消灭后，其拥有者得1分。",
            "Once a minion here has been destroyed, its owner gains 1 VP.",
        ),
        abilities=(Ability(Destroyed(Minions(at=Where.HERE)), GainPoints(1, Player.OWNER)),),
    ),
    Base(
        id="base_rhodes_plaza",
        name=Bilingual("罗德百货商场", "Rhodes Plaza Mall"),
        breakpoint=24,
        awards=(0, 0, 0),
        text=Bilingual(
            "这里计分时，每位玩家在这里每有一个随从就得1分。",
            "On scoring here, each player gains 1 VP for each minion they have here.",
        ),
        abilities=(
            Ability(
                WhenScoring(Where.HERE),
                Each(
                    Player.ANY,
                    GainPoints(
                        Per(1, Count(Minions(at=Where.HERE, controller=Player.THAT))), Player.THAT
                    ),
                ),
            ),
        ),
    ),
    Base(
        id="base_the_factory",
        name=Bilingual("436-1337工厂", "Factory 436-1337"),
        breakpoint=25,
        awards=(2, 2, 1),
        text=Bilingual(
            "这里计分时，每位第一名在这里的力量每满5点就得1分。",
            "On scoring here, each winner gains 1 VP for every full 5 power they have here.",
        ),
        abilities=(
            Ability(
                WhenScoring(Where.HERE),
                Each(
                    Player.WINNER,
                    GainPoints(
                        Per(1, PowerOf(Minions(at=Where.HERE, controller=Player.THAT)), every=5),
                        Player.THAT,
                    ),
                ),
            ),
        ),
    ),
)

BASES: Final[Mapping[str, Base]] = {base.id: base for base in _BASES}
