import os
from pathlib import Path

from demon_server import solver
from demon_server.solver.precompile import compile_all, is_compiled


def test_everything_that_is_cached_is_compiled_ahead():
    compile_all()
    assert is_compiled()


def test_a_search_needs_compiling_after_an_install_and_after_an_upgrade(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    folder = Path(solver.__file__).parent
    entries = [path for path in folder.rglob("*.py") if "\n@entry\n" in path.read_text("utf-8")]
    sources = [tmp_path / path.relative_to(folder) for path in entries]
    for source in sources:
        (source.parent / "__pycache__").mkdir(parents=True, exist_ok=True)
        source.touch()
    assert not is_compiled(tmp_path)
    for source in sources:
        (source.parent / "__pycache__" / f"{source.stem}.search-1.py311.nbi").touch()
    assert is_compiled(tmp_path)
    for source in sources:
        before_s = source.stat().st_mtime
        os.utime(source, (before_s, before_s + 60))
        assert not is_compiled(tmp_path)
        os.utime(source, (0, 0))
