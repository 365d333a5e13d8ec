"""Ways to run the site on several processes. Not part of the package."""
