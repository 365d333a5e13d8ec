"""What the fault tests share. Every server that they stop or kill is one that they started."""
