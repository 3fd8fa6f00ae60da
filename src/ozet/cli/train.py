"""`ozet train`"""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.cli.console import Bars, tell
from ozet.errors import OzetError
from ozet.training.settings import load_settings

_TRAINING_PACKAGES = ("torch", "transformers", "onnx", "onnxscript", "safetensors")


def train(
    corpora: Annotated[
        list[Path], Argument(metavar="CORPUS...", help="JSON Lines with articles and summaries.")
    ],
    validation: Annotated[
        list[Path], Option(metavar="CORPUS", help="Held-out articles. May be repeated.")
    ],
    output: Annotated[
        Path, Option("-o", "--output", metavar="FOLDER", help="Where the model goes.")
    ],
    preset: Annotated[str, Option(metavar="NAME", help="The settings to start from.")] = "compact",
    encoder: Annotated[
        str | None, Option(metavar="NAME", help="A Hugging Face name or a folder.")
    ] = None,
    epochs: Annotated[
        int | None, Option(metavar="N", help="Passes with the encoder; 0 for a model without one.")
    ] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="Settings in TOML.")] = None,
    overrides: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="One setting. May be repeated.")
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Go on from FOLDER's checkpoint.")] = False,
) -> None:
    """Train a model on your own articles and their summaries."""
    flags = {"encoder": encoder, "epochs": epochs}
    given = [f"{key}={value}" for key, value in flags.items() if value is not None]
    settings = load_settings(preset, config, [*(overrides or []), *given])
    if missing := [name for name in _TRAINING_PACKAGES if find_spec(name) is None]:
        raise OzetError(
            f"training needs {', '.join(missing)}: install ozet[train], "
            "with `pip install '.[train]'` in a clone"
        )
    from ozet.training import run

    with Bars() as track:
        run.train(corpora, validation, output, settings, resume=resume, track=track)
    tell(f"wrote {output}; use it with: ozet summarize --model {output} FILE")
