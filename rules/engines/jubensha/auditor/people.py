"""Find the people whom a text names, under any name that the table might use."""

import re
from collections.abc import Iterator

from rules.engines.jubensha.script import Script, Victim
from rules.text.normalising import plain
from rules.text.words import CHINESE

_TITLES = ("mr", "mrs", "ms", "miss", "dr", "the", "sir", "lady", "lord", "old", "captain")


def victims(script: Script) -> dict[str, Victim]:
    """By an id that no role can have."""
    dead = (script.scene.victim, *(case.victim for case in script.cases))
    return {f" victim {number}": victim for number, victim in enumerate(dead) if victim != Victim()}


class People:
    """A person is a seat, a victim, or the name of someone else in the script's relations."""

    def __init__(self, script: Script) -> None:
        names = {role.id: (role.name, *role.nicknames) for role in script.roles}
        dead = victims(script)
        names |= {who: (victim.name, *victim.nicknames) for who, victim in dead.items()}
        given = {plain(name): who for who, own in names.items() for name in own}
        # Among several victims, "the dead one" is nobody in particular.
        given.setdefault("死者", next(iter(dead)) if len(dead) == 1 else "死者")
        for tie in script.scene.relations:
            for name in map(plain, (tie.source, tie.target)):
                given.setdefault(name, name)
        given.pop("", None)
        guessed: dict[str, str] = {}
        for name, who in given.items():
            for short in _short_forms(name):
                guessed[short] = who if guessed.get(short, who) == who else ""
        self._who = {short: who for short, who in guessed.items() if who} | given
        longest_first = sorted(self._who, key=len, reverse=True)
        self.pattern = re.compile(
            f"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])"
        )

    def who(self, name: str) -> str:
        return self._who[name]

    def named_in(self, text: str) -> list[str]:
        return [self._who[name] for name in self.pattern.findall(plain(text))]

    def without_names(self, text: str) -> str:
        return self.pattern.sub(" ", plain(text))


def _short_forms(name: str) -> Iterator[str]:
    if CHINESE.fullmatch(name) and 2 <= len(name) <= 3 and name[0] not in "老小阿大":
        yield from (f"老{name[0]}", f"小{name[0]}")
        yield from (name[0] + title for title in ("先生", "小姐", "老师", "师傅", "叔", "姐", "哥"))
        if len(name) == 3 and name[1:] not in ("老师", "先生", "小姐", "师傅", "医生"):
            yield name[1:]
    elif " " in name:
        yield from (
            word for word in name.split() if len(word) > 2 and word.strip(".") not in _TITLES
        )
