"""The check that other tests make of each screen finds each kind of fault."""

import pytest

from tests.support.fit import misfits, plain_words

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

NARROW = "width: 30px; white-space: nowrap"
CASES = {
    "<p>Some words</p><p>More words</p>": [],
    f'<p style="{NARROW}; overflow: hidden"><bdi>A long name</bdi></p>': [],
    f'<p style="{NARROW}; overflow: auto">Some words</p>': [],
    f'<p style="{NARROW}; overflow: hidden">Some words</p>': ["cut off: Some words"],
    '<p style="width: 9px; height: 20px; overflow: hidden">a b c</p>': ["cut off: a b c"],
    f'<select style="{NARROW}"><option>Some words</select>': ["cut off: Some words"],
    f'<button style="{NARROW}">Some words</button>': ["spills out: Some words"],
    '<p style="margin-left: 350px">Words</p>': ["scrolls sideways: html", "off the screen: Words"],
    '<div>One</div><div style="margin-top: -1em">Two</div>': ["overlap: One / Two"],
    '<p title="offline-title">Words</p>': ["bare id: offline-title"],
}


async def test_it_finds_each_kind_of_fault(phone):
    for markup, faults in CASES.items():
        await phone.set_content(f'<meta name="viewport" content="width=360">{markup}')
        assert await misfits(phone) == faults, markup
    await phone.set_content('<p title="Former">Róóúúnd player</p>')
    assert await plain_words(phone) == {"Former", "player"}
