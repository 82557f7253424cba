// The code from an invitation link, which a closed server asks of a newcomer.

import { meantAddress } from "../links.js";
import { load, save } from "../storage.js";

const NAME = "demon.invitation";
/** The most that a `hello` may hold. */
const MAX_LENGTH = 64;

const linked = meantAddress(location).query.get("invite");
// It is kept, so that a player who erases themselves is not shut out.
if (linked) save(NAME, linked.slice(0, MAX_LENGTH));

export const invitation = () => load(NAME);
