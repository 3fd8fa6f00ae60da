import csv
import json

import openpyxl

import ozet


def stories(result):
    return list(map(json.loads, result.out.splitlines()))


def test_json_is_the_library_s(cli, examples):
    result = cli("brief", examples / "morning.csv", "--format", "json", "-n", 2)
    expected = ozet.brief(examples / "morning.csv", sentences=2)
    assert stories(result) == [story.to_dict() for story in expected]
    assert set(stories(result)[0]["picks"][0]) == {"article", "start", "end", "text"}
    assert (result.status, result.err) == (0, "")


def test_a_workbook_gives_what_its_csv_gives(cli, examples, tmp_path):
    book = openpyxl.Workbook()
    with (examples / "sabah.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.reader(file, delimiter=";"):
            book.active.append(row)
    book.save(tmp_path / "sabah.xlsx")
    expected = cli("brief", examples / "sabah.csv", "--format", "markdown").out
    assert cli("brief", tmp_path / "sabah.xlsx", "--format", "markdown").out == expected
    assert expected.startswith("# Haber bülteni\n\n10.03.2025 · 3 konu · 5 haber\n")
    assert "(https://example.org/haber/4) · Kıyıdere Gazetesi" in expected


def test_a_bad_file_in_a_folder_is_named_and_the_rest_go_on(cli, tmp_path, turkish):
    (tmp_path / "a.txt").write_text(turkish, "utf-8")
    (tmp_path / "b.txt").write_text("")
    (tmp_path / "c.txt").write_text(turkish, "cp1254")
    result = cli("brief", tmp_path, "--format", "json")
    assert [one["articles"] for one in stories(result)] == [
        [str(tmp_path / "a.txt"), str(tmp_path / "c.txt")]
    ]
    assert result.status == 1
    assert result.err.startswith(f"ozet: error: {tmp_path / 'b.txt'}: ")
    assert result.err.count("\n") == 1


def test_a_bad_row_is_named(cli, write_corpus, english):
    result = cli("brief", write_corpus({"text": english}, {"id": "x9", "text": ""}, "{"))
    assert result.status == 1
    assert result.out.startswith("==> ")
    first, second = result.err.splitlines()
    assert "x9" in first
    assert "line 3" in second


def test_plain_text_has_a_headline_keywords_and_sources(cli, examples):
    story = ozet.brief(examples / "sabah.csv", keywords=2)[0]
    assert cli("brief", examples / "sabah.csv", "--keywords", 2).out.split("\n\n")[0] == (
        f"==> {story.title} <==\n{story}\n"
        f"Anahtar sözcükler: {story.keywords[0]}, {story.keywords[1]}\nKaynaklar: 1, 4"
    )


def test_markdown_only_when_asked(cli):
    article = b"The dam **burst** on Monday."
    assert "dam **burst** on" in cli("brief", "-", stdin=article).out
    assert "dam burst on" in cli("brief", "-", "--markdown", stdin=article).out


def test_a_query_that_no_story_mentions(cli, examples):
    result = cli("brief", examples / "morning.csv", "--query", "Acme")
    assert (result.status, result.out) == (0, "")
    assert "no article mentions Acme" in result.err


def test_text_stays_text_in_a_bulletin(cli, write_corpus):
    row = {
        "text": "See <script>x()</script> and [a](b) *now*.",
        "title": "<b>Rain</b>",
        "source": "<i>Post</i>",
        "url": "javascript:x()",
    }
    corpus = write_corpus(row, row | {"url": 'https://example.org/a b"(c)'})
    page = cli("brief", corpus, "--format", "html").out
    assert not any(one in page for one in ("<script>", "<b>Rain", "<i>", 'href="javascript'))
    assert 'href="https://example.org/a%20b%22%28c%29"' in page
    markdown = cli("brief", corpus, "--format", "markdown").out
    assert not any(one in markdown for one in ("[a](b)", " *now*", "(javascript"))


def test_refusals(refusal, examples):
    assert "gone.csv" in refusal("brief", "gone.csv")
    assert "body" in refusal("brief", examples / "morning.csv", "--text-column", "body")
    assert "no word" in refusal("brief", examples / "morning.csv", "--query", "")
