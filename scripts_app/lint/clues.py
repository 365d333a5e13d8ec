"""Warnings on the clues: how many there are, and whether they leave the thinking to the table."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from rules.text.likeness import Passages, likeness, runs
from rules.text.sentences import QUOTATION, sentences
from rules.text.words import stems
from scripts_app.lint.draft import Draft
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.later_keys import uses_later_keys
from scripts_app.lint.spots import Spot

MOST_CLUES_AT_ONCE = 5
COPIED_SHARE, COPIED_WEIGHT = 0.9, 12
SAME_OBJECT_SHARE = 0.7

_OPENS_CLAUSE = r"(?:^|(?<=[，,；;：:—（(\s*]))"
_CONCLUDES = re.compile(
    r"[这那此][也就正都足可以只恰]{0,3}(说明|证明|表明|意味着)"
    r"|意味着|由此可[见知推]|据此可|也就是说|换句话说"
    r"|[能可]以?(推出|推断|断定|推知)|足以(证明|说明)"
    r"|(凶手|真凶)(就|只能|一定|肯定|必然|正|应该)?是(?!谁)"
    r"|[就才正]?是(凶手|真凶)"
    r"|只可?能是|(显然|分明|一定|肯定)(是|在[说撒]谎)|[在了][说撒]谎|[说撒]了谎"
    rf"|{_OPENS_CLAUSE}(?:(说明|证明|表明)(?![书：:人信文材\s]|$)"
    r"|(结论|推论)[:：是]|所以|因此|显然|可见(?=[他她凶有]|.{0,12}[是过在]))"
    r"|\b(this|that|which|it) (clearly |all )?"
    r"(means|proves|shows that|suggests|implies|indicates)\b"
    r"|^conclusion:|\b(this|which) shows\b"
    r"|\b(proving|meaning that|suggesting|therefore|hence|evidently)\b"
    r"|\b(must have|can only (be|have)|could only (be|have)"
    r"|(is|was) lying(?! (on|in|by|face|under|at))"
    r"|lied)\b|\b(killer|murderer|culprit|thief) (is|was|must)\b"
    r"|\b(is|was) the (killer|murderer|culprit|thief)\b|(^|[,;—] ?)(clearly|obviously),? "
    r"|(^|[,;—] ?)so (s?he|they|it|some\w+|the|(?-i:[A-Z]\w+)) (\w+ )?(was|were|is|had|did|could)",
    re.IGNORECASE,
)
# What a witness says or a letter holds is raw material, whatever it concludes.
_TESTIMONY = re.compile(
    r"^(?!.{0,4}(结论|注|推|分析|提示)|\W*(note|conclusion|hint))[^\n：:，。,.]{1,24}[：:](?![0-9]).*$",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_PERSON = re.compile(r"我|\b(I|my|me)\b")
_OBJECT_ENDS = re.compile(r"[，,；;。（(—\n]")
_COUNTERS = re.compile(r"^[\s的]*[这那]?[一两半]?[个把封张份本只枚块条盘件支串]|^[\s的]+|^'s")


def too_many_clues(draft: Draft) -> Iterator[Finding]:
    if len(draft.clues) > MOST_CLUES_AT_ONCE and not uses_later_keys(draft):
        message = _(
            "There are %(count)s clues, and a table can take in %(most)s at once. "
            "Merge or cut some, or give them places and add a search round."
        )
        spot, count = draft.top["clues"], len(draft.clues)
        yield warning("too-many-clues", spot, message, count=count, most=MOST_CLUES_AT_ONCE)


def clue_interprets(draft: Draft) -> Iterator[Finding]:
    message = _(
        "The clue “%(clue)s” draws the conclusion for the players: “%(text)s”. "
        "Show only what is found, and move the reasoning to what it proves."
    )
    for clue in draft.clues:
        for spot in (clue["text"], clue["title"]):
            if conclusion := _conclusion(spot.text) or _copied(clue["supports"].text, spot.text):
                text = excerpt(conclusion)
                yield warning("clue-interprets", spot, message, clue=_title(clue), text=text)
                break


def emotional_as_clue(draft: Draft) -> Iterator[Finding]:
    things = {
        line["object"]: thing
        for line in draft.top["emotional"]
        if (thing := _thing(draft, line["object"].text))
    }
    index = Passages(things.items())
    # Too short for the index, and too common to look for anywhere but in a title.
    short = {stems(thing): spot for spot, thing in things.items() if not runs(thing)}
    message = _(
        "The keepsake “%(object)s” is dealt as evidence in the clue “%(clue)s”. Players will test "
        "it as proof and throw it away. Let it surface outside the search, or choose another."
    )
    for clue in draft.clues:
        # With nobody to catch, a clue that proves nothing is only a handout.
        if not (draft.culprits or clue["supports"] or draft.genre == "deduction"):
            continue
        repeated = index.repeated_in(f"{clue['title'].text}\n{clue['text'].text}")
        title = stems(clue["title"].text)
        found = [spot for spot, each in repeated if each.share >= SAME_OBJECT_SHARE]
        found += [short[end] for end in (title[-2:], title[-1:]) if end in short]
        if found:
            spot, keepsake = clue.about(found[0].text), excerpt(found[0].text)
            yield warning("emotional-as-clue", spot, message, object=keepsake, clue=_title(clue))


def _conclusion(text: str) -> str:
    own_voice = QUOTATION.sub("…", _TESTIMONY.sub(_unless_spoken, text))
    telling = (each for each in sentences(own_voice) if not _FIRST_PERSON.search(each))
    return next((each for each in telling if _CONCLUDES.search(each)), "")


def _unless_spoken(line: re.Match[str]) -> str:
    return "" if _FIRST_PERSON.search(line[0]) or "？" in line[0] or "?" in line[0] else line[0]


def _copied(supports: str, text: str) -> str:
    """The DM's reading, if the players' text has it word for word."""
    own = runs(text)
    copies = [(sentence, likeness(sentence, own)) for sentence in sentences(supports)]
    copied = [(sentence, each.whole) for sentence, each in copies if each.share >= COPIED_SHARE]
    total, whole = sum(size for _sentence, size in copied), sum(each.whole for _s, each in copies)
    # A reading may start by restating the clue.
    return copied[-1][0] if total >= max(COPIED_WEIGHT, whole / 2) else ""


def _thing(draft: Draft, keepsake: str) -> str:
    """The object itself, without its owner or what is said of it."""
    thing = _COUNTERS.sub("", draft.names.masked(_OBJECT_ENDS.split(keepsake)[0]).strip())
    return thing if stems(thing) else ""


def _title(clue: Spot) -> str:
    return excerpt(clue["title"].text or clue["id"].text, limit=30)


RULES = (too_many_clues, clue_interprets, emotional_as_clue)
