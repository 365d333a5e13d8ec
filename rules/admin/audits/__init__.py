"""Card audits in the admin."""

from rules.admin.audits import catalogue, rows

__all__ = ["catalogue", "rows"]
