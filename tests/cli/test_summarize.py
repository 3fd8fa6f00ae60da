import json
import os
import subprocess
import sys

import pytest

import ozet


def test_a_file_and_standard_input_give_the_library_s_summary(cli, examples, turkish):
    expected = ozet.summarize(turkish, sentences=2).summary + "\n"
    assert cli("summarize", examples / "haber.txt", "-n", 2).out == expected
    assert cli("summarize", "-n", 2, stdin=turkish.encode("cp1254")).out == expected


def test_json(cli, examples, english):
    result = json.loads(cli("summarize", examples / "article.txt", "--format", "json").out)
    assert result == ozet.summarize(english).to_dict()
    assert set(result) == {
        "language",
        "model",
        "summary",
        "selected",
        "warnings",
        "text",
        "sentences",
    }
    assert set(result["sentences"][0]) == {"text", "start", "end", "score"}


def test_one_bad_input_does_not_lose_the_others(cli, examples):
    result = cli(
        "summarize",
        examples / "haber.txt",
        "gone.txt",
        examples / "article.txt",
        "--format",
        "json",
    )
    assert result.status == 1
    assert [json.loads(line)["language"] for line in result.out.splitlines()] == ["tr", "en"]
    assert result.err == "ozet: error: gone.txt: No such file or directory\n"


def test_text_stays_text_in_html_and_markdown(cli):
    article = b"See <script>x()</script> and [a](b) *now*."
    page = cli("summarize", "--model", "lead", "--format", "html", stdin=article).out
    assert "<script>" not in page
    assert "<mark>See &lt;script&gt;" in page
    markdown = cli("summarize", "--model", "lead", "--format", "markdown", stdin=article).out
    escaped = "See &lt;script&gt;x()&lt;/script&gt; and \\[a\\](b) \\*now\\*."
    assert markdown == f"- {escaped}\n\n---\n\n**{escaped}**\n"


def test_highlighting(cli, monkeypatch):
    command = ("summarize", "--model", "lead", "-n", 1, "--highlight")
    article = b"The dam burst. It was \x1b[2Jold."
    assert cli(*command, stdin=article).out == "[[The dam burst.]] It was \ufffd[2Jold.\n"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert cli(*command, stdin=article).out.startswith("\x1b[30;103mThe dam burst.\x1b[0m It was")


def test_a_folder(cli, tmp_path):
    for name in ("b.txt", "sub/c.md", ".hidden", "~$lock.docx", "a_files/style.css"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("# Flood\n\nThe dam burst.")
    (tmp_path / "a.html").write_bytes(b"\x89PNG")
    result = cli("summarize", tmp_path, "--format", "json", "--model", "lead")
    found = [(one["input"], one.get("title")) for one in map(json.loads, result.out.splitlines())]
    assert found == [(str(tmp_path / "b.txt"), None), (str(tmp_path / "sub/c.md"), "Flood")]
    assert result.status == 1
    assert result.err == f"ozet: error: {tmp_path / 'a.html'}: this is a picture, not text\n"


def test_markdown_from_standard_input(cli):
    options = ("--markdown", "--model", "lead", "--format", "json")
    found = json.loads(cli("summarize", *options, stdin=b"# Flood\n\nThe **dam** burst.").out)
    assert (found["title"], found["summary"]) == ("Flood", "The dam burst.")


def test_a_closed_pipe_ends_the_command_quietly(examples):
    command = [sys.executable, "-m", "ozet", "summarize", "--model", "lead", examples]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_warnings_go_to_standard_error(cli):
    result = cli("summarize", stdin="Город запустил новый паром.".encode())
    assert (result.status, result.out) == (0, "Город запустил новый паром.\n")
    assert "Turkish or English" in result.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "standard input: the article is empty"),
        (["-n", 0], "at least 1"),
        (["-n", "x"], "--sentences"),
        (["-n", 2, "--ratio", 0.5], "one length"),
        (["--lang", "de"], "auto, tr or en"),
        (["--model", "nowhere"], "nowhere: no such model folder"),
        (["--format", "pdf"], "'pdf'"),
        (["--encoding", "klingon"], "unknown encoding"),
        (["--highlight", "--format", "json"], "not both"),
        (["--colour"], "--colour"),
    ],
)
def test_refusals(refusal, arguments, message):
    assert message in refusal("summarize", *arguments, stdin=b" \n")


def test_the_command_needs_no_training_package_no_socket_and_no_utf8_locale(examples, turkish):
    script = """
import sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "onnx", "safetensors"]))
def forbid(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit(event)
sys.addaudithook(forbid)
from ozet.cli.app import main
main()
"""
    command = [
        sys.executable,
        "-c",
        script,
        "summarize",
        examples / "haber.txt",
        examples / "article.txt",
    ]
    result = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert ozet.summarize(turkish).summary in result.stdout.decode()


def test_onnx_runtime_starts_with_its_telemetry_off(examples, tmp_path):
    """With it on, it stores a device identifier and an upload queue in the user's cache."""
    environment = os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    for name in ("ORT_DISABLE_TELEMETRY", "CI"):
        environment.pop(name, None)
    command = [sys.executable, "-m", "ozet", "summarize", examples / "haber.txt"]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert list(tmp_path.iterdir()) == []
