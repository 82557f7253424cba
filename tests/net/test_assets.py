import re
import subprocess
from pathlib import Path

import pytest

import demon_client
from demon_server.net.assets import Bundle
from tests.support.wire import get

ESBUILD = Path(__file__).parents[2] / "node_modules/.bin/esbuild"
FILES = {
    "index.html": '<link rel="modulepreload" href="/ui/a.js" /><link rel="icon" href="/mark.svg">',
    "ui/a.js": '/** @import { T } from "./typed.js" */\nimport {\n  b,\n} from "../b.js";\n',
    "b.js": 'export { a } from "./ui/a.js";\nimport { c } from "./c.js";\nimport("./later.js");\n',
    "c.js": "",
    "later.js": "",
    "ui/typed.js": "",
}


def bundle_of(folder, files):
    (folder / "ui").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return Bundle(folder)


def links(page):
    return re.findall(r'href="([^"]+)"', page.decode())


def test_the_page_links_to_each_module_that_its_own_import_at_once(tmp_path):
    found = links(bundle_of(tmp_path, FILES).page_at("/").body)
    plain = [re.sub(r"/edition/\w+", "", link) for link in found]
    assert plain == ["/ui/a.js", "/b.js", "/c.js", "/mark.svg"]


def test_a_link_for_some_addresses_is_only_in_their_page(tmp_path):
    page = '<link rel="modulepreload" href="/later.js" data-for="solo daily" />'
    bundle = bundle_of(tmp_path, FILES | {"index.html": page})
    paths = ("/solo/canfield", "/daily", "/", "/rules/solo")
    assert [len(links(bundle.page_at(path).body)) for path in paths] == [1, 1, 0, 0]


def test_after_a_change_to_any_file_no_old_address_may_be_kept(tmp_path):
    old = bundle_of(tmp_path, FILES)
    new = bundle_of(tmp_path, FILES | {"later.js": "changed"})
    old_link, new_link = links(old.page_at("/").body)[0], links(new.page_at("/").body)[0]
    asset, for_good = new.find(new_link)
    assert (asset.body.decode(), for_good) == ('\nimport {\n  b,\n} from "../b.js";\n', True)
    assert new.find(old_link) == new.find("/ui/a.js") == (asset, False)


def test_comments_are_left_out_and_lines_keep_their_numbers(tmp_path):
    source = '// Why.\n/**\n * @param a\n */\nf(/** @type {T} */ (a), "http://b"); // So.\n'
    asset, _ = bundle_of(tmp_path, FILES | {"c.js": source}).find("/c.js")
    assert asset.body == b'\n\n\n\nf( (a), "http://b"); \n'


def test_each_file_is_served_as_the_same_program_as_its_source(tmp_path):
    """A string that looks like a comment fails this. Write it in another way."""
    web, served = Path(demon_client.__file__).with_name("web"), tmp_path / "served"
    names = [str(file.relative_to(web)) for kind in ("*.js", "*.css") for file in web.rglob(kind)]
    bundle = Bundle(web)
    for name in names:
        (served / name).parent.mkdir(parents=True, exist_ok=True)
        (served / name).write_bytes(bundle.find(f"/{name}")[0].body)

    def programs(folder, output):
        options = ["--minify-whitespace", "--tsconfig-raw={}", f"--outdir={output}"]
        subprocess.run([ESBUILD, *options, *names], cwd=folder, check=True, capture_output=True)
        return {name: (output / name).read_bytes() for name in names}

    assert programs(served, tmp_path / "a") == programs(web, tmp_path / "b")


def test_a_browser_may_keep_what_the_page_links_to_but_not_the_page(server):
    _, headers, page = get(server, "/")
    assert headers["Cache-Control"] == "no-cache"
    main = next(link for link in links(page) if link.endswith("/main.js"))
    assert "immutable" in get(server, main)[1]["Cache-Control"]
    assert get(server, "/main.js")[1]["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/edition/0/../client.py", "/edition/0/nothing.js"])
def test_a_bundle_has_no_other_files(server, path):
    assert get(server, path)[0] == 404
