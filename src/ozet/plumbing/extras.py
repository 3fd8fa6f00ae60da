"""Fail early, with the install command, when an optional extra is missing."""

from importlib.util import find_spec

from ozet.errors import Notice, OzetError

_PACKAGES = {
    "cluster": ("distributed",),
    "documents": (
        "trafilatura",
        "lxml",
        "httpx",
        "pypdfium2",
        "pyarrow",
        "openpyxl",
        "feedparser",
        "protego",
        "cssselect",
        "socksio",
        "w3lib",
    ),
    "plot": ("matplotlib",),
    "serve": ("fastapi", "fastapi_offline", "uvicorn", "python_multipart", "prometheus_client"),
    "train": (
        "torch",
        "transformers",
        "onnx",
        "onnxscript",
        "safetensors",
        "matplotlib",
    ),
}


def require(extra: str, task: str) -> None:
    if missing := [name for name in _PACKAGES[extra] if find_spec(name) is None]:
        line = "{task} needs {names}: install ozet[{extra}], "
        line += "with `pip install '.[{extra}]'` in a clone"
        names = ", ".join(missing)
        raise OzetError(Notice("missing_extra", line, task=task, names=names, extra=extra))
