// Telling apart the members of a club who have the same name.

/** @import { ClubNotice, PartyNotice } from "../protocol.js" */

/** @typedef {ClubNotice | PartyNotice} Roll A notice that lists people. */
/** @typedef {{guest?: number, member?: number, name: string}} Person */

/** @param {string} name */
const plain = (name) => name.normalize("NFKC").toLowerCase();

/** @param {Person} person */
const numberOf = ({ guest, member }) => guest ?? member;

/** For each notice, the people of each name. @type {WeakMap<Roll, Map<string, Person[]>>} */
const grouped = new WeakMap();

/** @param {Roll} roll */
function byName(roll) {
  const known = grouped.get(roll);
  if (known) return known;
  /** @type {Map<string, Person[]>} */
  const groups = new Map();
  for (const person of [
    ...("guests" in roll ? roll.guests : roll.members),
    ...(roll.removed ?? []),
  ]) {
    const name = plain(person.name);
    groups
      .set(name, groups.get(name) ?? [])
      .get(name)
      ?.push(person);
  }
  grouped.set(roll, groups);
  return groups;
}

/**
 * Their number in the club, such as `#7`, if someone else has their name.
 * @param {Roll} roll
 * @param {Person} person
 */
export function tagOf(roll, person) {
  const number = numberOf(person);
  const namesakes = byName(roll).get(plain(person.name));
  return number && namesakes?.some((other) => numberOf(other) !== number) ? `#${number}` : "";
}

/** @type {typeof tagOf} */
export const nameOf = (roll, person) => `${person.name} ${tagOf(roll, person)}`.trim();
