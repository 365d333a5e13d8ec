"""The judge's powers, which are extras of the DM: declared results, penalties and awards."""
