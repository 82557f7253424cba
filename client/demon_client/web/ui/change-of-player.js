// What the page does when it becomes another player: by a transfer code or an erasure, in any tab.

import { go, journey } from "../navigation.js";
import { connection } from "../net/connection.js";
import { settings } from "../settings.js";
import { toast } from "./notices.js";

/** Starts the screen afresh, so that nothing on it, and no open question, is the last player's. */
export function followChangesOfPlayer() {
  /** @type {object | undefined} */
  let followed;
  connection.watch(({ newPlayer, welcome }) => {
    if (!newPlayer || newPlayer === followed) return;
    followed = newPlayer;
    const { guest } = connection;
    const wayBack = guest?.wayBack();
    connection.guest = undefined;
    settings.change({ seatedAt: "" });
    // A table's address would give the new player a seat that they have not asked for.
    if (guest && !(wayBack?.type === "join" && wayBack.watch)) go("/");
    else journey.change({ steps: journey.value.steps + 1 });
    toast(
      newPlayer.erased
        ? "Everything is erased. You are a new player."
        : `This browser now plays as ${welcome?.name}.`,
    );
  });
}
