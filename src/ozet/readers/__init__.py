"""Bytes, paths and URLs to an article."""
