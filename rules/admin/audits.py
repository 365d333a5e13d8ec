"""Card audits in the admin."""
