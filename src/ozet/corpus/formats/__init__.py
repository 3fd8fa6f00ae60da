"""The rows of a corpus, in each format that people keep one in. Every reader streams."""
