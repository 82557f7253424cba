// Generated from demon_protocol by scripts/generate_protocol.py. Do not edit.

export const VERSION = 1;
export const MAX_MESSAGE_BYTES = 262144;
export const MAX_ITEMS = 64;
export const MAX_NAME_LENGTH = 32;
export const MAX_NOTICE_LENGTH = 200;
export const MAX_CHAT_LENGTH = 280;
export const MAX_SEATS = 12;
export const MAX_SPECTATORS = 500;
export const MAX_PARTNERS = 2;
export const MAX_BOT_LEVEL = 6;
export const MAX_STYLED_LEVEL = 4;
export const DEFAULT_BOT_LEVEL = 3;
export const FIRST_RACE_BOTS = 3;
export const FIRST_RACE_LEVEL = 2;
export const ANSWER_CALL_MS = 20000;
export const MAX_RACE_RESERVE = 26;
export const MAX_REQUEST_NUMBER = 9007199254740991;
export const REMEMBERED_COMMANDS = 64;
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 6;
export const MAX_REASON_LENGTH = 400;
