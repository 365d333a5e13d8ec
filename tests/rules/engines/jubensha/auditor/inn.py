"""Two small scripts, one in each language, and a short way to audit lines against them."""

from rules.engines.jubensha.auditor import Statement, audit
from rules.engines.jubensha.script import Script

INN = Script.model_validate(
    {
        "meta": {"title": "渡口客栈", "genre": "deduction"},
        "scene": {
            "place": "山下的渡口客栈",
            "setup": "掌柜今早死在账房里。",
            "victim": {"name": "钱满仓", "nicknames": ["掌柜"], "time_window": ["22:00", "22:30"]},
        },
        "roles": [
            {
                "id": "cook",
                "name": "孙巧云",
                "public": "厨娘。",
                "private": "20:00 到 21:30，你在厨房揉面。21:45 你离开客栈。",
                "secret": "你把祖传的翡翠镯子押给了当铺，换钱替弟弟还赌债。",
                "knows": ["21:00 你听见瓷碗摔碎。"],
            },
            {
                "id": "clerk",
                "name": "赵文礼",
                "public": "伙计。",
                "private": "20:00 到 22:00，你在马厩喂马。",
                "secret": "22:10 到 22:25，你在账房用铜烛台打死了掌柜。",
                "cover_story": "你 20:00 到 23:00 都在马厩。",
            },
            {
                "id": "guest",
                "name": "白少棠",
                "public": "住店的客人。",
                "private": "19:00 你到客栈，19:20 离开。22:40 你又到客栈。",
                "secret": "你是来收购药材的。",
                "play": "你的说法是：「我八点就走了。」",
            },
        ],
        "truth": {
            "culprits": ["clerk"],
            "narrative": "掌柜早已立下遗嘱，要把产业捐给育婴堂。",
            "timeline": [
                {"at": "19:00-19:20", "who": "guest", "doing": "来看货，然后走了"},
                {"at": "20:00-21:30", "who": "cook", "doing": "在厨房揉面"},
                {"at": "20:00-22:00", "who": "clerk", "doing": "在马厩喂马"},
                {"at": "21:45", "who": "cook", "doing": "离开客栈"},
                {"at": "22:10-22:25", "who": "clerk", "doing": "在账房行凶"},
            ],
        },
        "clues": [{"id": "c1", "title": "井台", "text": "井沿上挂着半截蓝布腰带。"}],
        "liberty_to_slip": ["白少棠：说起翡翠镯子，你知道得太多。"],
    }
)

MANOR = Script.model_validate(
    {
        "meta": {"title": "Low Tide", "genre": "deduction"},
        "scene": {"place": "Saltmarsh Manor"},
        "roles": [
            {
                "id": "niece",
                "name": "Ada Finch",
                "private": "From 20:00 to 21:00 you were in the library. You left at 21:15.",
                "secret": "You forged the signature on the mortgage and burned the original.",
            },
            {
                "id": "butler",
                "name": "Tom Reed",
                "private": "From 20:00 to 22:30 you were in the pantry, polishing silver.",
                "cover_story": "You were in the garden from 21:00 to 21:30.",
            },
        ],
        "truth": {
            "timeline": [
                {"at": "20:00-21:00", "who": "niece", "doing": "Reads in the library"},
                {"at": "20:00-22:30", "who": "butler", "doing": "Polishes silver in the pantry"},
                {"at": "21:15", "who": "niece", "doing": "Leaves by taxi"},
            ]
        },
        "liberty_to_slip": ["Tom Reed: your story of the decanter keeps changing."],
    }
)


def reports(script, *lines):
    """Each line is "seat: text"."""
    return audit(script, [Statement(*line.split(": ", 1)) for line in lines])


def last(script, rule, *lines):
    """The severities that one rule gives the last line."""
    found = reports(script, *lines)
    return [r.severity for r in found if r.rule == rule and r.index == len(lines) - 1]
