"""Messages to and from bytes: one msgpack value in each binary WebSocket message."""

from collections.abc import Callable
from typing import Annotated, Any, Final, TypeAlias, cast

import msgpack
from mypy_extensions import mypyc_attr
from pydantic import Field, TypeAdapter, ValidationError

from demon_protocol import limits
from demon_protocol.challenges import ChallengeRequest
from demon_protocol.clubs import ClubRequest
from demon_protocol.coaching import CoachingRequest
from demon_protocol.diary import DiaryRequest
from demon_protocol.languages.catalogue import ENGLISH
from demon_protocol.languages.encoding import encoder
from demon_protocol.moderating import ModeratingRequest
from demon_protocol.notices import Notice
from demon_protocol.ongoing import GetOngoing
from demon_protocol.operating import OperatingRequest
from demon_protocol.party import PartyRequest
from demon_protocol.phrase import Text
from demon_protocol.ranking import RankingRequest
from demon_protocol.refusal import Code, Refusal
from demon_protocol.requests import GameRequest, Message
from demon_protocol.reviewing import ReviewingRequest
from demon_protocol.terse import expand

Request: TypeAlias = Annotated[
    GameRequest
    | CoachingRequest
    | ChallengeRequest
    | ClubRequest
    | DiaryRequest
    | GetOngoing
    | PartyRequest
    | RankingRequest
    | ReviewingRequest
    | ModeratingRequest
    | OperatingRequest,
    Field(discriminator="type"),
]

_validate: Final[Callable[[object], Request]] = TypeAdapter(Request).validator.validate_python
#: A refusal quotes no more than this of what it was sent.
_QUOTED_LENGTH: Final = 40

#: It puts any phrase into English. A session has an encoder for its own language.
pack: Final = encoder(ENGLISH)


@mypyc_attr(native_class=False)
class Unreadable(Refusal):
    """Bytes that are no request. `n` is their number if one could be read, or else 0."""

    def __init__(self, code: Code, reason: Text, n: int = 0) -> None:
        super().__init__(code, reason)
        self.n = n


def encode_notice(notice: Notice) -> bytes:
    return pack(notice)


def decode_notice(data: bytes) -> Notice:
    message = msgpack.unpackb(data)
    return expand(message) if type(message) is list else cast(Notice, message)


def encode_request(request: Message) -> bytes:
    """It leaves out defaults, so that a node from before a field was added can still read it."""
    known, fields = type(request).model_fields, request.model_dump(exclude_none=True)
    return pack({k: v for k, v in fields.items() if k == "type" or v != known[k].default})


def decode_request(data: bytes | str) -> Request:
    fields = _unpack(data)
    # The version comes first, since another version's hello may have other fields.
    version = fields.get("version")
    if type(version) is int and version != limits.VERSION and fields.get("type") == "hello":
        raise Unreadable(
            "version",
            f"This server speaks version {limits.VERSION} of the protocol, and your client "
            f"version {version}. Update the older one.",
        )
    try:
        return _validate(fields)
    except ValidationError as error:
        n = fields.get("n")
        raise Unreadable("malformed", _explain(error, fields), n if type(n) is int else 0) from None


def _unpack(data: bytes | str) -> dict[Any, Any]:
    if isinstance(data, str):
        raise Unreadable("malformed", "Messages are binary msgpack, and this one was text.")
    if len(data) > limits.MAX_MESSAGE_BYTES:
        raise Unreadable(
            "too_large",
            f"A message may have {limits.MAX_MESSAGE_BYTES:,} bytes, "
            f"and this one had {len(data):,}.",
        )
    try:
        # JavaScript sends half an emoji as it is, and a refusal of that could name no `n`.
        fields = msgpack.unpackb(
            data,
            max_array_len=limits.MAX_ITEMS,
            max_map_len=limits.MAX_ITEMS,
            unicode_errors="replace",
        )
    except (ValueError, OverflowError) as error:
        cause = str(error) or type(error).__name__
        raise Unreadable("malformed", f"The message is not valid msgpack: {cause}.") from None
    if not isinstance(fields, dict):
        raise Unreadable("malformed", "A message must be a map with a `type`.")
    return fields


def _explain(error: ValidationError, fields: dict[Any, Any]) -> str:
    first = error.errors(include_url=False, include_input=False)[0]
    if not first["loc"]:
        if "type" not in fields:
            return "The message has no `type`."
        return f"There is no message of the type `{_quote(fields['type'])}`."
    kind, field = first["loc"][:2]
    cause = first["msg"].removeprefix("Value error, ")
    return f"In `{kind}`, `{_quote(field)}` is wrong: {cause[0].lower()}{cause[1:]}."


def _quote(value: object) -> str:
    # A deeply nested value would overflow the stack on its way to text.
    return str(value)[:_QUOTED_LENGTH] if isinstance(value, str | int | float) else "?"
