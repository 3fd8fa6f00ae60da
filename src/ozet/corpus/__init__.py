"""Corpus records, and the labels that their summaries imply."""
