"""Keeping people's text as text in a CSV file, with a leading apostrophe."""

import re
import unicodedata

# Such as 007, 1e5, 3-1, 12:30, 50% and TRUE.
_NUMBER_OR_DATE = re.compile(r"(?=.*\d)[\d\W_e年月日]+|true|false", re.IGNORECASE)


def as_text(value: str) -> str:
    """Keeps a spreadsheet from running the value as a formula."""
    opening = unicodedata.normalize("NFKC", value.lstrip()[:1])
    is_formula = opening in ("=", "+", "-", "@") or value.startswith(("\t", "\r", "\n"))
    return f"'{value}" if is_formula else value


def as_name(value: str) -> str:
    """Also keeps it from being turned into a number or a date."""
    return f"'{value}" if _NUMBER_OR_DATE.fullmatch(value) else as_text(value)
