"""An article with its picks marked: in Markdown, in an HTML page, and on a terminal."""

from collections.abc import Callable, Iterator, Sequence
from html import escape

from ozet.rendering.markup import markdown_text, terminal_text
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


def as_markdown(summary: Summary, heading: str | None = None) -> str:
    """The summary as a list, and under it the article with its picks in bold."""
    items = "\n".join(f"- {markdown_text(line)}" for line in summary.summary.split("\n"))
    paragraphs: list[list[str]] = [[]]
    picked, position = set(summary.selected), 0
    for index, sentence in enumerate(summary.sentences):
        if index and "\n" in summary.text[position : sentence.start]:
            paragraphs.append([])
        text = markdown_text(sentence.text)
        paragraphs[-1].append(f"**{text}**" if index in picked else text)
        position = sentence.end
    top = [f"## {markdown_text(heading)}"] if heading else []
    return "\n\n".join([*top, items, "---", *map(" ".join, paragraphs)])


def as_highlighted(summary: Summary, *, colour: bool) -> str:
    """Safe to print as it is. Without `colour`, picks stand in double brackets."""
    opening, closing = ("\x1b[30;103m", "\x1b[0m") if colour else ("[[", "]]")
    return "".join(_marked(summary, terminal_text, opening, closing)).strip()


def as_html(headed: Sequence[tuple[str, Summary]]) -> str:
    """One page: each summary, and under it the article with its sentences marked."""
    return _PAGE.format(
        language=headed[0][1].language,
        title=escape(", ".join(heading for heading, _ in headed[:3])),
        articles="\n".join(_article(heading, summary) for heading, summary in headed),
    )


def _article(heading: str, summary: Summary) -> str:
    items = "".join(f"<li>{escape(line)}</li>\n" for line in summary.summary.split("\n"))
    text = "".join(_marked(summary, escape, "<mark>", "</mark>")).strip()
    return (
        f'<article lang="{summary.language}">\n<h1>{escape(heading)}</h1>\n<ul>\n{items}</ul>\n'
        f'<div class="text">{text}</div>\n</article>'
    )


def _marked(
    summary: Summary, quote: Callable[[str], str], opening: str, closing: str
) -> Iterator[str]:
    position = 0
    for sentence in (summary.sentences[index] for index in summary.selected):
        yield quote(summary.text[position : sentence.start])
        yield f"{opening}{quote(sentence.text)}{closing}"
        position = sentence.end
    yield quote(summary.text[position:])
