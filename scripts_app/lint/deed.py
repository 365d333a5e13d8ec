"""Whether a culprit's own book tells of the deed."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.text.likeness import Run, likeness, runs
from rules.text.sentences import sentences
from scripts_app.lint.draft import Draft, book_of, called
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.spots import Spot

RETOLD_SHARE, RETOLD_WEIGHT = 0.3, 4

_HARM = re.compile(
    r"杀[了死害掉人他她]|[害打掐勒毒砸捂闷淹烧撞捅刺]死|[下投]了?毒|毒[药酒]|见死不救|灭口|行凶|下了?手|失手"
    r"|[推撞打击砸][倒下落晕昏]|[推捅刺砸]了[他她]|推[搡他她]|扭打|[捅刺砸挥][向进中]|[掐勒捂][住着]"
    r"|[你我][^，。]{0,2}是[^，。]{0,4}(凶手|真凶|犯人)|(凶手|真凶)[^，。]{0,2}是[你我]|是[你我][推杀干害]的"
    r"|药[^，。]{0,8}(换成|换了|换掉|倒进|放进|下[在进到])|(换了|换掉|调换|调包)[^，。]{0,6}药"
    r"|\b(kill|murder|poison|stab|strangl|smother|drown|shov|bludgeon)(ed|bed|ing|bing)\b"
    r"|\b(pushed|struck|hit|shot|knocked) (him|her|them|(?-i:[A-Z]))|\blet (him|her) (die|drown)"
    r"|\byou(?: are|'re) (the|a|one of the) (killer|murderer|culprit|thief)|\byou did it\b",
    re.IGNORECASE,
)
_DEATH = re.compile(
    r"死|身亡|丧命|坠|倒[下在地]|断气|\b(die[sd]|dead|death|f[ae]lls?|collapsed)\b", re.IGNORECASE
)
# Denials, fears and other people's deeds.
_NOT_OWNED = re.compile(
    r"不是|没有?|并未|谁|有人|以为|怀疑|听说|像|\b(not|never|who|whoever|someone|somebody|nobody)\b|n['’]t",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[，,；;—]")


def culprit_unaware(draft: Draft) -> Iterator[Finding]:
    if not draft.culprits:
        return
    told: dict[Spot, list[str]] = {role: [] for role in draft.roles}
    narrative = sentences("\n".join(each["narrative"].text for each in (draft.truth, *draft.cases)))
    for sentence in narrative:
        for role in draft.roles_named(sentence):
            told[role].append(sentence)
    cause = runs(_nameless(draft, "\n".join(dead["cause"].text for dead in draft.victims)))
    # A lone culprit's harmless errands are not the deed, if the timeline gives that to another.
    others = draft.innocents if len(draft.culprits) == 1 else []
    theirs = (moment["doing"].text for role in others for moment in draft.moments[role])
    misplaced = [act for act in theirs if _is_violent(_nameless(draft, act), cause)]
    message = _(
        "The book of %(name)s, a culprit, never tells of the deed: “%(deed)s”. Write what they did "
        "into their story or secret. Waive this if they are meant not to know."
    )
    for role in draft.culprits:
        doings = [moment["doing"].text for moment in draft.moments[role] if moment["doing"]]
        acts = [*doings, *told[role]] or narrative[:3]
        fatal = [act for act in acts if _is_fatal(_nameless(draft, act), cause)]
        deeds = fatal or misplaced or acts or list(draft.victim["cause"].texts())
        if deeds and not _tells_of(draft, role, deeds, cause):
            spot, deed = role["private"], excerpt(deeds[0])
            yield warning("culprit-unaware", spot, message, name=called(role), deed=deed)


def _is_fatal(act: str, cause: frozenset[Run]) -> bool:
    return _is_violent(act, cause) or bool(_DEATH.search(act))


def _is_violent(act: str, cause: frozenset[Run]) -> bool:
    return bool(_HARM.search(act)) or likeness(act, cause).shared >= RETOLD_WEIGHT


def _tells_of(draft: Draft, role: Spot, deeds: list[str], cause: frozenset[Run]) -> bool:
    book = book_of(role, ("private", "secret", "knows"))
    clauses = (clause for sentence in sentences(book) for clause in _CLAUSE_END.split(sentence))
    if any(_HARM.search(clause) and not _NOT_OWNED.search(clause) for clause in clauses):
        return True
    book = _nameless(draft, book)
    own = runs(book)
    retold = (likeness(_nameless(draft, deed), own) for deed in deeds)
    return likeness(book, cause).shared >= RETOLD_WEIGHT or any(
        each.shared >= RETOLD_WEIGHT and each.share >= RETOLD_SHARE for each in retold
    )


def _nameless(draft: Draft, text: str) -> str:
    return draft.names.masked(text)


RULES = (culprit_unaware,)
