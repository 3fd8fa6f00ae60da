"""Check values from a file against a dataclass's annotations, and say what is wrong."""

import re
import sys
from collections.abc import Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta

from ozet.errors import OptionError

Kind = TypeVar("Kind")

Count = Annotated[int, Meta(ge=0, description="a whole number, at least 0")]
Positive = Annotated[int, Meta(ge=1, description="a whole number, at least 1")]
Amount = Annotated[float, Meta(ge=0, le=sys.float_info.max, description="a number, at least 0")]

_DESCRIPTIONS = {str: "text", bool: "true or false", dict: "a table"}


def up_to(most: float) -> Meta:
    kind = "a whole number" if isinstance(most, int) else "a number"
    return Meta(ge=0, le=most, description=f"{kind} from 0 to {most:.10g}")


def convert(values: Any, kind: type[Kind]) -> Kind:
    """For what a program wrote. Raises ValueError."""
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise ValueError(re.sub(r"(.*) - at `\$\.(.*)`", r"bad \2: \1", str(error))) from None


def check_table(values: Mapping[str, Any], table: type[Any], noun: str, owner: str) -> None:
    """For what a person wrote. `values` are some of the fields of the dataclass `table`."""
    kinds = {field.name: field.type for field in fields(table)}
    for key, value in values.items():
        if key not in kinds:
            hint = "".join(f" (did you mean {k}?)" for k in get_close_matches(key, kinds, 1))
            raise OptionError(f"unknown {noun} {key!r}; {owner} {', '.join(kinds)}{hint}")
        try:
            msgspec.convert(value, kinds[key])
        except msgspec.ValidationError:
            raise OptionError(f"{key} must be {_describe(kinds[key])}, not {value!r}") from None


def _describe(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return f"one of {', '.join(get_args(kind))}"
    if get_origin(kind) is Annotated:
        return str(get_args(kind)[1].description)
    return _DESCRIPTIONS[get_origin(kind) or kind]
