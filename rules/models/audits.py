"""Card audits."""
