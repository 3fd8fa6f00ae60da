"""Bytes and paths to an article's text."""
