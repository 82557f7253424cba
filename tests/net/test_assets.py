import re

import pytest

from demon_server.net.assets import Bundle
from tests.support.wire import get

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
    found = links(bundle_of(tmp_path, FILES).page.body)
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
    old_link, new_link = links(old.page.body)[0], links(new.page.body)[0]
    asset, for_good = new.find(new_link)
    assert (asset.body.decode(), for_good) == (FILES["ui/a.js"], True)
    assert new.find(old_link) == new.find("/ui/a.js") == (asset, False)


def test_a_browser_may_keep_what_the_page_links_to_but_not_the_page(server):
    _, headers, page = get(server, "/")
    assert headers["Cache-Control"] == "no-cache"
    main = next(link for link in links(page) if link.endswith("/main.js"))
    assert "immutable" in get(server, main)[1]["Cache-Control"]
    assert get(server, "/main.js")[1]["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/edition/0/../client.py", "/edition/0/nothing.js"])
def test_a_bundle_has_no_other_files(server, path):
    assert get(server, path)[0] == 404
