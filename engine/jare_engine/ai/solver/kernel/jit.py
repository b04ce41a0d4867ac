"""How the solver's functions are compiled, and the machine operations that they need."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])
I8, I32, I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)

# Compiled code allocates nothing, so it runs without Numba's reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_njit: Any = numba.njit  # Its stubs leave out some of the options.
_intrinsic: Any = intrinsic
_DIGEST = hashlib.sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
).hexdigest()[:12]


def compiled(function: Function) -> Function:
    """Compile at its first call, or load from disk, a function that releases the GIL."""
    # Numba's cache watches only the function's own file, and is named after the function.
    function.__qualname__ = f"v{_DIGEST}.{function.__name__}"
    try:
        return cast(Function, _njit(nogil=True, cache=True, **_OPTIONS)(function))
    except RuntimeError:  # There is no folder in which a cache can be written.
        return cast(Function, _njit(nogil=True, **_OPTIONS)(function))


def called(function: Function) -> Function:
    """Compile a function that only compiled code calls, and that is too large to inline."""
    return cast(Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def _shuffle_bits(instruction: str, gather: bool) -> Callable[[int, int], int]:
    """One x86 instruction where there is one, and a loop over the mask's bits elsewhere."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        _triple, _processor, features = context.codegen().magic_tuple()
        if "+bmi2" in features.split(","):
            kind = ir.FunctionType(I64, [I64, I64])
            name = f"llvm.x86.bmi.{instruction}.64"
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)

        def portable(bits: int, mask: int) -> int:
            result, packed = 0, 1
            while mask:
                spread = mask & -mask
                if bits & (spread if gather else packed):
                    result |= packed if gather else spread
                mask ^= spread
                packed <<= 1
            return result

        return context.compile_internal(builder, portable, _signature, values)

    def typed(_typing: Any, bits: Any, mask: Any) -> Any:
        return types.int64(types.int64, types.int64), generate

    return cast(Callable[[int, int], int], _intrinsic(typed))


extract_bits = _shuffle_bits("pext", gather=True)
"""`extract_bits(bits, mask)`: those of `bits` that lie under `mask`, packed together."""
deposit_bits = _shuffle_bits("pdep", gather=False)
"""`deposit_bits(bits, mask)`: the inverse, which spreads the low bits over `mask`."""


def _reverse_bits(_typing: Any, word: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.bitreverse(values[0])

    return types.int64(types.int64), generate


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.gep(array.data, [values[1]])


def _prefetch_item(_typing: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, I32, I32, I32])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        address = builder.bitcast(_address(context, builder, signature, values), cgutils.voidptr_t)
        builder.call(function, [address, I32(0), I32(3), I32(1)])

    return types.void(array, types.int64), generate


def _paint(_typing: Any, array: Any, start: Any, word: Any, byte: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes = ir.VectorType(I8, 64)
        address = builder.bitcast(_address(context, builder, signature, values), lanes.as_pointer())
        single = builder.insert_element(lanes(None), builder.trunc(values[3], I8), I32(0))
        spread = builder.shuffle_vector(single, single, ir.VectorType(I32, 64)(None))
        chosen = builder.bitcast(values[2], ir.VectorType(ir.IntType(1), 64))
        painted = builder.select(chosen, spread, builder.load(address, align=1))
        builder.store(painted, address, align=1)

    return types.void(array, types.int64, types.int64, types.int64), generate


reverse_bits: Callable[[int], int] = _intrinsic(_reverse_bits)
"""`reverse_bits(word)`: its 64 bits in the opposite order."""
prefetch_item: Callable[[Any, int], None] = _intrinsic(_prefetch_item)
"""`prefetch_item(array, index)`: start bringing it into the processor's cache."""
paint: Callable[[Any, int, int, int], None] = _intrinsic(_paint)
"""`paint(bytes, start, word, byte)`: store `byte` at `start + i` for each bit `i` of `word`."""
