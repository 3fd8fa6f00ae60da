"""Let one parameter of a command stand for several options, which are then declared once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, get_args


@dataclass(frozen=True)
class Group:
    """In an `Annotated` type: the function whose parameters are the options, and give the value."""

    make: Callable[..., Any]


def with_groups(command: Callable[..., Any]) -> Callable[..., Any]:
    """`command` as Typer takes it."""
    parameters: list[Parameter] = []
    makers = {}
    for name, parameter in signature(command).parameters.items():
        if isinstance(group := (None, *get_args(parameter.annotation))[-1], Group):
            makers[name] = with_groups(group.make)
            parameters += signature(makers[name]).parameters.values()
        else:
            parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))

    @wraps(command)
    def run(**given: Any) -> Any:
        for name, make in makers.items():
            given[name] = make(**{key: given.pop(key) for key in signature(make).parameters})
        return command(**given)

    vars(run)["__signature__"] = Signature(parameters)
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run
