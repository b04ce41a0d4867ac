"""How kernel functions are compiled and cached."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel allocates nothing, so it runs without Numba's reference counting.
# Floats occur only in tuning, which may sum them in any order.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "fastmath": True,
}
_njit: Any = numba.njit  # Its stubs leave out some of the options.


def _source_digest() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


_DIGEST = _source_digest()


def inner(function: Function) -> Function:
    """Compile a function that only other kernel functions call, to be inlined into them."""
    compiler = _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compiler(function))


def offline(function: Function) -> Function:
    """Compile at its first call a function that only tuning and tests need."""
    compiler = _njit(**_OPTIONS)
    return cast(Function, compiler(function))


def cached(*arguments: Any) -> Callable[[Function], Function]:
    """Compile now, or load from disk, a function of these argument types that returns an integer.

    Recursive functions and those that Python calls need this. They release the GIL.
    """

    def compile_(function: Function) -> Function:
        # Numba's cache watches only the function's own file, yet holds code from the whole
        # kernel. It names its files after the function, so the digest goes into the name.
        function.__qualname__ = f"v{_DIGEST}.{function.__name__}"
        compiler = partial(_njit, numba.int64(*arguments), nogil=True, **_OPTIONS)
        try:
            dispatcher = compiler(cache=True)(function)
        except (RuntimeError, OSError):
            # Neither the install folder nor the user's cache folder can be written.
            dispatcher = compiler(cache=False)(function)
        return cast(Function, dispatcher)

    return compile_
