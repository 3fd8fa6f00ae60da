"""Stories as a bulletin: in plain text, in Markdown and in an HTML page."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from html import escape
from urllib.parse import quote

from ozet.languages.known import FALLBACK, Language
from ozet.languages.phrasing import PHRASING
from ozet.languages.phrasing.profile import Labels
from ozet.rendering.markup import markdown_text
from ozet.story import Source, Story

_LEAST_FOR_CONTENTS = 5
_HEADLINE_KEYWORDS = 3
_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.05rem/1.55 system-ui, sans-serif; max-width: 44rem; margin: auto;
  padding: 1.5rem 1rem; overflow-wrap: anywhere; }}
h1 {{ font-size: 1.7rem; margin: 0; }}
h2 {{ font-size: 1.25rem; line-height: 1.3; margin: 1.2rem 0 0.6rem; }}
h3 {{ font-size: 1em; margin: 0.8rem 0 0.2rem; }}
article {{ border-top: 1px solid #8886; margin-top: 1.5rem; break-inside: avoid; }}
article > ul {{ padding-left: 1.2rem; margin: 0; }}
article > ul li {{ margin-bottom: 0.4rem; }}
header p, footer, nav {{ font-size: 0.9rem; }}
header p {{ margin: 0.2rem 0 0; }}
ol {{ margin: 0; padding-left: 2em; }}
sup {{ line-height: 0; }}
sup a, nav a {{ text-decoration: none; }}
:target {{ background: #fc04; }}
</style>
</head>
<body>
<header><h1>{title}</h1><p>{counts}</p></header>
{body}
</body>
</html>"""


def as_text(stories: Sequence[Story]) -> str:
    parts = []
    for story in stories:
        labels, lines = PHRASING[story.language].labels, [f"==> {_headline(story)} <==", str(story)]
        if story.keywords:
            lines.append(f"{labels.keywords}: {', '.join(story.keywords)}")
        lines.append(f"{labels.sources}: {', '.join(map(str, story.articles))}")
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def as_markdown(stories: Sequence[Story], query: str | None = None) -> str:
    labels = PHRASING[_language(stories)].labels
    parts = [f"# {markdown_text(_title(labels, query))}", _counts(stories, labels)]
    for story in stories:
        parts += [
            f"## {markdown_text(_headline(story))}",
            "\n".join(f"- {markdown_text(line)} \\[{number}\\]" for line, number in _cited(story)),
        ]
        if story.keywords:
            parts.append(f"**{labels.keywords}:** {markdown_text(', '.join(story.keywords))}")
        parts.append(f"**{labels.sources}**")
        sources = []
        for number, source in enumerate(story.sources, start=1):
            name, link = markdown_text(_name(source)), _link(source)
            shown = f"[{name}]({link})" if link else name
            sources.append(
                f"{number}. {shown}"
                + "".join(f" · {markdown_text(one)}" for one in _details(source, labels))
            )
        parts.append("\n".join(sources))
    return "\n\n".join(parts)


def as_html(stories: Sequence[Story], query: str | None = None) -> str:
    """One page, which needs no other file."""
    language = _language(stories)
    labels, numbered = PHRASING[language].labels, list(enumerate(stories, start=1))
    body = [_article(story, f"s{place}", labels) for place, story in numbered]
    if len(stories) >= _LEAST_FOR_CONTENTS:
        items = "".join(
            f'<li><a href="#s{place}">{escape(_headline(story))}</a> ({len(story.articles)})</li>\n'
            for place, story in numbered
        )
        body.insert(0, f"<nav>\n<h3>{labels.contents}</h3>\n<ol>\n{items}</ol>\n</nav>")
    return _PAGE.format(
        language=language,
        title=escape(_title(labels, query)),
        counts=_counts(stories, labels),
        body="\n".join(body),
    )


def _article(story: Story, anchor: str, labels: Labels) -> str:
    picks = "".join(
        f'<li>{escape(line)}<sup>&nbsp;<a href="#{anchor}-{number}">[{number}]</a></sup></li>\n'
        for line, number in _cited(story)
    )
    sources = ""
    for number, source in enumerate(story.sources, start=1):
        name, link = escape(_name(source)), _link(source)
        shown = f'<a href="{escape(link)}" rel="noreferrer">{name}</a>' if link else name
        details = map(escape, _details(source, labels))
        sources += f'<li id="{anchor}-{number}">{" · ".join([shown, *details])}</li>\n'
    keywords = f"<p><b>{labels.keywords}:</b> {escape(', '.join(story.keywords))}</p>\n"
    return (
        f'<article id="{anchor}" lang="{story.language}">\n<h2>{escape(_headline(story))}</h2>\n'
        f"<ul>\n{picks}</ul>\n<footer>\n{keywords if story.keywords else ''}"
        f"<h3>{labels.sources}</h3>\n<ol>\n{sources}</ol>\n</footer>\n</article>"
    )


def _language(stories: Sequence[Story]) -> Language:
    """That of most articles."""
    counts = Counter(story.language for story in stories for _ in story.articles)
    return max(counts, key=counts.__getitem__, default=FALLBACK)


def _title(labels: Labels, query: str | None) -> str:
    return f"{labels.bulletin}: {query}" if query else labels.bulletin


def _counts(stories: Sequence[Story], labels: Labels) -> str:
    sources = [source for story in stories for source in story.sources]
    days = sorted({source.date[:10] for source in sources if source.date})
    ends = (_date(day, labels) for day in dict.fromkeys(days[:1] + days[-1:]))
    counts = labels.counts.format(stories=len(stories), articles=len(sources))
    return " · ".join(filter(None, [" – ".join(ends), counts]))


def _headline(story: Story) -> str:
    keywords = ", ".join(story.keywords[:_HEADLINE_KEYWORDS])
    return " ".join((story.title or keywords or str(story.articles[0])).split())


def _cited(story: Story) -> list[tuple[str, int]]:
    """Each line, and the number of its source."""
    numbers = [story.articles.index(pick.article) + 1 for pick in story.picks]
    return list(zip(story.summary.split("\n"), numbers, strict=True))


def _name(source: Source) -> str:
    return source.title or source.url or str(source.id)


def _details(source: Source, labels: Labels) -> list[str]:
    return list(filter(None, [source.source, source.date and _date(source.date, labels)]))


def _date(written: str, labels: Labels) -> str:
    clock = " %H:%M" if "T" in written else ""
    return datetime.fromisoformat(written).strftime(labels.date + clock)


def _link(source: Source) -> str | None:
    """Only a web address is a link, so no cell can run a script."""
    url = source.url or ""
    url = f"https://{url}" if url.lower().startswith("www.") else url
    if not url.lower().startswith(("http://", "https://")):
        return None
    return quote(url, safe="%/:=&?~#+!$,;'@*", errors="replace")
