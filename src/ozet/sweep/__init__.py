"""Many training runs from one plan, ranked on validation."""
