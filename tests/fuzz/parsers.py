"""What must hold of each parser, whatever bytes it is given. Each check comes with examples."""

import io
import json
import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from random import Random
from unittest.mock import patch
from urllib.parse import quote

import msgpack
from websockets.datastructures import Headers
from websockets.uri import parse_uri

from demon_client import parse_link
from demon_client.invitations import invitation_in
from demon_protocol import limits
from demon_protocol.cards import CARDS
from demon_protocol.codec import Unreadable, decode_request, encode_request
from demon_protocol.refusal import Refusal
from demon_server.cli import record_files
from demon_server.features.mqtt import url as mqtt
from demon_server.live.codes import read_code
from demon_server.net import origins
from demon_server.rules import notation, records
from demon_server.rules.dealing import deal, numbered_deck, read_deal_number
from demon_server.rules.options import configure, read_rule_words, rule_values
from demon_server.rules.pages import rules_page
from demon_server.store.interface import StoreError
from demon_server.store.redis import url as redis
from tests.support.layouts import SOLO_GAMES, dealt, random_record
from tests.support.requests import KINDS, random_request
from tests.support.solvitaire import solvitaire_deal

#: By name: a function of bytes that raises if something is wrong, and inputs to start from.
CHECKS = {}
#: A refusal is a sentence or two, however much it was sent.
MAX_REASON_LENGTH = 800
PASSWORD = "hunter2"


def check(*examples):
    def register(function):
        as_bytes = [each.encode() if isinstance(each, str) else each for each in examples]
        CHECKS[function.__name__] = function, as_bytes
        return function

    return register


def as_text(data):
    """As Python reads a command's arguments."""
    return data.decode(errors="surrogateescape")


def cleanly(read, *arguments, error=Refusal):
    """The result, or None after a short, printable refusal."""
    try:
        return read(*arguments)
    except error as refusal:
        reason = str(refusal)
    assert reason.isprintable(), ascii(reason)
    assert 0 < len(reason) <= MAX_REASON_LENGTH, ascii(reason)
    return None


def example_request(kind):
    texts = dict.fromkeys(["name", "text", "code", "token", "instance"], ("Zoë of the  north",))
    fixed = {"version": [1], "emoji": ["🐢"], "action": ["ban"], "phase": ["break"], "guest": [1]}
    return encode_request(random_request(kind, None, Random(0), **texts, **fixed))


def example_record(game):
    return records.write_record(random_record(game, 1, 12))


@check(*map(example_request, KINDS))
def message(data):
    try:
        request = decode_request(data)
    except Unreadable as refusal:
        assert len(refusal.reason) <= MAX_REASON_LENGTH  # noqa: PT017
        msgpack.packb([refusal.n, refusal.reason])
        return
    assert decode_request(encode_request(request)) == request
    name = getattr(request, "name", None) or ""
    assert len(name) <= limits.MAX_NAME_LENGTH
    shown = name + (getattr(request, "text", None) or "")
    assert not re.search("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", shown)


@check(
    *map(example_record, [*SOLO_GAMES, "canfield moves=runs passes=3"]),
    json.dumps(solvitaire_deal(dealt("canfield"))),
    json.dumps(solvitaire_deal(dealt("storehouse")) | {"game": "storehouse", "waste": []}),
)
def record(data):
    if read := cleanly(records.read_record, data.decode(errors="replace")):
        assert records.read_record(records.write_record(read))[:2] == read[:2]
        if end := cleanly(records.play_through, read):
            assert end == records.play_through(records.read_record(records.write_record(read)))


@check(
    f"{example_record('duchess')}\n" * 2,
    json.dumps([json.loads(example_record("canfield"))] * 2, indent=1),
    json.dumps(solvitaire_deal(dealt("canfield")), indent=4),
)
def record_file(data):
    text = data.decode(errors="replace")
    entries = list(record_files._entries("file", io.StringIO(text)))
    assert entries, "Neither a record nor an error."
    assert all(str(each.record).isprintable() for each in entries)
    if whole := cleanly(records.read_record, text):
        assert [each.record for each in entries] == [whole]


