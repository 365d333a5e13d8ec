"""What runs before every view. The limits' values are in config/limits.py."""
