"""The page has words, in each language, for all that the service and its own scripts can say."""

import ast
import json
import re
from pathlib import Path

import pytest

import ozet

SOURCE = Path(ozet.__file__).parent
PAGE = SOURCE / "server/page"
WORDS = {one.stem: json.loads(one.read_text("utf-8")) for one in PAGE.glob("words/*.json")}


def calls(folder, *names):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield path, node


def blanks(template):
    return set(re.findall(r"\{@?(\w+)\}", str(template)))


@pytest.mark.parametrize("language", ["tr", "en"])
def test_every_code_is_worded_from_its_own_values(language):
    scripts = "".join(one.read_text("utf-8") for one in PAGE.rglob("*.js"))
    notices, found = WORDS[language]["notices"], set(re.findall(r'code: "(\w+)"', scripts))
    for path, call in calls(SOURCE, "Notice"):
        found.add(code := ast.literal_eval(call.args[0]))
        assert code in notices, f"{path.name}: word {code} in {language}.json"
        assert blanks(notices[code]) <= {one.arg for one in call.keywords}, code
    assert found == set(notices)
    assert not re.search(r"--\w|`|\bozet\b", " ".join(map(str, notices.values())))


def test_the_languages_have_the_same_lines():
    turkish, english = (WORDS[one]["page"] for one in ("tr", "en"))
    assert {name: blanks(line) for name, line in turkish.items()} == {
        name: blanks(line) for name, line in english.items()
    }
    source = "".join(one.read_text("utf-8") for one in [*PAGE.rglob("*.js"), PAGE / "index.html"])
    assert set(re.findall(r'(?:say\(|data-text=)"(\w+)"', source)) <= set(english)