@check("10♥ w f", "turn", "q♣\ufe0f, R2; T4", "#1,234", "kq7-xwz")
def typed_word(data):
    text = as_text(data)
    assert cleanly(notation.read_card, text) in (None, *CARDS)
    if move := cleanly(notation.read_move, text):
        written = notation.move_text(move)
        assert notation.move_text(notation.read_move(written)) == written
    if (number := cleanly(read_deal_number, text)) is not None:
        assert read_deal_number(str(number)) == number
    if code := cleanly(read_code, text):
        assert re.fullmatch("[A-Z0-9]+", code)


@check("canfield draw=1 passes=3 casino=$52.0", "Duchess packs=2 reserve=8", "nerts slide=on")
def options(data):
    name, *words = as_text(data).split(" ")
    if game := cleanly(lambda: configure(name, read_rule_words(words))):
        assert configure(game.name, rule_values(game)) == game
        assert rules_page(game)["sections"]
        if game.kind == "solo":
            deal(game, numbered_deck(1, game.packs))


@check(
    "<https://Bücher.example:81/demon/t/kq7xwz/watch?a#b>",
    "10.0.0.5/party",
    "ws://[::1]/ws",
    "https://a.example/c/bcdfghjkmn/season/2?invite=KQ7-XWZ",
    "a.example/t/place/kq7xwz.",
    "a.example/challenge/KQ7XWZ",
    "a.example/daily/2027-01-02?game=duchess",
)
def link(data):
    text = as_text(data)
    assert re.fullmatch("[A-Za-z0-9-]{0,64}", invitation_in([text]) or "")
    try:
        read = parse_link(text)
    except ValueError as error:
        assert "is not a link" in str(error)  # noqa: PT017
        return
    dialled = parse_uri(read.socket_url)
    assert (dialled.user_info, dialled.query) == (None, "")
    assert re.fullmatch(r"[\w.:%-]+", dialled.host, re.ASCII)
    assert parse_link(read.socket_url).server == read.server
    # No real code is `ws`. And under such a prefix, `/party` cannot be told from a code.
    ambiguous = re.search("(?i)/(t|c|place|challenge)$", read.server)
    if read.code and read.code.lower() != "ws" and not ambiguous:
        assert parse_link(read.page_url) == read


def check_url(module, scheme, error, text, password_of):
    def read(url):
        try:
            return module.read_url(url)
        except error as refusal:
            assert PASSWORD not in str(refusal)  # noqa: PT017
            raise

    # A URL may name certificates, and the fuzzer's file names are not to be opened.
    with patch.object(module, "_tls"):
        cleanly(lambda: read(text.replace("@", f"{PASSWORD}@")), error=error)
        with suppress(UnicodeEncodeError):
            escaped = f"{scheme}://user:p{quote(text, safe='')}@host"
            assert password_of(read(escaped)) == f"p{text}"


@check(
    "rediss://u:@a:1,[::1]:2/3?ssl_check_hostname=no",
    "redis+sentinel://:@a,b/main/1?sentinel_password=x",
    "unix://:@/run/redis.sock?db=2",
)
def redis_url(data):
    check_url(redis, "redis", StoreError, as_text(data), lambda url: url.access.password)


@check("mqtt://u:@[::1]:1883/club/cards?tables=all", "mqtts://u:@host?ca=a&cert=b&key=c")
def mqtt_url(data):
    check_url(mqtt, "mqtt", Refusal, as_text(data), lambda url: url.password)


@check("192.0.2.1, 10.0.0.2\nlocalhost:80\nhttp://localhost:80", "[::ffff:127.0.0.1]:1, ::1%lo")
def forwarded_headers(data):
    """Nothing that a stranger writes changes who they are taken for."""
    headers, proxies = Headers(), [ip_network("10.0.0.0/24")]
    values = data.decode("latin-1").split("\n")
    for name, value in zip(["X-Forwarded-For", "Host", "Origin"], values, strict=False):
        headers.set_insecure(name, value)
    stranger, proxy = ip_address("192.0.2.9"), ip_address("10.0.0.1")
    assert origins.find_caller(stranger, headers, proxies) == (stranger, True, False)
    assert not origins.find_caller(proxy, headers, proxies).local
    if origins.is_ours(headers, None) and "Origin" in headers:
        assert headers["Origin"].lower().endswith(headers["Host"].lower())
    headers["X-Forwarded-For"] = str(stranger)
    assert origins.find_caller(proxy, headers, proxies).ip == stranger
