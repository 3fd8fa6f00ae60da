"""From the words on a PDF's pages back to an article. Needs the `documents` extra."""
