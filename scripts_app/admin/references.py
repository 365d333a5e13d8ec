"""The places that name a role, a clue or a phase: new ids avoid them, and they follow a rename."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeAlias

from rules.text.normalising import plain
from scripts_app.admin.form_data import FormData
from scripts_app.format.endgame import CASES, ENDINGS
from scripts_app.format.fields import Group
from scripts_app.format.rows import ACTS, BRIEFING_STEPS, CLUES, EMOTIONAL, RELATIONS, TIMELINE
from scripts_app.format.schema import SCRIPT
from scripts_app.format.searching import PLACES
from scripts_app.format.values import readable
from scripts_app.models import Script

# Old id or name to new.
Moves: TypeAlias = Mapping[str, str]
# By the list whose rows were renamed.
Renames: TypeAlias = Mapping[str, Moves]

# How the ids of each list's new rows begin, and the number of the first.
NEW_IDS = {"roles": ("p", 0), "clues": ("c", 1), "phases": ("phase-", 1)}
LIKE_A_NEW_ID = re.compile(r"(?<![a-z0-9])(?:p|c|phase-)[0-9]+(?![a-z0-9])")
# The columns by which other text may name a row.
HANDLES = {"roles": ("code", "name"), "clues": ("code",), "phases": ("code", "name")}
ENDS = ("source", "target")
# What may stand round and between the names in "阿海、p1" or "【阿海】".
BETWEEN = r"(?:[\s、,，;；/&+和与及*\-·•()（）\[\]【】「」]|\band\b)"
# Letters and then a number, as in play: an id such as "knife" is also an ordinary word.
CITATION = re.compile(r"\b[a-z]+[-_]?[0-9]+\b", re.ASCII | re.IGNORECASE)


def ids_in_use(script: Script, *row_data: FormData) -> set[str]:
    """Each id like p1 that this form data, a waiver or a review's answer has or mentions."""
    texts = [text for form_data in row_data for text in _texts(form_data)]
    if script.pk:
        texts += script.waivers.values_list("anchor", flat=True)
        texts += script.review_answers.values_list("key", flat=True)
    return set(LIKE_A_NEW_ID.findall(plain("\n".join(texts))))


def _texts(form_data: FormData) -> Iterator[str]:
    yield from map(readable, form_data.values.values())
    for rows in form_data.lists.values():
        for row in rows:
            yield from _texts(row)


def free_ids(name: str, in_use: Collection[str]) -> Iterator[str]:
    stem, first = NEW_IDS[name]
    return (f"{stem}{n}" for n in count(first) if f"{stem}{n}" not in in_use)


def renames(
    before: FormData, after: FormData, later_rows: Mapping[str, Mapping[int | None, FormData]]
) -> Renames:
    """`later_rows` has what each row of `before` became, by its list and its index there."""
    found = {}
    for name, columns in HANDLES.items():
        pairs = [
            (before.lists[name][index].values[column], row.values[column])
            for index, row in later_rows[name].items()
            for column in columns
            if index is not None and not row.removed
        ]
        rows = [row for row in after.lists[name] if not row.removed]
        present = [row.values[column] for row in rows for column in columns]
        if name == "roles":
            pairs.append((before.values["scene_victim_name"], after.values["scene_victim_name"]))
            present.append(after.values["scene_victim_name"])
        moves = {old: new for old, new in pairs if old and new and old != new}
        # A name that some other row still has, or that a new row takes, now means that row.
        held = set(present) - set(moves.values())
        found[name] = {old: new for old, new in moves.items() if old not in held}
    # "阿海妈" is listed as unchanged, so that 阿海 is not found at the start of her name.
    people = [row.values[column] for row in before.lists["roles"] for column in HANDLES["roles"]]
    people += [row.values[end] for row in before.lists["scene_relations"] for end in ENDS]
    people.append(before.values["scene_victim_name"])
    renamed = tuple(found["roles"])
    found["roles"] = {name: name for name in people if name.startswith(renamed)} | found["roles"]
    return found


