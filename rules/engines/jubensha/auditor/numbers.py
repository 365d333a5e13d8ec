"""What the auditor takes for one number."""

from rules.text.numerals import PART, amount

__all__ = ["NUMBER", "amount"]

NUMBER = rf"(?:(?:{PART.pattern})[ -]?){{1,8}}"
