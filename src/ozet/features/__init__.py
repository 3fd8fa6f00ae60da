"""What the network is told of an article's words and sentences."""
