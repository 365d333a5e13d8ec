"""Card audits in the admin."""

from rules.admin.audits import catalogue, rows, scenarios

__all__ = ["catalogue", "rows", "scenarios"]
