"""All that is particular to Turkish or to English."""
