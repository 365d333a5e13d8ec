"""Balance runs."""
