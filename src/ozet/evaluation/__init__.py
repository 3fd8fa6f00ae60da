"""ROUGE, intervals, paired tests and reports."""
