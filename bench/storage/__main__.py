"""`python -m bench.storage sizes`, or `soak`. It fails if a claim that it checks is false."""

import argparse
import asyncio
import sys

from bench.storage import sizes, soak


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.storage")
    parser.add_argument("what", choices=["sizes", "soak"])
    parser.add_argument("--megabytes", type=float, default=64, help="the soak's maxmemory")
    parser.add_argument("--fills", type=float, default=2, help="times that much, once packed")
    options = parser.parse_args()
    is_soak = options.what == "soak"
    work = soak.report(options.megabytes, options.fills) if is_soak else sizes.report()
    if faults := asyncio.run(work):
        sys.exit("\n".join(faults))
    print("Every check has passed.")


if __name__ == "__main__":
    main()
