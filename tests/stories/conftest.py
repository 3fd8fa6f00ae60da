import csv

import pytest


@pytest.fixture
def morning(examples):
    """Rows 1, 3 and 6 are on a derailment, and 2 and 5 on a factory."""
    with (examples / "morning.csv").open(encoding="utf-8", newline="") as file:
        return [{"id": number, **row} for number, row in enumerate(csv.DictReader(file), start=1)]
