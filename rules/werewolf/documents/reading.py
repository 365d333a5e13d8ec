"""Reading a role document. Its text is kept whole; everything else is worked out from it."""

import re
from dataclasses import dataclass
from typing import Final

from django.utils.translation import gettext as _

from rules.common.errors import Unreadable
from rules.common.markdown import decode
from rules.text.words import CHINESE
from rules.werewolf.documents import claims
from rules.werewolf.documents.cases import Cases, cases_of
from rules.werewolf.documents.claims import Fields, OptionClaim, Stated, options_of
from rules.werewolf.documents.outline import TOPICS, Outline, SourceLine, outline_of

_ID: Final = re.compile(r"[a-z0-9_-]{1,40}")


@dataclass(frozen=True)
class RoleDocument:
    text: str
    outline: Outline
    id: str
    # None when the id was taken from the English name.
    id_line: int | None
    name_zh: str
    name_en: str
    # Its value is None when the words name no team that the game has.
    team: Stated[str | None] | None
    priorities: tuple[Stated[int | None], ...]
    options: tuple[OptionClaim, ...]
    edge_cases: Cases
    scenarios: Cases

    @property
    def topics(self) -> list[str]:
        """Those of the ten that have a section with something in it."""
        return [
            topic
            for topic in TOPICS
            if any(section.is_written for section in self.outline.about(topic))
        ]


def is_role_document(text: str) -> bool:
    """Whether it is meant as one. Reading it may still fail."""
    try:
        outline = outline_of(text)
    except Unreadable:
        return bool(re.search(r"角色 ?ID|role id", text, re.I))
    return _describes_a_role(outline, claims.fields_of(outline))


def read_role_document(data: bytes) -> RoleDocument:
    """Raises Unreadable."""
    text = decode(data)
    outline = outline_of(text)
    fields = claims.fields_of(outline)
    if not _describes_a_role(outline, fields):
        message = _(
            "This is not a role document. One has Markdown headings such as “Overview” and "
            "“Abilities”, and gives “Role ID” and “Team” in its overview."
        )
        raise Unreadable.at(None, message)
    chinese, english = _names(outline, fields)
    role_id, id_line = _id(fields, english)
    names = {name.lower() for name in (role_id, role_id.replace("_", " "), *chinese, *english)}
    teams = [Stated(line.number, claims.team_in(line.text)) for line in fields.get("team", ())]
    return RoleDocument(
        text=text,
        outline=outline,
        id=role_id,
        id_line=id_line,
        name_zh=next(iter(chinese), ""),
        name_en=next(iter(english), ""),
        team=next(iter(teams), None),
        priorities=tuple(claims.priorities_of(outline, fields, names)),
        options=tuple(options_of(outline)),
        edge_cases=cases_of(outline, "edge_cases"),
        scenarios=cases_of(outline, "scenarios"),
    )


def _describes_a_role(outline: Outline, fields: Fields) -> bool:
    topics = {topic for section in outline.sections for topic in section.topics}
    if "id" in fields:
        return bool(topics) or "team" in fields
    return "team" in fields and len(topics) >= 3


def _names(outline: Outline, fields: Fields) -> tuple[list[str], list[str]]:
    """The Chinese and the English, those of the overview before those of the title."""
    texts = [line.text for key in ("name_zh", "name_en") for line in fields.get(key, ())[:1]]
    if title := claims.title_of(outline):
        texts.append(re.sub(r"角色.{0,6}文档$", "", title.text))
    names = [name for text in texts for name in claims.names_in(text)]
    return [n for n in names if CHINESE.search(n)], [n for n in names if not CHINESE.search(n)]


def _id(fields: Fields, english: list[str]) -> tuple[str, int | None]:
    stated = [_checked_id(line) for line in fields.get("id") or fields.get("bare_id", [])]
    for other in stated[1:]:
        if other.text != stated[0].text:
            message = _("This names a second role, “%(id)s”. Give each role a file of its own.")
            raise Unreadable.at(other.number, message % {"id": other.text})
    if stated:
        return stated[0].text, stated[0].number
    if english and _ID.fullmatch(guess := english[0].lower().replace(" ", "_")):
        return guess, None
    raise Unreadable.at(
        None, _("The overview gives no role id. Add a line such as “Role ID: piper”.")
    )


def _checked_id(line: SourceLine) -> SourceLine:
    role_id = line.text.partition("(")[0].strip(" \"'。.").lower()
    if not _ID.fullmatch(role_id):
        message = _("“%(id)s” cannot be a role id: use up to 40 letters, digits, _ or -.")
        raise Unreadable.at(line.number, message % {"id": line.text[:60]})
    return SourceLine(line.number, role_id)
