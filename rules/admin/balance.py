"""Balance runs in the admin."""
