"""From scores and a length to the sentences of the summary."""