def followed(
    form_data: FormData, base: FormData | None, untouched: Renames, typed: Renames
) -> FormData:
    """The data with renames applied: one set to texts that `base` has too, one to the rest."""
    values = dict(form_data.values)
    for column, value in form_data.values.items():
        if (form_data.group, column) not in REFERENCES:
            continue
        name, rewrite = REFERENCES[form_data.group, column]
        was = _as_list(base.values[column]) if base else []
        texts = []
        for text in _as_list(value):
            moves = (untouched if text in was else typed).get(name)
            texts.append(rewrite(text, moves) if moves else text)
        values[column] = texts if isinstance(value, list) else texts[0]
    lists = {
        name: [followed(row, _earlier(row, base, name), untouched, typed) for row in rows]
        for name, rows in form_data.lists.items()
    }
    return replace(form_data, values=values, lists=lists)


def _earlier(row: FormData, base: FormData | None, name: str) -> FormData | None:
    return None if base is None or row.origin is None else base.lists[name][row.origin]


def _as_list(value: str | list[str]) -> list[str]:
    return value if isinstance(value, list) else [value]


def _whole(text: str, moves: Moves) -> str:
    return next((new for old, new in moves.items() if plain(old) == plain(text)), text)


def _listed(text: str, moves: Moves) -> str:
    """One name, or several as in "阿海、p1". "阿海的狗" is someone else."""
    names = "|".join(map(re.escape, sorted(moves, key=len, reverse=True)))
    alone = rf"(^|{BETWEEN})({names})(?=$|{BETWEEN})"
    return re.sub(alone, lambda match: match[1] + _whole(match[2], moves), text, flags=re.I)


def _addressed(line: str, moves: Moves) -> str:
    """The names before a line's colon, or else the one that it starts with."""
    head, *rest = re.split(r"([:：])", line, maxsplit=1)
    if rest and (renamed := _listed(head, moves)) != head:
        return "".join((renamed, *rest))
    old = max((old for old in moves if line.startswith(old)), key=len, default="")
    is_longer = re.match(r"[A-Za-z0-9]{2}|.(的|['’]s)", line[len(old) - 1 :])
    return moves[old] + line[len(old) :] if old and not is_longer else line


def _cited(text: str, moves: Moves) -> str:
    return CITATION.sub(lambda match: moves.get(match[0], match[0]), text)


# Each column that names rows: of which list, and how it is rewritten.
REFERENCES: dict[tuple[Group, str], tuple[str, Callable[[str, Moves], str]]] = {
    (SCRIPT, "truth_culprits"): ("roles", _whole),
    (SCRIPT, "liberty_to_slip"): ("roles", _addressed),
    (RELATIONS, "source"): ("roles", _whole),
    (RELATIONS, "target"): ("roles", _whole),
    (TIMELINE, "who"): ("roles", _listed),
    (TIMELINE, "witness"): ("roles", _listed),
    (CLUES, "holder"): ("roles", _whole),
    (CLUES, "phase"): ("phases", _whole),
    (CLUES, "needs"): ("clues", _whole),
    (PLACES, "barred"): ("roles", _whole),
    (CASES, "culprits"): ("roles", _whole),
    (CASES, "opens"): ("phases", _whole),
    (CASES, "phase"): ("phases", _whole),
    (CASES, "narrative"): ("clues", _cited),
    (ENDINGS, "accused"): ("roles", _whole),
    (ACTS, "phase"): ("phases", _whole),
    (EMOTIONAL, "reveal_at"): ("phases", _whole),
    (BRIEFING_STEPS, "at"): ("phases", _whole),
    (SCRIPT, "meta_red_herrings"): ("clues", _cited),
    (SCRIPT, "truth_narrative"): ("clues", _cited),
    (SCRIPT, "truth_key_facts"): ("clues", _cited),
    (SCRIPT, "truth_misdirections"): ("clues", _cited),
    (SCRIPT, "briefing_limits"): ("clues", _cited),
    (SCRIPT, "reveal_steps"): ("clues", _cited),
    (BRIEFING_STEPS, "detail"): ("clues", _cited),
    (CLUES, "supports"): ("clues", _cited),
}
