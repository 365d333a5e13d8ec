"""A whole site in one file that either database can read."""
