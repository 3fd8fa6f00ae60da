"""Fetch web pages, and find the article in one. Needs the `documents` extra."""
