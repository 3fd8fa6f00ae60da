import pytest

import ozet

PAGE = "<html><body><article><h1>The dam at Elmwood bursts</h1>{}</article></body></html>"


def test_a_path_its_name_and_its_bytes_read_alike(tmp_path, turkish):
    path = tmp_path / "haber.txt"
    path.write_bytes(turkish.encode("cp1254"))
    for source in (path, str(path), path.read_bytes()):
        assert ozet.read(source) == ozet.Article(turkish)


def test_a_page_gives_its_title_to_the_summary(english):
    body = "".join(f"<p>{line}</p>" for line in english.splitlines()[1:] if line)
    article = ozet.read(PAGE.format(body).encode())
    assert "<p>" not in article.text
    assert ozet.summarize(article, model="lead").title == "The dam at Elmwood bursts"


def test_a_url(site):
    site.routes["/story"] = (200, {"Content-Type": "text/plain"}, "The dam burst.")
    assert ozet.read(f"{site.url}/story").text == "The dam burst."
    with pytest.raises(ozet.InputError, match=r"/gone: .*404"):
        ozet.read(f"{site.url}/gone")


def test_a_dash_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-").write_text("The dam burst.")
    assert ozet.read("-").text == "The dam burst."


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("gone.pdf", "^gone.pdf: No such file"),
        ("The dam burst.\nIt was old.", "no path or URL"),
        (PAGE, "as bytes"),
        (b" ", "empty"),
        (None, "not NoneType"),
    ],
)
def test_refusals(source, message):
    with pytest.raises(ozet.InputError, match=message):
        ozet.read(source)
