"""How the table pages' templates are compiled: so that they print wordings, and run quickly.

Every viewer's page makes dozens of calls for each move. Jinja's own way of making them, and of
escaping their results, took half of a page's time.
"""

from collections.abc import Callable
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
        self.writeline(f"from {__name__} import direct_macro as Macro, printed as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja inspects all that a template calls, in case it wants the context. Nothing does."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Jinja's look-up, which also tries keys, is called only if Python's finds nothing."""
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(owner, {node.attr!r}))")


def direct_macro(*definition: Any) -> Callable[..., str]:
    """Takes `Macro`'s arguments. Skips its sorting of a call's, when they are given by position."""
    macro = Macro(*definition)
    if macro.caller or macro.catch_kwargs or macro.catch_varargs:
        return macro
    body, count, new = macro._func, len(macro.arguments), str.__new__

    def call(*arguments: Any, **named: Any) -> str:
        if named or len(arguments) > count:
            return macro(*arguments, **named)
        if len(arguments) < count:
            arguments += (missing,) * (count - len(arguments))
        return new(Markup, body(*arguments))

    return call


def printed(value: Any) -> str:
    """What `{{ value }}` puts in the page: worded if it is an engine's wording, and escaped."""
    kind = type(value)
    if kind is Markup:
        return value  # type: ignore[no-any-return]
    if kind in WORDINGS:
        value = active_worder().word(value)
        kind = type(value)
    return _short_text_escaped(value) if kind is str and len(value) < SHORT_TEXT else escape(value)


@lru_cache(maxsize=1024)
def _short_text_escaped(text: str) -> str:
    """Labels repeat on every page."""
    return escape(text)


def word(value: Any) -> Any:
    return active_worder().word(value) if type(value) in WORDINGS else value


def active_worder() -> Worder:
    now = rendering.get(None)
    return now.worder if now else Worder()
