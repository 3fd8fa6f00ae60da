"""A summary as a notebook's cell shows it."""

from html import escape

from ozet.rendering.summaries import html_article
from ozet.summary import Summary

# Without the two `ignore` classes, the text between two dollar signs is set as a formula.
_CELL = """\
<div class="ozet tex2jax_ignore mathjax_ignore">
<style>
.ozet {{ max-width: 48rem; overflow-wrap: anywhere; }}
.ozet article h1 {{ font-size: 1.15em; margin: 0.5em 0; }}
.ozet article h1:empty {{ display: none; }}
.ozet .text {{
  white-space: pre-wrap; max-height: 22em; overflow-y: auto;
  border-top: 1px solid #8886; padding-top: 0.7em;
}}
.ozet mark {{ background: #fc06; color: inherit; padding: 0; }}
.ozet del {{ opacity: 0.6; }}
</style>
{warnings}{article}
</div>"""


def as_cell(summary: Summary) -> str:
    warnings = "".join(f"<p><em>warning: {escape(one)}</em></p>\n" for one in summary.warnings)
    return _CELL.format(warnings=warnings, article=html_article(summary.title or "", summary))
