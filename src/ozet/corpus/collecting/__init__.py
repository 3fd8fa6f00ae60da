"""Collect a corpus from a news site. Needs the `documents` extra."""
