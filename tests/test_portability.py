"""What other systems need, as far as this one can show it."""

import pickle
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from demon_server.features.coaching import worker
from tests.support.worker_jobs import reads_nothing

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("script", "line_end"),
    [("play", b"\n"), ("find-python.sh", b"\n"), ("play.cmd", b"\r\n")],
)
@pytest.mark.parametrize("autocrlf", ["true", "false"])
def test_a_script_is_checked_out_with_the_line_ends_of_its_shell(script, line_end, autocrlf):
    git = ["git", "-c", f"core.autocrlf={autocrlf}", "cat-file", "--filters"]
    text = subprocess.check_output([*git, f"HEAD:scripts/{script}"], cwd=ROOT)
    assert {line[len(line.rstrip(b"\r\n")) :] for line in text.splitlines(True)} == {line_end}


def test_a_search_worker_does_not_wait_on_standard_input():
    """On Windows, importing numpy would hang until the wait was over."""
    command, pipe = [sys.executable, "-m", worker.__name__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT) as process:
        process.stdin.write(pickle.dumps(reads_nothing))
        process.stdin.flush()
        assert pickle.load(process.stdout) is True


def test_the_wheels_carried_to_a_party_suit_any_patch_of_their_python():
    minor = f"{sys.version_info.major}.{sys.version_info.minor}"

    def needs(requirement, patch):
        python = {"python_full_version": f"{minor}.{patch}", "extra": ""}
        return not requirement.marker or requirement.marker.evaluate(python)

    wanted, seen, for_older = ["racing-demon"], set(), set()
    while wanted:
        seen.add(name := wanted.pop())
        for requirement in map(Requirement, requires(name) or ()):
            if needs(requirement, 0) and not needs(requirement, 99):
                for_older.add(requirement.name)
            elif needs(requirement, 0) and requirement.name not in seen:
                wanted.append(requirement.name)
    manual = (ROOT / "docs/play/clubs.md").read_text("utf-8")
    (command,) = [line for line in manual.splitlines() if "pip wheel" in line]
    assert for_older <= set(command.split())
