import io
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
#: The commit of release 0.1.0, which writes format 1.
RELEASE = "0b324c9"


@pytest.fixture(scope="session")
def old_tree(tmp_path_factory):
    """A folder with the earlier release's files."""
    has_commit = ["git", "cat-file", "-e", f"{RELEASE}^{{commit}}"]
    if not shutil.which("git") or subprocess.run(has_commit, cwd=ROOT).returncode:
        pytest.skip(f"It needs a git clone whose history has commit {RELEASE}.")
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def old(old_tree):
    """The variables under which Python runs the earlier release."""
    packages = (str(old_tree / name) for name in ("protocol", "server", "client"))
    return {"PYTHONPATH": os.pathsep.join(packages)}
