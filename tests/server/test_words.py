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


def calls(paths, *names):
    for path in paths:
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if any(one in source for one in names) else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield path, node


def codes(path, notice):
    """A code may be another notice's, be chosen earlier, or end in the unit of a length."""
    spelt = ast.unparse(notice.args[0]).removeprefix("f'").strip("'")
    if spelt.endswith(".code"):
        return set()
    if isinstance(notice.args[0], ast.Name):
        return set(re.findall(rf'\b{spelt}(?:, \w+)* = "(\w+)"', path.read_text("utf-8"))) or {"?"}
    return {spelt.format(unit=unit) for unit in ("words", "characters")}


def blanks(template):
    return set(re.findall(r"\{@?(\w+)\}", str(template)))


@pytest.mark.parametrize("language", ["tr", "en"])
def test_every_code_is_worded_from_its_own_values(language):
    scripts = "".join(one.read_text("utf-8") for one in PAGE.rglob("*.js"))
    notices, found = WORDS[language]["notices"], set(re.findall(r'code: "(\w+)"', scripts))
    for path, call in calls(SOURCE.rglob("*.py"), "Notice"):
        for code in codes(path, call):
            found.add(code)
            assert code in notices, f"{path.name}: word {code} in {language}.json"
            assert blanks(notices[code]) <= {one.arg for one in call.keywords}, code
    assert found <= set(notices)
    assert not re.search(r"--\w|`|\bozet\b", " ".join(map(str, notices.values())))


def test_no_reader_of_uploads_refuses_without_a_code():
    folders = [SOURCE / "readers" / name for name in ("pdf", "web")]
    files = ["limits.py", "readers/formats.py", "readers/decoding.py", "readers/word.py"]
    paths = [*(SOURCE / one for one in files), *(one for f in folders for one in f.glob("*.py"))]
    paths.remove(SOURCE / "readers/web/fetching.py")  # The service has its own.
    raised = list(calls(paths, "InputError", "TooLargeError", "OptionError"))
    assert len(raised) > 15
    for path, call in raised:
        assert re.match(r"notice$|Notice\(", ast.unparse(call.args[0])), (path, call.lineno)


def test_the_languages_have_the_same_lines():
    turkish, english = (WORDS[one]["page"] for one in ("tr", "en"))
    assert {name: blanks(line) for name, line in turkish.items()} == {
        name: blanks(line) for name, line in english.items()
    }
    source = "".join(one.read_text("utf-8") for one in [*PAGE.rglob("*.js"), PAGE / "index.html"])
    assert set(re.findall(r'(?:say\(|data-text=)"(\w+)"', source)) <= set(english)
