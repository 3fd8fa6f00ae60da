"""Text and pictures for people to look at."""
