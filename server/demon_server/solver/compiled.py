"""How the search's functions become machine code.

They allocate nothing: numpy arrays and records are made in Python and passed in. So they are
compiled without numba's reference counting, which would cost more than the search itself.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeAlias, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic

#: A numpy record or array. Their fields are listed where their `dtype` is defined.
Data: TypeAlias = Any

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS: Final[dict[str, Any]] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: _Function) -> _Function:
    """A function that only compiled code calls."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}
    return cast(_Function, njit(**options)(function))


def _lowest_bit(typing: Data, bits: Data) -> Data:
    """The index of the lowest bit that is set. One must be."""

    def generate(context: Data, builder: Data, signature: Data, arguments: Data) -> Data:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, True))

    return types.int64(types.int64), generate


lowest_bit: Final = cast(Callable[[int], int], cast(Data, intrinsic)(_lowest_bit))


def entry(make: Callable[[int], _Function]) -> _Function:
    """A function that Python calls, which is cached on disk with all that it calls.

    numba notices a change to that function's own file only, but it keys a closure on the values
    that it holds. So `make` is given a digest of the compiled files here and in its own folder,
    for its function to hold.
    """
    folders = {Path(__file__).parent, Path(make.__code__.co_filename).parent}
    sources = (path.read_bytes() for f in sorted(folders) for path in sorted(f.glob("*.py")))
    compiled = b"".join(source for source in sources if b"solver.compiled import" in source)
    digest = int.from_bytes(hashlib.sha256(compiled).digest()[:7])
    return cast(_Function, njit(cache=True, nogil=True, **_OPTIONS)(make(digest)))
