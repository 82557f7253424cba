"""What must hold of the short texts that choose something: cookies, languages and arguments."""

import re

from websockets.datastructures import Headers

from demon_protocol.languages.catalogue import PSEUDO, catalogue
from demon_protocol.limits import MAX_BOT_LEVEL, MAX_NOTICE_LENGTH
from demon_server.arena.entrants import read_entrants
from demon_server.cli.options import read_line, read_public_url
from demon_server.net import token_cookie
from demon_server.net.languages import language_of
from tests.fuzz.parsers import as_text, check, cleanly


@check(
    "de-AT,de;q=0.9, EN;q=0.8,*\nlanguage=en-XA",
    f"pt_BR.UTF-8@euro\na=b; __Host-token={'a' * 32}; language=fr",
)
def language_and_cookies(data):
    """The first line is `Accept-Language`, and each other is a `Cookie`."""
    headers, (accepted, *cookies) = Headers(), data.decode("latin-1").split("\n")
    headers.set_insecure("Accept-Language", accepted)
    for cookie in cookies:
        headers.set_insecure("Cookie", cookie)
    offered = {*catalogue().names, PSEUDO}
    assert {language_of(headers), catalogue().choose([as_text(data)])} <= offered
    if renewed := token_cookie.renewal(headers).get("Set-Cookie"):
        assert re.match(r"__Host-token=[\w-]+; Max-Age=", renewed, re.ASCII)
        assert renewed.isprintable()


@check("HTTPS://Cards.Example.org:8443/", "http://[::1]", " We restart\tat nine. ")
def operators_text(data):
    text = as_text(data)
    if url := cleanly(read_public_url, text):
        assert read_public_url(url) == url
        assert url.isprintable()
    if line := cleanly(read_line, "The notice", text, MAX_NOTICE_LENGTH):
        assert read_line("The notice", line, MAX_NOTICE_LENGTH) == line


@check("3", " 2-Hasty", "6-plain", f"{__file__}:choose")
def bot_name(data):
    """No file is run."""
    word = as_text(data[:100])  # A refusal quotes a path in full.
    if entrants := cleanly(read_entrants, [word], None, None):
        assert 1 <= entrants[0].level <= MAX_BOT_LEVEL
        assert entrants[0].file is None or entrants[0].file.path.is_file()
