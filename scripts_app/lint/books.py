"""Warnings on the role books: what each must hold, and how they compare."""

import re
from collections.abc import Iterator
from itertools import groupby
from statistics import median

from django.utils.translation import gettext as _

from rules.text.sentences import QUOTATION, sentences
from rules.text.words import length
from scripts_app.lint.draft import Draft, book_of, called, has_own_layout
from scripts_app.lint.findings import Finding, excerpt, warning
from scripts_app.lint.spots import Spot

THIN_BOOK, THIN_STORY = 0.6, 0.4
TELL_OVER_LONGEST, TELL_OVER_USUAL = 1.3, 1.5
# A gap of a few lines shows on no phone, whatever the ratio.
VISIBLE_GAP = 60
RECITED_SHARE, RECITED_IN_A_ROW = 0.5, 3
LONGEST_CUE = 10

_CORE_PARTS = ("private", "secret", "knows", "goals")
_SAYS = r"(?:说|答|喊|问|台词|\b(?:says?|repl(?:y|ies)|answers?|shouts?|lines?))"
_UNQUOTED_LINE = re.compile(
    rf"{_SAYS} ?[:：] ?(.{{0,40}}(?:我|\bI\b).*)", re.IGNORECASE | re.DOTALL
)


def parts_missing(draft: Draft) -> Iterator[Finding]:
    for role in draft.roles:
        if not role["now"] and not has_own_layout(role):
            message = _(
                "The book of %(name)s does not say what their life is now, so the player must "
                "invent it. Add a line on their work and home."
            )
            yield warning("now-missing", role["now"], message, name=called(role))
        if not any(role[part] for part in (*_CORE_PARTS, "acts", "sections", "pages")):
            message = _(
                "The book of %(name)s has no story, secret, facts or goals, so the player has "
                "nothing to go on. Write what this person did and saw."
            )
            yield warning("book-empty", role["private"], message, name=called(role))
        if not role["play"] and not has_own_layout(role):
            message = _(
                "The book of %(name)s does not say how to play the part. Describe their manner, "
                "their weak spot and what they would never do."
            )
            yield warning("play-missing", role["play"], message, name=called(role))


def play_as_lines(draft: Draft) -> Iterator[Finding]:
    message = _(
        "The acting notes of %(name)s are lines to recite: “%(text)s”. Describe how this person "
        "behaves and why, and leave the words to the player."
    )
    for role in draft.roles:
        if line := _recital(role["play"].text):
            yield warning(
                "play-as-lines", role["play"], message, name=called(role), text=excerpt(line)
            )


def thin_human_book(draft: Draft) -> Iterator[Finding]:
    # A culprit has more to tell, and is no fair measure for the others.
    ai_roles = _played_by("ai", draft.innocents) or _played_by("ai", draft.roles)
    if not ai_roles:
        return
    usual = round(median(map(_size, ai_roles)))
    usual_story = median(map(_story_size, ai_roles))
    expected = [part for part in _CORE_PARTS if all(role[part] for role in ai_roles)]
    for role in _played_by("human", draft.roles):
        size, lacking = _size(role), [part for part in expected if not role[part]]
        if _is_thin(size, usual, THIN_BOOK):
            message = _(
                "The book of %(name)s, which a person plays, is only %(percent)s%% as long as a "
                "usual AI book. Give it as much story and as many facts."
            )
            percent = round(100 * size / usual)
            yield warning("thin-human-book", role, message, name=called(role), percent=percent)
        elif lacking:
            message = _(
                "The book of %(name)s, which a person plays, lacks what every AI book has: "
                "%(parts)s. Fill that in."
            )
            parts, spot = ", ".join(lacking), role[lacking[0]]
            yield warning("thin-human-book", spot, message, name=called(role), parts=parts)
        elif _is_thin(story := _story_size(role), usual_story, THIN_STORY):
            message = _(
                "The story and secret of %(name)s, whom a person plays, are only %(percent)s%% as "
                "long as in a usual AI book. Tell as fully what they did and saw."
            )
            spot, percent = role["private"], round(100 * story / usual_story)
            yield warning("thin-human-book", spot, message, name=called(role), percent=percent)


def culprit_book_tell(draft: Draft) -> Iterator[Finding]:
    sizes = [_size(role) for role in draft.innocents]
    if not any(sizes):
        return
    message = _(
        "The book of %(name)s, a culprit, is %(percent)s%% longer than any innocent one, and the "
        "table will see who reads longest. Trim it, or give the others more."
    )
    longest, usual = max(sizes), median(sizes)
    limit = max(TELL_OVER_LONGEST * longest, TELL_OVER_USUAL * usual, longest + VISIBLE_GAP)
    for role in draft.culprits:
        if (size := _size(role)) >= limit:
            percent = round(100 * size / longest) - 100
            yield warning("culprit-book-tell", role, message, name=called(role), percent=percent)


def _size(role: Spot) -> int:
    return length(book_of(role))


def _story_size(role: Spot) -> int:
    return length(book_of(role, ("private", "secret")))


def _is_thin(size: int, usual: float, share: float) -> bool:
    return size < share * usual and usual - size >= VISIBLE_GAP / 2


def _played_by(player: str, roles: list[Spot]) -> list[Spot]:
    return [role for role in roles if role["player"].text == player]


def _recital(play: str) -> str:
    """The first line to recite, if such lines have taken the place of behaviour."""
    parts = [(sentence, _spoken(sentence)) for sentence in sentences(play)]
    for is_line, group in groupby(parts, key=lambda part: _is_bare_line(*part)):
        lines = [sentence for sentence, _spoken in group]
        if is_line and len(lines) >= min(RECITED_IN_A_ROW, len(parts)):
            return lines[0]
    is_mostly_speech = sum(spoken for _part, spoken in parts) >= RECITED_SHARE * length(play)
    return next((part for part, spoken in parts if spoken), "") if is_mostly_speech else ""


def _spoken(sentence: str) -> int:
    return sum(map(length, QUOTATION.findall(sentence) or _UNQUOTED_LINE.findall(sentence)))


def _is_bare_line(sentence: str, spoken: int) -> bool:
    """Speech with no more than a cue, such as "If asked, say …"."""
    return spoken > 0 and length(sentence) - spoken <= max(LONGEST_CUE, spoken)


RULES = (parts_missing, play_as_lines, thin_human_book, culprit_book_tell)
