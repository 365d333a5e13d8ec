"""What there is to say of a role document: what it lacks, and where it differs from play.

Completeness is worked out from its text, never from its own ticks.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.common.errors import FileFinding, Severity
from rules.common.translation import word
from rules.engines.werewolf.cards import TEAM_LABELS
from rules.engines.werewolf.content import WerewolfOptions
from rules.werewolf.documents.cases import Cases
from rules.werewolf.documents.outline import LISTS, TOPICS, SourceLine, lines_of, rows_of, topics_of
from rules.werewolf.documents.reading import RoleDocument
from rules.werewolf.initial_data import bundled_config
from rules.werewolf.models import RoleConfig
from rules.werewolf.provider import option_defaults


def facts_of(document: RoleDocument) -> dict[str, object]:
    return {"id": document.id} | {measure.key: measure.found for measure in measures_of(document)}


def findings_of(document: RoleDocument, playable: Sequence[RoleConfig]) -> list[FileFinding]:
    """In the order of their lines. A bundled role that is not among `playable` is as it ships."""
    findings = list(completeness_findings(document))
    if document.id_line is None:
        message = _("The overview gives no role id, so “%(id)s” was taken from the English name.")
        findings.append(FileFinding("no-id", "warning", None, message % {"id": document.id}))
    if not (document.team and document.team.value):
        message = _("The overview names none of the teams: village, werewolf or neutral.")
        line = document.team.line if document.team else None
        findings.append(FileFinding("no-team", "warning", line, message))
    stored = next((config for config in playable if config.id == document.id), None)
    if config := stored or bundled_config(document.id):
        findings += differences(document, config, option_defaults(playable))
    else:
        message = _("The role “%(id)s” is not playable until it is given abilities in the admin.")
        message %= {"id": document.id}
        findings.append(FileFinding("not-playable", "note", document.id_line, message))
    return sorted(findings, key=lambda finding: finding.line or 0)


MIN_EDGE_CASES: Final = 5
MIN_SCENARIOS: Final = 30

_LABELS: Final = {
    "sections": gettext_lazy("Sections of the document"),
    "edge_cases": TOPICS["edge_cases"],
    "scenarios": TOPICS["scenarios"],
}
_SUBJECTS: Final = {
    "sections": re.compile(r"章[节節]|sections", re.I),
    "edge_cases": re.compile(r"[边邊]界(情[况況]|场景|条件)|edge.?cases", re.I),
    "scenarios": re.compile(r"[测測][试試]([场場]景|用例)|scenarios|test cases", re.I),
}
_TICK: Final = re.compile(r"(\[ ?[xX✓√✔] ?\]|[✅☑✔✓])\ufe0f? ?")
_AT_LEAST: Final = re.compile(
    r"(?:≥|>=?|至少|不少于|at least) ?(\d+)|(\d+) ?(?:\+|or more|个?以上)", re.I
)
_CHECKLIST: Final = re.compile(r"完成|完整|自[检查]|complet", re.I)


@dataclass(frozen=True)
class Measure:
    key: str
    found: int
    needed: int

    @property
    def label(self) -> str:
        return str(_LABELS[self.key])

    @property
    def is_met(self) -> bool:
        return self.found >= self.needed


def measures_of(document: RoleDocument) -> list[Measure]:
    return [
        Measure("sections", len(document.topics), len(TOPICS)),
        Measure("edge_cases", len(document.edge_cases), MIN_EDGE_CASES),
        Measure("scenarios", len(document.scenarios), MIN_SCENARIOS),
    ]


def completeness_findings(document: RoleDocument) -> Iterator[FileFinding]:
    written, measures = document.topics, measures_of(document)
    starts = {t: part.line for part in reversed(document.outline.sections) for t in part.topics}
    for topic, label in TOPICS.items():
        if topic not in written:
            if topic in starts:
                message = _("The section “%(name)s” is empty.") % {"name": label}
            else:
                message = _("No section covers “%(name)s”.") % {"name": label}
            yield FileFinding("missing-section", "error", starts.get(topic), message)
    for measure, cases in zip(measures[1:], (document.edge_cases, document.scenarios), strict=True):
        if not measure.is_met:
            rule = f"too-few-{measure.key.replace('_', '-')}"
            message = _(
                "%(what)s: %(found)s found, and a complete document has %(needed)s or more."
            )
            values = {"what": measure.label, "found": measure.found, "needed": measure.needed}
            yield FileFinding(rule, "error", starts.get(measure.key), message % values)
        yield from _miscounts(cases)
    for tick, in_checklist in _ticks(document):
        yield from _false_tick(tick, measures, written if in_checklist else list(TOPICS))
    yield from _open_fences(document)


def _miscounts(cases: Cases) -> Iterator[FileFinding]:
    for count in cases.counts:
        if count.stated != count.found:
            message = _("This says that there are %(stated)s, but %(found)s were found.")
            values = {"stated": count.stated, "found": count.found}
            yield FileFinding("wrong-count", "warning", count.line, message % values)
    first_lines: dict[str, int] = {}
    for case in cases.found:
        words = re.sub(r"^\D{0,8}[\d.]+ ?[:|] ?|^\d+\.\d* ", "", case.text)
        if (first := first_lines.setdefault(words, case.number)) != case.number:
            message = _("This only repeats line %(line)s.") % {"line": first}
            yield FileFinding("repeated-case", "warning", case.number, message)


def _ticks(document: RoleDocument) -> Iterator[tuple[SourceLine, bool]]:
    """Each ticked line, and whether it is in a list of what makes the document complete."""
    cases = {case.number for case in (*document.edge_cases.found, *document.scenarios.found)}
    for section in document.outline.sections:
        heading = section.heading
        for block in section.blocks:
            heading = block.text[:200] if block.level else heading
            lines = list(lines_of(block)) if block.kind in (*LISTS, "paragraph") else []
            ticked = [line for line in lines if _TICK.match(line.text)]
            for row in rows_of(block):
                if any(_TICK.fullmatch(cell) for cell in row.cells):
                    ticked.append(SourceLine(row.line, " ".join(row.cells)))
            for line in ticked:
                if line.number not in cases:
                    text = _TICK.sub("", line.text).strip()
                    yield SourceLine(line.number, text), bool(_CHECKLIST.search(heading))


def _false_tick(
    tick: SourceLine, measures: list[Measure], written: list[str]
) -> Iterator[FileFinding]:
    measure = next((each for each in measures if _SUBJECTS[each.key].search(tick.text)), None)
    if measure and re.search(r"\d", tick.text):
        if severity := _untruth(tick.text, measure):
            message = _("“%(claim)s” is ticked, but the count is %(found)s.")
            message %= {"claim": tick.text, "found": measure.found}
            yield FileFinding("false-tick", severity, tick.number, message)
    elif absent := [topic for topic in topics_of(tick.text) if topic not in written]:
        message = _("“%(claim)s” is ticked, but nothing is written under “%(name)s”.")
        message %= {"claim": tick.text, "name": TOPICS[absent[0]]}
        yield FileFinding("false-tick", "error", tick.number, message)


def _untruth(claim: str, measure: Measure) -> Severity | None:
    """Of a claim such as "30 or more (34 given)": the bar may be missed, or only the figure."""
    bar = _AT_LEAST.search(claim)
    if bar and measure.found < int(bar[1] or bar[2]):
        return "error"
    figures = [int(figure) for figure in re.findall(r"\d+", _AT_LEAST.sub("", claim))]
    if not figures or measure.found in figures:
        return None
    if measure.key == "sections":
        # A writer also counts sections beyond the ten.
        return None if measure.is_met else "error"
    return "warning" if measure.is_met else "error"


def _open_fences(document: RoleDocument) -> Iterator[FileFinding]:
    """A fence that is never closed hides every heading after it."""
    for block in document.outline.blocks():
        if block.kind == "fence":
            _opening, _break, rest = block.source.rstrip().partition("\n")
            swallows_a_fence = re.search(rf"^{block.node.markup}[a-z]", rest, re.M)
            if swallows_a_fence or not rest.endswith(block.node.markup):
                message = _("This code block is not closed, so what follows is read as code.")
                yield FileFinding("unclosed-code", "warning", block.line, message)


def differences(
    document: RoleDocument, config: RoleConfig, option_defaults: Mapping[str, object]
) -> Iterator[FileFinding]:
    """`option_defaults` are those of every role: a document may state another role's."""
    team = document.team
    if team and team.value and team.value != config.team:
        message = _("The document's team is %(stated)s, but in play it is %(played)s.")
        teams = {"stated": _team(team.value), "played": _team(config.team)}
        yield FileFinding("team-differs", "warning", team.line, message % teams)
    for claim in document.priorities:
        if claim.value != config.night_priority:
            message = _(
                "The document's night priority is %(stated)s, but in play it is %(played)s."
            )
            values = {"stated": _priority(claim.value), "played": _priority(config.night_priority)}
            yield FileFinding("priority-differs", "warning", claim.line, message % values)
    yield from _options(document, defaults_in_play(option_defaults))


def defaults_in_play(option_defaults: Mapping[str, object]) -> dict[str, object]:
    return WerewolfOptions().model_dump(mode="json") | dict(option_defaults)


def _options(document: RoleDocument, played: Mapping[str, object]) -> Iterator[FileFinding]:
    names = {name.lower(): name for name in played}
    unknown = set()
    for claim in document.options:
        name = names.get(claim.name.replace("_", "").lower())
        if name is None and claim.name not in unknown:
            unknown.add(claim.name)
            message = _("The game has no option named %(name)s, so this has no effect in play.")
            yield FileFinding("unknown-option", "note", claim.line, message % {"name": claim.name})
        elif name and not _same(claim.value, played[name]):
            message = _(
                "The document's default for %(name)s is %(stated)s, but in play it is %(played)s."
            )
            values = {"name": name, "stated": _json(claim.value), "played": _json(played[name])}
            yield FileFinding("option-differs", "warning", claim.line, message % values)


def _same(stated: object, played: object) -> bool:
    return stated == played or str(stated).lower() == str(played).lower()


def _team(team: str) -> str:
    return f"{word(TEAM_LABELS[team])} ({team})"


def _priority(priority: int | None) -> str:
    return _("none (never woken)") if priority is None else str(priority)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
