"""Questions worth asking, made only from what the asker has seen."""

from collections.abc import Iterator

from rules.engines.core.wording import Wording, _
from rules.engines.jubensha.views.clues import ClueView
from rules.engines.jubensha.views.setting import VictimView


def about_clue(clue: ClueView) -> Wording:
    return _("How do you explain the clue “%(clue)s”?", clue=clue.title)


def for_a_suspect(victim: VictimView | None) -> Iterator[Wording]:
    if victim and len(victim.time_window) == 2:
        start, end = victim.time_window
        yield _("Where were you between %(start)s and %(end)s?", start=start, end=end)
    else:
        yield _("Where were you, and what were you doing?")
    yield _("Did you see or hear anything unusual?")
    if victim and victim.name:
        yield _("How did you get on with %(name)s?", name=victim.name)
    yield _("Tell the truth: what are you hiding?")
    yield _("Whom do you suspect, and why?")


def for_a_friend() -> Iterator[Wording]:
    """In a story with no culprit."""
    yield _("How is all this for you, really?")
    yield _("What do you know that the rest of us do not?")
    yield _("Is there something you have been wanting to tell us?")
