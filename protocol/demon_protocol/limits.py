"""The limits that a client can run into."""

from typing import Final

#: The protocol's version. It rises whenever a client of the last version would misbehave.
VERSION: Final = 1

#: The largest honest message is an imported record, at about 11 bytes a move.
MAX_MESSAGE_BYTES: Final = 256 * 1024
#: No message to the server holds a long list or map.
MAX_ITEMS: Final = 64

#: In code points: room for a few emoji that are each built from several.
MAX_NAME_LENGTH: Final = 32
#: The operator's notice to all players. It fits a phone's screen without hiding the page.
MAX_NOTICE_LENGTH: Final = 200
MAX_CHAT_LENGTH: Final = 280

MAX_SEATS: Final = 12
#: Each one is sent every play.
MAX_SPECTATORS: Final = 500
MAX_PARTNERS: Final = 2
MAX_BOT_LEVEL: Final = 6
#: The levels above this have no habits to tell them apart: they play as well as they can.
MAX_STYLED_LEVEL: Final = 4
DEFAULT_BOT_LEVEL: Final = 3
#: What "Race the bots" starts in our clients, which a newcomer has a chance of winning.
FIRST_RACE_BOTS: Final = 3
FIRST_RACE_LEVEL: Final = 2
#: Our clients leave the queue for a quick match if its call goes unanswered for this long.
ANSWER_CALL_MS: Final = 20_000
#: With ten columns, this still leaves a 40-card pack a stock.
MAX_RACE_RESERVE: Final = 26

#: JavaScript counts exactly up to here.
MAX_REQUEST_NUMBER: Final = 2**53 - 1
#: How far back a seat knows which numbers it accepted: one bit each, in a msgpack integer.
REMEMBERED_COMMANDS: Final = 64

#: Table codes leave out the letters that are mistaken for digits, and vowels, which spell words.
CODE_ALPHABET: Final = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH: Final = 6
#: Of a refusal's reason that is sent back as `abandon`. The longest has under 200 characters.
MAX_REASON_LENGTH: Final = 400
