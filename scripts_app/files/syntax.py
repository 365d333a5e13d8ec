"""Say why the YAML parser stopped, in words that tell an author what to mend."""

import re

from django.utils.translation import gettext as _
from yaml import MarkedYAMLError, YAMLError
from yaml.reader import ReaderError

from rules.common.errors import Fault

# As libyaml counts lines.
LINE_END = re.compile(r"\r\n?|[\n\x85\u2028\u2029]")
ODD_INDENT = re.compile(r" *[\t\u00a0\u3000]")
ODD_COLON = re.compile(r" *(- )?[A-Za-z_]+ ?(：|:[^ ])")
ODD_DASH = re.compile(r" *(-[^-\s]|-\u3000|－)")
ODD_COMMA = re.compile(r"""["'\]}] *[，、]|[，、] *(["']|[a-z_]+: )""")


def explain(error: YAMLError, text: str) -> Fault:
    if isinstance(error, ReaderError):
        message = _("The control character U+%(code)s is not allowed. Delete it.")
        line = len(text.encode()[: error.position + 1].splitlines())  # libyaml counts bytes.
        return Fault(message % {"code": f"{error.character:04X}"}, line)
    assert isinstance(error, MarkedYAMLError) and error.problem_mark
    lines = LINE_END.split(text)
    stopped = min(error.problem_mark.line, len(lines) - 1)
    began = error.context_mark.line if error.context_mark else stopped
    # A key with a mistyped colon reads as text, so the parser stops only on the line after.
    for index in (stopped, max(stopped - 1, 0), began):
        if typo := _typo(lines[min(index, len(lines) - 1)]):
            return Fault(typo, index + 1)
    context, problem = error.context or "", error.problem or ""
    if "escape" in problem or "hexdecimal" in problem:
        message = _("An escape here is not valid. Put text with a backslash in single quotes.")
        return Fault(message, stopped + 1)
    if "alias" in context:
        return Fault(_("Put text that starts with * in quotes."), began + 1)
    if "anchor" in context:
        return Fault(ampersand_advice(), began + 1)
    if "flow" in context and ODD_COMMA.search(lines[stopped]):
        return Fault(comma_advice(), stopped + 1)
    if "quoted scalar" in context or "flow" in context:
        message = _("A quote or bracket that opens here is not closed, or is misused (%(cause)s).")
        return Fault(message % {"cause": problem}, began + 1)
    if "simple key" in context:
        message = _("This line is not “key: value”. Check its colon and its indentation.")
        return Fault(message, began + 1)
    if "block" in context or "mapping values" in problem:
        message = _(
            "Bad indentation here or on the line above, or text with “: ” or quotes in it that "
            "needs quoting as a whole (%(cause)s)."
        )
        return Fault(message % {"cause": problem}, stopped + 1)
    return Fault(_("This is not valid YAML (%(cause)s).") % {"cause": problem}, stopped + 1)


def _typo(line: str) -> str:
    if line.startswith("```"):
        return _("Remove the ``` lines around the script.")
    if ODD_INDENT.match(line):
        return _("Indent with ordinary spaces, not tabs, no-break or full-width spaces.")
    if colon := ODD_COLON.match(line):
        return colon_advice(colon[2])
    if ODD_DASH.match(line):
        return dash_advice()
    return ""


def colon_advice(typed: str) -> str:
    if typed == "：":
        return _(
            "This key ends in a full-width colon “：”. "
            "Follow each key with a half-width colon and a space, as “: ”."
        )
    return _("Follow a key with a half-width colon and an ordinary space.")


def comma_advice() -> str:
    return _(
        "A full-width comma does not part items within [ ] or { }. "
        "Use “, ” between items or, if this is one text, put it in quotes."
    )


def dash_advice() -> str:
    return _("Start each item of a list with “- ”, a hyphen and a space, and line the items up.")


def ampersand_advice() -> str:
    return _("A word that starts with & would be dropped. Put text that starts with & in quotes.")
