"""The model folder: its configuration, loading and pickling."""
