"""Werewolf scenarios."""
