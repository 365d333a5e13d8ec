"""Reading Chinese and English prose. Pure: it imports neither Django nor the rest of the site."""
