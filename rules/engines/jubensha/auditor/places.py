"""Find places by the grammar around them. The script's own text teaches their names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rules.engines.jubensha.script import Script
from rules.text.normalising import plain
from rules.text.words import PARTICLES, STOP_WORDS

_KINDS = "房室间厅堂楼场院窖店馆廊台园库屋舱站桥街巷亭阁"
_KINDS += "庙寺塔所厂铺仓池岸港村山林车船吧厨门厩棚坊苑殿宫洞庄斋轩厢寓"
_NOT_IN_A_NAME = PARTICLES + "到去回进离往待坐站有说看听见个些每趟里来出等找"
_NAME = (
    rf"(?:(?![{_NOT_IN_A_NAME}])[\u3400-\u9fff0-9]){{0,4}}?"
    rf"(?:[码埠船]头|甲板|公司|学校|宿舍|厕所|[楼山][上下]|[门路巷梯]口|[河湖海]边|[船车]尾|[{_KINDS}])"
    rf"(?:[房室间厅场院廊台库舱楼梯口]){{0,2}}"
)
_LEAD = "(?<![现实正存])在|离开|[到去回进入出从往]|来(?=[过了])"
_CHINESE = re.compile(
    rf"(?:{_LEAD})[了过的到]?(?:一?趟)?(?:自己的?|[我你他她]的)?(?P<name>{_NAME}|家(?![人伙里]人?))"
    r"|(?P<stairs>[上下])了?楼(?!梯)|(?<=上)了?(?P<floor>[一二三四五六七八九十0-9]+楼)"
)
# A noted claim may name anywhere at all: "21:30 我在天井".
_CHINESE_ALONE = re.compile(rf"^\W*我?\s*在(?P<name>(?:(?![{_NOT_IN_A_NAME}])\w){{2,3}})里?\W*$")
_ROOMS = (
    "[a-z]*(?:room|house|yard|way|shop)|hall|kitchen|library|study|office|cellar|attic|garden|bar"
    "|pub|lobby|lounge|corridor|deck|cabin|bridge|station|park|car|garage|shed|barn|porch|terrace"
    "|balcony|roof|stairs|landing|basement|pantry|lab|laboratory|studio|gallery|church|chapel|gate"
    "|school|hotel|hospital|building|flat|street|pier|dock|beach|stage|floor|conservatory|saloon"
    "|store|restaurant|cafe|pharmacy|ward|tower|stables?|foyer|parlou?r|galley|pool|gym|theatre"
)
_ENGLISH = re.compile(
    r"\b(?:in|at|to|into|inside|on|from|of|left|leaves?|leaving|enter(?:ed|s)?|reach(?:ed|es)?"
    rf"|visit(?:ed|s)?|near)\ (?:(?:the|my|your|his|her|their|a)\ )?"
    rf"(?P<name>(?:(?!(?:{'|'.join(sorted(STOP_WORDS - {'back'}))})\b)[a-z]+\ )?(?:{_ROOMS}))\b"
    r"|\b(?P<bare>upstairs|downstairs|backstage|(?<!care\ )(?<!\ba\ )home)\b"
)
_ENGLISH_ALONE = re.compile(
    r"^\W*(?:at\W*)?i was (?:in|at|on) the "
    r"(?!phone|middle|dark\b|way|wrong|right|end)(?P<name>[a-z]+(?: [a-z]+)?)\W*$"
)
_SETTING = re.compile(
    rf"在((?:(?![{_NOT_IN_A_NAME}])[\u3400-\u9fff]){{2}})"
    r"|\bin the (?!dark\b|end|middle|morning|evening|night)([a-z]+)"
)
# Somewhere in the venue, for a visit whose place the script does not name.
HERE = "\N{HOUSE}"
_HOME = frozenset({"家", "home"})
_INNER = re.compile(
    "楼上|[二三四五六七八九2-9]楼|[房室厅窖]$|upstairs|room|floor|study|attic|office"
)
_BUILDINGS = frozenset({"医院", "酒店", "饭店", "旅馆", "饭馆", "学校", "剧院", "大楼", "工厂"})
_STOREY = re.compile("[一二三四五六七八九十0-9]+楼|楼[上下]|upstairs|downstairs|[a-z]+ floor")
# A part of a building or vessel that has rooms in it.
_AREA = re.compile(
    "[顶底上下中一二三四五六七八九十0-9]层|[顶底一二三四五六七八九十0-9]楼|[船车][头尾底]"
    "|(?:ground|first|second|third|top) floor|(?:north|south|east|west) wing"
)
_CLAUSE_END = re.compile(r"[,.;:!?。\n]")
_AND = re.compile("[和与、]|,? and (?:the )?")
_IS_IN = re.compile("[都就也]?(?:在|位于)| (?:is|are) (?:in|on|at) the ")
_UPSTAIRS = frozenset({"楼上", "upstairs"})
_WAY_IN = re.compile("楼下|一楼|[大正前]门|门口|downstairs|lobby|front|building|gate|ground floor")


@dataclass(frozen=True, slots=True)
class _Spot:
    name: str
    start: int


class Places:
    def __init__(self, script: Script, texts: Iterable[str], doings: Iterable[str]) -> None:
        """`doings` are the true timeline's entries, whose wording is enough to mark a place."""
        self._venue = plain(script.scene.place)
        texts = [plain(text) for text in texts]
        piles = {plain(clue.place) for clue in script.clues} - {""}
        declared = [(plain(rule.name), plain(rule.within)) for rule in script.places]
        found = {spot.name for text in texts for spot in _by_grammar(text)}
        found |= {area for text in texts for area in _AREA.findall(text)}
        found |= {name for pair in declared for name in pair}
        # A pile may be named for a thing, such as the body.
        found |= {pile for pile in piles if re.fullmatch(f"{_NAME}|.*(?:{_ROOMS})", pile)}
        for doing in map(plain, doings):
            if (setting := _SETTING.search(doing)) and not _by_grammar(doing):
                found.add(setting[1] or setting[2])
        names = sorted((name for name in found if len(name) > 1), key=lambda n: (-len(n), n))
        listed = "|".join(map(re.escape, names)) or "(?!)"
        self._known = re.compile(f"(?<![a-z])(?:{listed})(?![a-z])")
        self._whole_text = "\n".join((*texts, *piles, *names))
        self._inside: dict[str, set[str]] = defaultdict(set)
        told = (pair for text in texts for pair in self._layout(text))
        for inner, outer in (*declared, *told, *self._filed(script, piles)):
            # 底层船尾 is in both.
            for name in (outer, *_AREA.findall(outer)) if inner and outer else ():
                self._inside[name].add(inner)
        # Cached for this script alone.
        self._extent = lru_cache(maxsize=512)(self._all_inside)
        self._is_named = lru_cache(maxsize=512)(self._occurs)

    def _layout(self, text: str) -> Iterator[tuple[str, str]]:
        """Each (inner, outer) in the likes of 票房和机舱在底层船尾 and 船头的三号舱."""
        for clause in map(str.strip, _CLAUSE_END.split(text)):
            for area, room in pairwise(self._known.finditer(clause)):
                is_next = clause[area.end() : room.start()] in ("", "的")
                if is_next and _AREA.fullmatch(area[0]) and not _AREA.fullmatch(room[0]):
                    yield room[0], area[0]
            subjects, *rest = _IS_IN.split(clause.removeprefix("the "), maxsplit=1)
            rooms = _AND.split(subjects)
            if rest and any(map(self._known.fullmatch, rooms)):
                outers = self._known.findall(rest[0]) if self._known.match(rest[0]) else ()
                # "Next to the galley" is not in it.
                if not re.search("旁|边|隔壁|对面|[上下外后前]面|附近", rest[0]):
                    yield from ((room, outer) for room in rooms for outer in outers)

    def _filed(self, script: Script, piles: set[str]) -> Iterator[tuple[str, str]]:
        """A pile holds the places in its clues' titles, and those of its kind in their texts."""
        for clue in script.clues:
            if pile := plain(clue.place):
                kind = pile.split()[-1] if pile.isascii() else pile[-1]
                alike = (n for n in self._known.findall(plain(clue.text)) if n.endswith(kind))
                for name in (*self._known.findall(plain(clue.title)), *alike):
                    if name not in piles and not _AREA.fullmatch(name):
                        yield name, pile

    def _all_inside(self, name: str) -> frozenset[str]:
        found, unopened = {name}, [name]
        while unopened:
            new = self._inside.get(unopened.pop(), set()) - found
            found |= new
            unopened += new
        return frozenset(found)

    def _occurs(self, name: str) -> bool:
        return name == HERE or name in self._whole_text or bool(self._known.search(name))

    def find(self, text: str) -> tuple[str, ...]:
        """The places in a clause that is already `plain`."""
        known = [_Spot(match[0], match.start()) for match in self._known.finditer(text)]
        others = [s for s in _by_grammar(text) if not any(k.name in s.name for k in known)]
        spots = sorted(known + others, key=lambda spot: spot.start)
        alone = None if spots else _CHINESE_ALONE.match(text) or _ENGLISH_ALONE.match(text)
        return (alone["name"],) if alone else tuple(spot.name for spot in spots)

    def is_way_in(self, name: str) -> bool:
        """Whether one must have reached this place to be anywhere inside the venue."""
        return self.is_venue(name) or bool(_WAY_IN.fullmatch(name))

    def is_inner(self, name: str) -> bool:
        return bool(_INNER.search(name)) and not self.is_way_in(name)

    def is_venue(self, name: str) -> bool:
        if name in _HOME or name.endswith(("房", "室", "room")):
            return False
        is_its_kind = name in _BUILDINGS and name[-1] in self._venue
        return name in self._venue or is_its_kind or name in (HERE, "店", "楼", "house")

    def is_away(self, names: Iterable[str]) -> bool:
        return not _HOME.isdisjoint(names)

    def same(self, these: Iterable[str], those: Iterable[str]) -> bool:
        return any(a in b or b in a for a in these for b in those)

    def overlap(self, these: Iterable[str], those: Iterable[str]) -> bool:
        """Whether one place holds the other, or both hold a third."""
        return self.same(
            *({n for name in each for n in self._extent(name)} for each in (these, those))
        )

    def are_named(self, names: Iterable[str]) -> bool:
        """Whether the script has a word for any of them."""
        return any(map(self._is_named, names))

    def apart(self, these: tuple[str, ...], those: tuple[str, ...]) -> bool:
        """Whether nobody could be in both. A room is not apart from the venue that holds it."""
        if not self.are_named(these) or not self.are_named(those) or self.overlap(these, those):
            return False
        if self.is_away(these) != self.is_away(those):
            return True
        if all(any(map(_STOREY.fullmatch, names)) for names in (these, those)):
            return _UPSTAIRS.isdisjoint(these + those) or any(map(_WAY_IN.fullmatch, these + those))
        if self._may_hold(these, those) or self._may_hold(those, these):
            return False
        return not any(all(map(self._holds_others, names)) for names in (these, those))

    def _may_hold(self, areas: tuple[str, ...], rooms: tuple[str, ...]) -> bool:
        """A storey or an end of the ship may hold any room that the script puts in no other."""
        if not all(map(_AREA.fullmatch, areas)) or any(map(_AREA.search, rooms)):
            return False
        return not self.overlap(rooms, filter(_AREA.fullmatch, self._inside))

    def _holds_others(self, name: str) -> bool:
        is_vague = name in ("院", "园", "屋", "房", "房间", "room", "building", "船", "山")
        return is_vague or self.is_venue(name) or name in _UPSTAIRS


def _by_grammar(text: str) -> list[_Spot]:
    spots = []
    for match in (*_CHINESE.finditer(text), *_ENGLISH.finditer(text)):
        group = str(match.lastgroup)
        name = f"楼{match[group]}" if group == "stairs" else match[group]
        if name not in ("门", "所", "间", "场", "吧", "台", "站", "way", "时间", "中间", "现场"):
            spots.append(_Spot(name, match.start(group)))
    return spots
