"""Every link in the manual leads somewhere, and every source path that it names exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
INDEX = ROOT / "docs/README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
#: The manual names a file from the root, or from the package or client that it belongs to.
BASES = [
    ROOT / base
    for base in (
        ".",
        "protocol/demon_protocol",
        "server/demon_server",
        "client/demon_client",
        "client/demon_client/web",
    )
]
#: Every feature has one of these.
IN_EACH_FEATURE = {"handlers.py"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link, as the file that it leads to and its anchor."""
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        yield (page.parent / name).resolve() if name else page, anchor


def broken_links(page):
    return [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


def missing_paths(page):
    """A path is a word in backticks with a source file's ending, or a folder's, or a script."""
    pattern = r"`(\w[\w./-]*(?:/|\.(?:py|js|ts|css|html|lua|toml|yaml|conf))|scripts/[\w.-]+)`"
    names = set(re.findall(pattern, prose(page))) - IN_EACH_FEATURE
    return sorted(name for name in names if not any((base / name).exists() for base in BASES))


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_source_paths_and_modules_exist(page):
    assert missing_paths(page) == []
    for module in re.findall(r"python -m ((?:bench|tests)[\w.]*\w)", page.read_text("utf-8")):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


def test_the_index_lists_every_page():
    assert set(MANUAL) - {target for target, _ in links(INDEX)} == {INDEX}


def test_a_wrong_link_anchor_or_path_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `top`\n[a](#the-top) [b](#foot) [c](page.md#end) [d](gone.md)\n"
        "`table/decide.py` `table/gone.py` `gone/` `scripts/gone`"
    )
    assert broken_links(page) == ["page.md#foot", "page.md#end", "gone.md#"]
    assert missing_paths(page) == ["gone/", "scripts/gone", "table/gone.py"]
