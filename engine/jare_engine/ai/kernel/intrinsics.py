"""Machine operations that Numba has no words for, in portable LLVM.

Each function here generates code; its docstring shows how the kernel calls it.
"""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from jare_engine.ai.kernel.layout import FIRST_LAYER, SECOND_LAYER, WEIGHT_SHIFT

I16, I32, I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)
Generator = Callable[[Any, Any, Any, Any], Any]


def _operation(arity: int) -> Callable[[Generator], Callable[..., int]]:
    """Turn a code generator into a function from one or two values to an integer."""

    def wrap(generate: Generator) -> Callable[..., int]:
        def unary(_typing: Any, first: Any) -> Any:
            return types.int64(first), generate

        def binary(_typing: Any, first: Any, second: Any) -> Any:
            return types.int64(first, second), generate

        declare: Any = intrinsic
        operation: Callable[..., int] = declare(unary if arity == 1 else binary)
        return operation

    return wrap


@_operation(1)
def count_bits(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """`count_bits(bits)`: how many are set."""
    return builder.ctpop(context.cast(builder, values[0], signature.args[0], types.int64))


@_operation(1)
def lowest_bit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """`lowest_bit(bits)`: the index of the lowest set bit. There must be one."""
    bits = context.cast(builder, values[0], signature.args[0], types.int64)
    return builder.cttz(bits, cgutils.true_bit)


@_operation(1)
def call_address(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    """`call_address(address)`: the result of the C function `int64 f(void)` found there."""
    return builder.call(builder.inttoptr(values[0], ir.FunctionType(I64, []).as_pointer()), [])


@_operation(1)
def prefetch(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    """`prefetch(record)`: start bringing it into the processor's cache."""
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, I32, I32, I32])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    for_reading, keep_close, is_data = I32(0), I32(3), I32(1)
    address = builder.bitcast(values[0], cgutils.voidptr_t)
    builder.call(function, [address, for_reading, keep_close, is_data])
    return I64(0)


@_operation(1)
def place_of_greatest(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """`place_of_greatest(array)`: the first index of the greatest of 1 to 256 int32s below ±2²³.

    It reads whole vectors, so up to 15 numbers past the array's end must be readable.
    """
    array = context.make_array(signature.args[0])(context, builder, values[0])
    lanes = ir.VectorType(I32, 16)

    def spread(number: Any) -> Any:
        single = builder.insert_element(lanes(None), builder.trunc(number, I32), I32(0))
        return builder.shuffle_vector(single, single, lanes(None))

    # Each number carries its index in a new low byte, inverted, so that the first of equals wins.
    least = lanes([-(1 << 31)] * lanes.count)
    greatest = cgutils.alloca_once_value(builder, least)
    with cgutils.for_range_slice(builder, I64(0), array.nitems, I64(lanes.count)) as (start, _):
        address = builder.bitcast(builder.gep(array.data, [start]), lanes.as_pointer())
        indices = builder.add(spread(start), lanes(list(range(lanes.count))))
        shifted = builder.shl(builder.load(address, align=4), lanes([8] * lanes.count))
        marked = builder.or_(shifted, builder.xor(indices, lanes([255] * lanes.count)))
        inside = builder.icmp_signed("<", indices, spread(array.nitems))
        marked, known = builder.select(inside, marked, least), builder.load(greatest)
        builder.store(
            builder.select(builder.icmp_signed(">", marked, known), marked, known), greatest
        )
    kind = ir.FunctionType(I32, [lanes])
    reduce = cgutils.get_or_insert_function(builder.module, kind, "llvm.vector.reduce.smax.v16i32")
    winner = builder.call(reduce, [builder.load(greatest)])
    return builder.zext(builder.and_(builder.not_(winner), I32(255)), I64)


# x86 multiplies 16-bit lanes and adds neighbours in one instruction, which LLVM does not find by
# itself. By processor feature: its name and its width.
_PAIR_PRODUCTS = {
    "+avx512bw": ("llvm.x86.avx512.pmaddw.d.512", 32),
    "+avx2": ("llvm.x86.avx2.pmadd.wd", 16),
}


class _Vectors:
    """Vector arithmetic over the fields of one network record."""

    def __init__(self, context: Any, builder: Any, record: Any, record_type: Any) -> None:
        self.builder, self.record, self.record_type = builder, record, record_type
        _triple, _processor, features = context.codegen().magic_tuple()
        offered = [found for need, found in _PAIR_PRODUCTS.items() if need in features.split(",")]
        self.instruction, self.width = offered[0] if offered else ("", 16)

    def load(self, field: str, element: Any, width: int, row: Any) -> Any:
        kind = ir.VectorType(element, width)
        offset = self.record_type.offset(field)
        rows = cgutils.get_record_member(self.builder, self.record, offset, kind)
        return self.builder.load(self.builder.gep(rows, [row]), align=2)

    def pick(self, vector: Any, lanes: Sequence[int], more: Any = None) -> Any:
        mask = ir.Constant(ir.VectorType(I32, len(lanes)), list(lanes))
        return self.builder.shuffle_vector(vector, more or vector, mask)

    def relu(self, vector: Any) -> Any:
        zero = ir.Constant(vector.type, None)
        return self.builder.select(self.builder.icmp_signed(">", vector, zero), vector, zero)

    def unscale(self, vector: Any) -> Any:
        shifts = ir.Constant(vector.type, [WEIGHT_SHIFT] * vector.type.count)
        return self.builder.ashr(vector, shifts)

    def fold(self, left: Any, right: Any) -> Any:
        """In each four lanes, the two sums of neighbours from `left`, then the two from `right`."""
        count = left.type.count
        even = [four + lane for four in range(0, count, 4) for lane in (0, 2, count, count + 2)]
        odd = [lane + 1 for lane in even]
        return self.builder.add(self.pick(left, even, right), self.pick(left, odd, right))

    def totals(self, vectors: Sequence[Any]) -> Any:
        """One vector of the totals of these, whose number is a power of two from 4 up."""
        if len(vectors) == 4:
            return self.narrow(self.fold(self.fold(*vectors[:2]), self.fold(*vectors[2:])), 4)
        half = len(vectors) // 2
        return self.pick(self.totals(vectors[:half]), range(2 * half), self.totals(vectors[half:]))

    def narrow(self, vector: Any, width: int) -> Any:
        """A vector of fewer lanes, with the same total."""
        while (half := vector.type.count // 2) >= width:
            low, high = self.pick(vector, range(half)), self.pick(vector, range(half, 2 * half))
            vector = self.builder.add(low, high)
        return vector

    def products(self, left: Any, right: Any) -> Any:
        """32-bit lanes whose total is the dot product of two 16-bit vectors."""
        wide = ir.VectorType(I32, self.width // 2)
        total = ir.Constant(wide, None)
        for start in range(0, left.type.count, self.width):
            parts = [self.pick(each, range(start, start + self.width)) for each in (left, right)]
            if self.instruction:
                kind = ir.FunctionType(wide, [part.type for part in parts])
                call = cgutils.get_or_insert_function(self.builder.module, kind, self.instruction)
                product = self.builder.call(call, parts)
            else:
                parts = [self.builder.sext(part, ir.VectorType(I32, self.width)) for part in parts]
                product = self.narrow(self.builder.mul(*parts), wide.count)
            total = self.builder.add(total, product)
        return total


@_operation(2)
def run_network(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """`run_network(network, features)`: its output, in units of 1 / ACTIVATION_SCALE.

    Only integers are used, so every processor searches the same tree.
    """
    vectors = _Vectors(context, builder, values[0], signature.args[0])
    features = context.make_array(signature.args[1])(context, builder, values[1])

    # 1. The first layer is the sum of one row for each feature.
    first = cgutils.alloca_once_value(builder, ir.Constant(ir.VectorType(I16, FIRST_LAYER), None))
    with cgutils.for_range(builder, features.nitems) as loop:
        feature = builder.load(builder.gep(features.data, [loop.index]))
        row = vectors.load("first", I16, FIRST_LAYER, feature)
        builder.store(builder.add(builder.load(first), row), first)
    active = vectors.relu(builder.load(first))

    # 2. Each unit of the second layer is a dot product. Folding them together shares the adding.
    rows = [vectors.load("second", I16, FIRST_LAYER, I64(unit)) for unit in range(SECOND_LAYER)]
    sums = vectors.totals([vectors.products(active, row) for row in rows])
    second = builder.add(sums, vectors.load("second_bias", I32, SECOND_LAYER, I64(0)))
    active = vectors.relu(vectors.unscale(second))

    # 3. The output weighs the second layer.
    weights = vectors.load("output", I32, SECOND_LAYER, I64(0))
    output = vectors.narrow(vectors.unscale(builder.mul(active, weights)), 1)
    return builder.sext(builder.extract_element(output, I32(0)), I64)
