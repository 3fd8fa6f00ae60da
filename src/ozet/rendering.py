"""Summaries as Markdown and as an HTML page."""

from collections.abc import Iterator, Sequence
from html import escape

from ozet.markup import markdown_text
from ozet.summary import Summary

_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.05rem/1.6 system-ui, sans-serif; max-width: 44rem; margin: auto; padding: 1rem; }}
h1 {{ font-size: 1.2rem; }}
article {{ overflow-wrap: anywhere; margin-bottom: 3rem; }}
li {{ margin-bottom: 0.4rem; }}
.text {{ white-space: pre-wrap; border-top: 1px solid #8886; padding-top: 1rem; }}
mark {{ background: #fc06; color: inherit; }}
</style>
</head>
<body>
{articles}
</body>
</html>"""


def as_markdown(summary: Summary) -> str:
    return "\n".join(f"- {markdown_text(line)}" for line in summary.summary.split("\n"))


def as_html(named: Sequence[tuple[str, Summary]]) -> str:
    """One page: each summary, and under it the article with its sentences marked."""
    return _PAGE.format(
        language=named[0][1].language,
        title=escape(", ".join(name for name, _ in named)),
        articles="\n".join(_article(name, summary) for name, summary in named),
    )


def _article(name: str, summary: Summary) -> str:
    items = "".join(f"<li>{escape(line)}</li>\n" for line in summary.summary.split("\n"))
    return (
        f'<article lang="{summary.language}">\n<h1>{escape(name)}</h1>\n<ul>\n{items}</ul>\n'
        f'<div class="text">{"".join(_marked(summary)).strip()}</div>\n</article>'
    )


def _marked(summary: Summary) -> Iterator[str]:
    position = 0
    for sentence in (summary.sentences[index] for index in summary.selected):
        yield escape(summary.text[position : sentence.start])
        yield f"<mark>{escape(sentence.text)}</mark>"
        position = sentence.end
    yield escape(summary.text[position:])
