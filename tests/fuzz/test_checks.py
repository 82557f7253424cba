"""The fuzzer's checks, on their examples and on a few seeded changes to those."""

from random import Random

import pytest

from tests.fuzz import connections, files, parsers, settings  # noqa: F401

CHANGES = 40


@pytest.mark.parametrize("name", parsers.CHECKS)
def test_a_parser_reads_or_cleanly_refuses_what_is_nearly_right(name):
    (function, examples), rng = parsers.CHECKS[name], Random(0)
    for example in examples:
        function(example)
    for example in rng.choices(examples, k=CHANGES):
        at = rng.randrange(len(example))
        function(example[:at] + rng.randbytes(rng.randrange(3)) + example[at + rng.randrange(3) :])
