"""Telling other programs about tables and scripts, by signed HTTP requests."""
