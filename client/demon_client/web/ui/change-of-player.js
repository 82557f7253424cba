// What the page does when it becomes another player: by a transfer code or an erasure, in any tab.

import "../messages/page.ftl.js";
import { go, navigation } from "../navigation.js";
import { connection } from "../net/connection.js";
import { settings } from "../settings.js";
import { t } from "../words.js";
import { toast } from "./toasts.js";

/** Starts the screen afresh, so that nothing on it, and no open question, is the last player's. */
export function followChangesOfPlayer() {
  /** @type {object | undefined} */
  let followed;
  connection.subscribe(({ newPlayer, welcome }) => {
    if (!newPlayer || newPlayer === followed) return;
    followed = newPlayer;
    const { session } = connection;
    const rejoinRequest = session?.rejoinRequest();
    connection.session = undefined;
    settings.change({ seatedAt: "" });
    // A table's address would give the new player a seat that they have not asked for.
    if (session && !(rejoinRequest?.type === "join" && rejoinRequest.watch)) go("/");
    else navigation.change({ count: navigation.value.count + 1 });
    toast(
      newPlayer.erased ? t("page-erased") : t("page-now-playing-as", { name: welcome?.name ?? "" }),
    );
  });
}
