// Telling apart guests who have the same name.

/** @import { PartyNotice } from "../protocol.js" */

/** @param {string} name */
const plain = (name) => name.normalize("NFKC").toLowerCase();

/**
 * The guest's number, such as `#7`, if another guest has their name. It goes by order of arrival.
 * @param {PartyNotice} party
 * @param {{guest?: number, name: string}} racer
 */
export function tagOf({ guests, removed = [] }, { guest, name }) {
  const isNamesake = (/** @type {{guest: number, name: string}} */ other) =>
    other.guest !== guest && plain(other.name) === plain(name);
  return guest && [...guests, ...removed].some(isNamesake) ? `#${guest}` : "";
}

/** @type {typeof tagOf} */
export const nameOf = (party, racer) => `${racer.name} ${tagOf(party, racer)}`.trim();
