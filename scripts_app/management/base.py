"""Where the content commands' base class was first published."""

from rules.commands import ContentCommand

__all__ = ["ContentCommand"]
