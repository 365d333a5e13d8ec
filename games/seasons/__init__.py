"""A host's club: its roster, the results of its games, and its seasons."""
