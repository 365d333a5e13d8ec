"""A step as a sentence."""

from typing import Final

from rules.engines.core.actors import DM, SCREEN
from rules.engines.core.wording import Text, Who, Wording, _
from rules.engines.werewolf.scenario.expectations import NOT_OVER, seats_in_words
from rules.engines.werewolf.scenario.steps import ALL_ASKED, KINDS, SENT, ScenarioStep
from rules.engines.werewolf.scenario.vocabulary import Offered, Vocabulary

OTHER_ACTORS: Final = {
    ALL_ASKED: _("Each seat that is asked"),
    DM: _("The DM's tablet"),
    SCREEN: _("The big screen"),
}
_SENTENCES: Final = {
    "move": _("%(who)s: %(move)s"),
    "until": _("Play on until someone is asked to: %(what)s"),
    "again": _("Start again with %(what)s"),
    "dead": _("Dead: %(seats)s"),
    "wins": _("The winner is: %(what)s"),
    "ends": _("The game ends: %(what)s"),
    "goes_on": NOT_OVER,
    "phase": _("The phase is: %(what)s"),
    "refused": _("%(who)s is refused: %(move)s"),
    "refused_all_night": _("%(who)s is refused until dawn: %(move)s"),
    "asked": _("%(who)s is offered: %(what)s"),
    "marked": _("%(who)s shows the mark “%(what)s” on: %(seats)s"),
    "listed": _("%(who)s shows in the list “%(what)s”: %(seats)s"),
    "told": _("“%(line)s” Told to: %(seats)s"),
    "unseen": _("%(who)s never shows “%(text)s”"),
}


def sentence(step: ScenarioStep, vocabulary: Vocabulary, setting: Wording = "") -> Wording:
    """`setting` words the option and value of a step that starts again."""
    kind = KINDS[step.kind]
    what = setting or vocabulary.label(kind.what, step.what)
    choices = vocabulary.offers.get(step.what, Offered()).choices
    targets = tuple(choices.get(target, Who(target)) for target in step.seats)
    said: Wording = Text(
        _SENTENCES.get(step.kind, kind.label).msgid,
        {
            "who": OTHER_ACTORS.get(step.seat, Who(step.seat)),
            "what": what,
            "move": _("%(move)s → %(targets)s", move=what, targets=targets) if targets else what,
            "seats": seats_in_words(step.seats),
            "line": step.text or what,
            "text": step.text,
        },
    )
    if details := _details(step):
        return _("%(sentence)s (%(details)s)", sentence=said, details=details)
    return said


def _details(step: ScenarioStep) -> tuple[Wording, ...]:
    details: list[Wording] = [SENT[step.sent]] if step.sent else []
    if step.text and step.kind.startswith("refused"):
        details.append(_("in the words “%(text)s”", text=step.text))
    if step.count is not None:
        details.append(_("choosing %(count)s", count=step.count))
    if step.seats and step.kind in ("wins", "asked"):
        details.append(seats_in_words(step.seats))
    return tuple(details)
