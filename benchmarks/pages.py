"""How much of each saved page's article is kept, and how much of what is kept is foreign to it.

python benchmarks/pages.py FOLDER, where each NAME.html has its article's paragraphs in NAME.txt.
"""

import argparse
from collections import Counter
from pathlib import Path

from ozet.readers.inputs import read_input
from ozet.text.words import folded_words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    for page in sorted(parser.parse_args().folder.glob("*.html")):
        article = read_input(str(page))
        found = Counter(folded_words(article.text))
        wanted = Counter(folded_words(page.with_suffix(".txt").read_text("utf-8")))
        shared = (found & wanted).total()
        kept, foreign = shared / wanted.total(), 1 - shared / found.total()
        print(f"{page.name}: {kept:.1%} kept, {foreign:.1%} foreign; title: {article.title}")


if __name__ == "__main__":
    main()
