// The addresses of a club's pages. The party is a club too, with shorter ones.

export const PARTY_CODE = "PARTY";

/** @param {string} code */
export const pagePath = (code) => `/c/${code}`;

/** @param {string} code */
export const playPath = (code) => (code === PARTY_CODE ? "/party" : `/c/${code}/play`);

/** @param {string} code */
export const screenPath = (code) => (code === PARTY_CODE ? "/tv" : `/c/${code}/tv`);

/**
 * The link to share. A party's guests are in the room already, so theirs leads straight to a seat.
 * @param {string} code
 */
export const invitationPath = (code) => (code === PARTY_CODE ? playPath(code) : pagePath(code));
