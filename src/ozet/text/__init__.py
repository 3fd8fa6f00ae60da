"""Sentences with offsets, words and casing, and language detection."""
