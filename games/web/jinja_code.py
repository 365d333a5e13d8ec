"""How the table pages' templates are compiled: so that they print wordings, and run quickly.

Every viewer's page makes dozens of calls for each move. Jinja's own way of making them, and of
escaping their results, took half of a page's time.
"""

from functools import lru_cache
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

from games.web.regions import rendering
from rules.common.translation import Worder
from rules.engines.core.wording import Bilingual, Text, Who

WORDINGS = frozenset({Text, Who, Bilingual})
SHORT_TEXT = 40


class DirectCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("from operator import call")
        self.writeline(f"from {__name__} import DirectMacro as Macro, printed as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja inspects all that a template calls, in case it wants the context. Nothing does."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class DirectMacro(Macro):
    """Skips the sorting of arguments when they are all given by position."""

    def __call__(self, *arguments: Any, **named: Any) -> str:
        absent = len(self.arguments) - len(arguments)
        if named or absent < 0 or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*arguments, **named)
        return str.__new__(Markup, self._func(*arguments, *(missing,) * absent))


def printed(value: Any) -> str:
    """What `{{ value }}` puts in the page: worded if it is an engine's wording, and escaped."""
    return value if type(value) is Markup else _escaped(word(value))


@lru_cache(maxsize=1024)
def _short_text_escaped(text: str) -> str:
    return escape(text)


def _escaped(value: Any) -> str:
    """Labels repeat on every page."""
    is_short = type(value) is str and len(value) < SHORT_TEXT
    return _short_text_escaped(value) if is_short else escape(value)


def word(value: Any) -> Any:
    return active_worder().word(value) if type(value) in WORDINGS else value


def active_worder() -> Worder:
    now = rendering.get(None)
    return now.worder if now else Worder()
