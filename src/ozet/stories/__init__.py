"""Many articles: grouping, and one brief for each story."""
