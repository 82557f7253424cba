// The protocol's numbers that the page needs. `demon_protocol.limits` gives the reason for each.

export const VERSION = 1;
export const MAX_MESSAGE_BYTES = 262144;
export const MAX_NAME_LENGTH = 32;
export const MAX_CHAT_LENGTH = 280;
export const MAX_SEATS = 12;
export const MAX_PARTNERS = 2;
export const MAX_RACE_RESERVE = 26;
export const CODE_LENGTH = 6;
