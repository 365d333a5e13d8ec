"""Werewolf scenarios in the admin."""
