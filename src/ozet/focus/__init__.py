"""What an article is about: where it mentions a query, and its keywords."""
