"""Every failure becomes one line, with its code and values. None repeats the article."""

import json
from collections.abc import Mapping
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ozet.errors import InputError, Notice, OptionError, OzetError, TooLargeError
from ozet.server.notices import cause, error_fields

_LONGEST_NAME = 40


def refusal(error: HTTPException) -> Response:
    body = json.dumps(error_fields(error.detail))
    return Response(body, error.status_code, error.headers, "application/json")


def handle_failures(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        return refusal(_as_http(error))

    for kind in (HTTPException, RequestValidationError, OzetError, BrokenProcessPool):
        app.add_exception_handler(kind, handle)


def _as_http(error: Exception) -> HTTPException:
    match error:
        case HTTPException(detail=Notice()):
            return error
        case HTTPException():
            return HTTPException(error.status_code, _bad_request(error.detail), error.headers)
        case RequestValidationError() if isinstance(error.body, bytes):
            return HTTPException(
                415, _bad_request("send JSON, with Content-Type: application/json")
            )
        case RequestValidationError():
            return HTTPException(422, _bad_request("; ".join(map(_describe, error.errors()[:3]))))
        case TooLargeError():
            return HTTPException(413, cause(error))
        case OptionError() if not isinstance(cause(error), Notice):
            return HTTPException(422, _bad_request(str(error)))
        case InputError() | OptionError():
            return HTTPException(422, cause(error))
        case OzetError():  # The server lacks the extra that this format needs.
            return HTTPException(415, cause(error))
    return HTTPException(
        500, Notice("crashed", "the article crashed its worker; was memory short?")
    )


def _bad_request(line: str) -> Notice:
    return Notice("bad_request", "{cause}", cause=line)


def _describe(problem: Mapping[str, Any]) -> str:
    if problem["type"] == "json_invalid":
        return f"the body is not valid JSON ({problem['ctx']['error']})"
    place = ".".join(str(part)[:_LONGEST_NAME] for part in problem["loc"][1:3]) or "the body"
    return f"{place}: {problem['msg']}"
