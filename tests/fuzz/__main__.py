"""`python -m tests.fuzz [SECONDS [CHECK...]]` has atheris try each check for so long.

An input that fails is written to the current folder as `crash-...`. Add it to the check's examples.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

OURS = ["demon_protocol", "demon_server", "demon_client"]
LIMITS = ["-max_len=4096", "-timeout=10", "-rss_limit_mb=1024"]


def checks():
    from tests.fuzz import connections, files, parsers, settings  # noqa: F401

    return parsers.CHECKS


def fuzz(seconds, name, corpus):
    """atheris ends the process, so each check needs one of its own."""
    with atheris.instrument_imports(include=OURS):
        function, examples = checks()[name]
    for number, example in enumerate(examples):
        Path(corpus, str(number)).write_bytes(example)
    atheris.Setup([name, corpus, f"-max_total_time={seconds}", *LIMITS], function)
    atheris.Fuzz()


def fuzz_each(seconds="40", *names):
    failed = False
    for name in names or checks():
        with tempfile.TemporaryDirectory() as corpus:
            command = [sys.executable, "-m", "tests.fuzz", "--one", seconds, name, corpus]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        print(f"{name}: {done.stdout}{done.stderr.splitlines()[-1]}", flush=True)
        failed |= done.returncode != 0
    return failed


if __name__ == "__main__":
    sys.exit(fuzz(*sys.argv[2:]) if sys.argv[1:2] == ["--one"] else fuzz_each(*sys.argv[1:]))
