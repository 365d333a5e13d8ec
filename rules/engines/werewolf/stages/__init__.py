"""The stages that a game's agenda is made of."""
