"""Every HTTP failure as a fitting status and the body `{"code", "message"}`."""

import math

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from jare_server.errors import ErrorCode, Problem, Refused
from jare_server.runtime.metrics import Metrics

from .routing import json_response

# Any other code is a conflict with the state of things: 409.
_CODES: dict[int, tuple[ErrorCode, ...]] = {
    400: ("bad_request", "bad_notation", "illegal_move", "bad_name", "weak_password", "bad_record"),
    401: ("unauthorized", "wrong_password"),
    403: (
        "forbidden",
        "bad_origin",
        "not_a_player",
        "not_eligible",
        "account_needed",
        "blocked",
        "muted",
        "banned",
        "game_in_progress",
    ),
    404: ("not_found",),
    405: ("method_not_allowed",),
    413: ("too_large",),
    429: ("rate_limited", "too_many_games", "too_many_seeks", "cooldown"),
    500: ("internal",),
    503: ("unavailable", "computer_busy"),
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes}

INTERNAL = Problem("internal", "Something went wrong on the server.")


def refusal_response(problem: Problem) -> Response:
    response = json_response(problem, _STATUS.get(problem.code, 409))
    if problem.retry_after_ms:
        response.headers["Retry-After"] = str(math.ceil(problem.retry_after_ms / 1000))
    return response


def handle_refusals(app: FastAPI, metrics: Metrics) -> None:
    async def answer(request: Request, error: Exception) -> Response:
        problem = _problem(error)
        metrics.refusals.labels(problem.code).inc()
        return refusal_response(problem)

    for kind in (Refused, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)


def _problem(error: Exception) -> Problem:
    match error:
        case Refused():
            return error.problem
        case RequestValidationError():
            first = error.errors()[0]
            return Problem("bad_request", f"`{first['loc'][-1]}`: {first['msg']}")
        case HTTPException(status_code=404):
            return Problem("not_found", "There is nothing at this address.")
        case HTTPException(status_code=405):
            return Problem("method_not_allowed", "This address does not take that method.")
        case HTTPException():
            return Problem("bad_request", error.detail)
    return INTERNAL
