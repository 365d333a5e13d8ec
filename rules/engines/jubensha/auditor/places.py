"""Find places by the grammar around them. The script's own text teaches their names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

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
_UPSTAIRS = frozenset({"楼上", "upstairs"})
_WAY_IN = re.compile("楼下|一楼|[大正前]门|门口|downstairs|lobby|front|building|gate|ground floor")


@dataclass(frozen=True, slots=True)
class _Spot:
    name: str
    start: int


class Places:
    def __init__(self, venue: str, texts: Iterable[str], doings: Iterable[str]) -> None:
        """`doings` are the true timeline's entries, whose wording is enough to mark a place."""
        self._venue = plain(venue)
        found = {spot.name for text in texts for spot in _by_grammar(plain(text))}
        for doing in map(plain, doings):
            if (setting := _SETTING.search(doing)) and not _by_grammar(doing):
                found.add(setting[1] or setting[2])
        names = sorted((name for name in found if len(name) > 1), key=lambda n: (-len(n), n))
        listed = "|".join(map(re.escape, names)) or "(?!)"
        self._known = re.compile(f"(?<![a-z])(?:{listed})(?![a-z])")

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

    def apart(self, these: tuple[str, ...], those: tuple[str, ...]) -> bool:
        """Whether nobody could be in both. A room is not apart from the venue that holds it."""
        if not these or not those or self.same(these, those):
            return False
        if self.is_away(these) != self.is_away(those):
            return True
        if all(any(map(_STOREY.fullmatch, names)) for names in (these, those)):
            return _UPSTAIRS.isdisjoint(these + those) or any(map(_WAY_IN.fullmatch, these + those))
        return not any(all(map(self._holds_others, names)) for names in (these, those))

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
