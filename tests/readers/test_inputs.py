from pathlib import Path

import pytest

from ozet import InputError
from ozet.readers.inputs import expand_folders, read_input


def test_patterns_that_the_shell_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.txt", "a [1].txt", "~$b.txt", "c.md"):
        Path(name).write_text("The dam burst.")
    found = expand_folders(["*.txt", "a [1].t?t", "*.pdf"])
    assert list(found) == ["a [1].txt", "b.txt", "a [1].txt", "*.pdf"]
    with pytest.raises(InputError, match="none that matches"):
        read_input("*.pdf")


@pytest.mark.parametrize("name", ["news.csv", "news.TSV", "news.xlsx"])
def test_a_table_points_to_batch(tmp_path, name):
    (tmp_path / name).write_text("id,text\n1,The dam burst.\n")
    with pytest.raises(InputError, match="use `ozet batch`"):
        read_input(str(tmp_path / name))
