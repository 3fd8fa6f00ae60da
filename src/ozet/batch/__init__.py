"""Summaries for a whole corpus."""
