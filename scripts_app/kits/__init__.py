"""A venue's folder of books, clues and handbooks, as a script: unpack, read, guess, build."""
