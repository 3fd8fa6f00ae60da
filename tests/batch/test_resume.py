import resource
import shutil
import subprocess
import sys

import psutil
import pytest


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.fixture
def finish(cli, archive, output):
    def resume():
        kept = output.read_bytes().count(b"\n")
        assert 0 < kept < 400
        result = cli(*archive.arguments, "-o", output, "--resume", "--workers", 1)
        assert f"resuming after {kept} records" in result.err
        assert "8 of 400 records failed" in result.err
        assert output.read_bytes() == archive.whole

    return resume


def test_after_kill_9(archive, begun, output, finish, refusal):
    process = psutil.Process(begun(output, *archive.arguments, "--workers", 2).pid)
    process.suspend()
    assert "another batch is writing" in refusal(*archive.arguments, "-o", output, "--resume")
    process.kill()
    process.wait()
    finish()


def test_after_a_worker_dies(archive, begun, output, finish):
    process = begun(output, *archive.arguments, "--workers", 2)
    children = psutil.Process(process.pid).children()
    next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
    (line,) = process.communicate()[1].splitlines()
    assert ("a worker died" in line, "--resume" in line, process.returncode) == (True, True, 1)
    finish()


def test_after_the_disk_fills(archive, output, finish):
    result = subprocess.run(
        [sys.executable, "-B", "-m", "ozet", *archive.arguments, "-o", output, "--workers", "1"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
        capture_output=True,
        text=True,
    )
    (line,) = result.stderr.splitlines()
    assert f"{output}: cannot write" in line
    assert output.read_bytes().endswith(b"\n")
    finish()


@pytest.fixture
def small(cli, write_corpus, output, english):
    """The command of a finished batch of three records."""
    command = ["batch", write_corpus(*[{"text": english}] * 3), "-o", output, "--model", "lead"]
    assert cli(*command, "--resume").status == 0
    return command


def test_whole_lines_are_kept_and_a_torn_one_is_written_again(cli, small, output):
    first, second, third = output.read_bytes().splitlines(keepends=True)
    marked = first.replace(b'"lead"', b'"kept"')
    output.write_bytes(marked + second[:-1])
    for _ in range(2):
        assert cli(*small, "--resume").status == 0
        assert output.read_bytes() == marked + second + third


def test_another_job_is_refused(refusal, small, output, write_corpus, english):
    before = output.read_bytes().splitlines(keepends=True)[0] + b'{"id": 2, "lang'
    output.write_bytes(before)
    assert "another length" in refusal(*small, "--resume", "-n", 1)
    assert "another language" in refusal(*small, "--resume", "--lang", "en")
    assert "another model" in refusal(*small, "--resume", "--model", "lexrank")
    write_corpus({"text": english}, {"text": english}, {"text": english + " More."})
    assert "another corpus" in refusal(*small, "--resume")
    assert output.read_bytes() == before


def test_an_output_that_was_edited_is_refused(refusal, small, output):
    output.write_bytes(output.read_bytes().split(b"\n", 1)[1])
    assert "line 1 is not that of record 1" in refusal(*small, "--resume")


def test_a_model_is_known_by_its_content(cli, refusal, small, tiny, tmp_path):
    assert cli(*small, "--model", tiny.folder, "--overwrite").status == 0
    moved = shutil.copytree(tiny.folder, tmp_path / "moved")
    assert cli(*small, "--model", moved, "--resume").status == 0
    config = moved / "config.json"
    config.write_text(config.read_text().replace('"lead_bonus": 0.0', '"lead_bonus": 1.0'))
    assert "another model" in refusal(*small, "--model", moved, "--resume")
