"""An article with its picks marked: in Markdown, in an HTML page, and on a terminal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from typing import Literal

from ozet.rendering.markup import markdown_text, terminal_text
from ozet.summary import Summary

_Part = Literal["between", "space", "unpicked", "kept", "cut"]
_Marks = Mapping[_Part, str]

_MARKDOWN: _Marks = {"kept": "**", "cut": "~~"}
_BRACKETS: _Marks = {"kept": "[[{}]]", "cut": "[-{}-]"}
_COLOURS: _Marks = {"kept": "\x1b[30;103m{}\x1b[0m", "cut": "\x1b[2;9m{}\x1b[0m"}
_TAGS: _Marks = {"kept": "<mark>{}</mark>", "cut": "<del>{}</del>"}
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
del {{ opacity: 0.6; }}
</style>
</head>
<body>
{articles}
</body>
</html>"""


def as_markdown(summary: Summary, heading: str | None = None) -> str:
    """The summary as a list, and under it the article with its picks in bold and cuts struck."""
    items = "\n".join(f"- {markdown_text(line)}" for line in summary.summary.split("\n"))
    paragraphs = [""]
    for text, part in _parts(summary):
        mark = _MARKDOWN.get(part, "")
        for place, line in enumerate(text.split("\n") if part == "between" else [text]):
            paragraphs += [""] * bool(place)
            space = " " if part in ("between", "space") else ""
            paragraphs[-1] += f"{space}{mark}{markdown_text(line)}{mark}{space}"
    lines = (" ".join(paragraph.split()) for paragraph in paragraphs)
    top = [f"## {markdown_text(heading)}"] if heading else []
    return "\n\n".join([*top, items, "---", *filter(None, lines)])


def as_highlighted(summary: Summary, *, colour: bool) -> str:
    """Safe to print as it is. Without `colour`, picks stand in `[[ ]]` and cuts in `[- -]`."""
    return _marked(summary, terminal_text, _COLOURS if colour else _BRACKETS)


def as_html(headed: Sequence[tuple[str, Summary]]) -> str:
    """One page: each summary, and under it the article with its sentences marked."""
    return _PAGE.format(
        language=headed[0][1].language,
        title=escape(", ".join(heading for heading, _ in headed[:3])),
        articles="\n".join(html_article(heading, summary) for heading, summary in headed),
    )


def html_article(heading: str, summary: Summary) -> str:
    items = "".join(f"<li>{escape(line)}</li>\n" for line in summary.summary.split("\n"))
    text = _marked(summary, escape, _TAGS)
    return (
        f'<article lang="{summary.language}">\n<h1>{escape(heading)}</h1>\n<ul>\n{items}</ul>\n'
        f'<div class="text">{text}</div>\n</article>'
    )


def _marked(summary: Summary, quote: Callable[[str], str], marks: _Marks) -> str:
    marked = (marks.get(part, "{}").format(quote(text)) for text, part in _parts(summary))
    return "".join(marked).strip()


def _parts(summary: Summary) -> Iterator[tuple[str, _Part]]:
    """The whole text, in order. What is `between` sentences may have a dateline."""
    text, position = summary.text, 0
    kept = dict(zip(summary.selected, summary.kept or (), strict=False))
    picked = set(summary.selected)
    for index, sentence in enumerate(summary.sentences):
        yield text[position : sentence.start], "between"
        position = sentence.start
        if index not in kept:
            yield sentence.text, "kept" if index in picked else "unpicked"
        else:
            for start, end in kept[index]:
                yield from _cut(text[position:start])
                yield text[start:end], "kept"
                position = end
            yield from _cut(text[position : sentence.end])
        position = sentence.end
    yield text[position:], "between"


def _cut(text: str) -> Iterator[tuple[str, _Part]]:
    """With the space around it left outside."""
    before, cut, after = text.partition(text.strip()) if text.strip() else (text, "", "")
    parts: list[tuple[str, _Part]] = [(before, "space"), (cut, "cut"), (after, "space")]
    return (part for part in parts if part[0])
