"""Compiles the search with numba where that is installed, and otherwise leaves it as Python."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Memory = list[int]  # or when compiled a numpy array, or a pointer to its numbers

try:
    import numba
    import numpy
    from numba.extending import intrinsic

    IS_COMPILED = not numba.config.DISABLE_JIT
except ImportError:
    IS_COMPILED = False


def compiled(function: Function) -> Function:
    """Returns the function compiled, in a form that only other compiled ones can call."""
    if not IS_COMPILED:
        return function
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(Function, numba.njit(function, forceinline=True, **options))


def compiled_entry(function: Function) -> Function:
    """Returns the function compiled for Python to call. It is cached on disk with its callees."""
    if not IS_COMPILED:
        return function
    try:
        return cast(Function, numba.njit(function, cache=True))
    except RuntimeError:  # there is no folder that the cache can be written to
        return cast(Function, numba.njit(function))


def load(entry: Callable[..., Any], *arguments: object) -> None:
    """Calls an entry for the first time, and compiles it afresh if its cache is damaged."""
    try:
        entry(*arguments)
    except Exception:  # unpickling a damaged file can raise anything
        if not IS_COMPILED:
            raise
        cast(Any, entry).recompile()  # which empties the cache
        entry(*arguments)


def new_memory() -> Memory:
    return zeros(1 << 24 if IS_COMPILED else 1 << 22)  # numpy takes its 128 MB only as it is used


def zeros(length: int) -> Memory:
    return cast(Memory, numpy.zeros(length, numpy.int64)) if IS_COMPILED else [0] * length


def _count(_: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, values: builder.ctpop(values[0])


def _pointer_to(_: Any, array: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.make_array(array)(context, builder, values[0]).data

    return numba.types.CPointer(array.dtype)(array), build


count: Callable[[int], int] = intrinsic(_count) if IS_COMPILED else int.bit_count
# Handing an array from call to call costs more than some of the calls do.
pointer_to: Callable[[Memory], Memory] = intrinsic(_pointer_to) if IS_COMPILED else lambda m: m
