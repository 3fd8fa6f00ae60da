"""A score for every sentence of a document, from a model or a baseline."""
