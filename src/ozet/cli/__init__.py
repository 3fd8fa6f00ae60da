"""The `ozet` command: the only package that prints and exits."""
