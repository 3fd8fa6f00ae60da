"""Seconds to split and describe awkward texts of 100,000 and 400,000 characters.

python benchmarks/splitter.py. Linear time makes the ratio about 4.
"""

import time

from ozet.text.document import make_document

UNITS = [
    *". ! ? … \" ' ( ) a A 1 \u0327 \xad".split(),
    *(
        "\n",
        " ",
        ". ",
        " .",
        "A.",
        "A. ",
        "1. ",
        '" ',
        '("',
        ".)",
        '."',
        "a\n",
        "Dr. ",
        "a,",
        "AB ",
    ),
]


def seconds(unit: str, size: int) -> float:
    started = time.process_time()
    for language in ("tr", "en"):
        document = make_document(f"Bir {unit * (size // len(unit))} son.", language)
        assert document.roles
        assert len(document.headings) < len(document.spans)
    return (time.process_time() - started) / 2


def main() -> None:
    for unit in UNITS:
        short, long = seconds(unit, 100_000), seconds(unit, 400_000)
        print(f"{unit!r:8} {short:5.2f} {long:5.2f}  ratio {long / short:.1f}", flush=True)


if __name__ == "__main__":
    main()
