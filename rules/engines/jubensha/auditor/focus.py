"""Which rules a script asks for."""

import re

from rules.engines.jubensha.auditor.values import Rule
from rules.engines.jubensha.script import Script
from rules.text.normalising import plain

_NAMES: dict[Rule, re.Pattern[str]] = {
    "out-of-bounds": re.compile(r"越界|与?角色本不符|out.of.bounds"),
    "contradiction": re.compile(r"前后矛盾|自相矛盾|前后不一|contradictions?"),
    "timeline": re.compile(r"时间线|time ?line"),
}
_WAIVED = re.compile(
    r"(?:不[用必要]?[查盯管看审核]对?|无需\w{0,2}|忽略|\b(?:no|not|ignore)\b[a-z ]{0,12})$"
)


def rules_for(script: Script) -> set[Rule]:
    """A focus that lists rules by name gets just those. One in prose adds to the genre's."""
    lines = [plain(line) for line in script.audit.focus if line.strip()]
    rules: set[Rule] = set()
    if not lines or not all(any(name.match(line) for name in _NAMES.values()) for line in lines):
        is_drama = plain(script.meta.genre) == "drama"
        rules = {rule for rule in _NAMES if rule != "timeline" or not is_drama}
    for line in lines:
        for rule, name in _NAMES.items():
            if match := name.search(line):
                waived = _WAIVED.search(line[: match.start()])
                rules = rules - {rule} if waived else rules | {rule}
    return rules
