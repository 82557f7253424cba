// Fetches the parts of a table's screen that the first deal does not need.

import "../messages/race.ftl.js";
import { connection } from "../net/connection.js";
import { useObservable } from "../ui/hooks.js";
import { withStyles } from "../ui/styles.js";
import { toast } from "../ui/toasts.js";
import { useEffect, useState } from "../vendor/preact.js";
import { t } from "../words.js";

/**
 * It waits for a connection, since a browser does not fetch a failed module again.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {boolean} wanted
 */
function useFetched(load, wanted) {
  const [state, setState] = useState(/** @type {{fetched?: Module, failed?: boolean}} */ ({}));
  const { lost, stalled } = useObservable(connection);
  const due = wanted && !(lost || stalled || state.fetched);
  useEffect(() => {
    if (!due) return;
    load().then(
      (fetched) => setState({ fetched }),
      () => {
        setState({ failed: true });
        toast(t("race-not-fetched"));
      },
    );
  }, [due]);
  return state;
}

/** @param {boolean} wanted */
export const useBetweenRounds = (wanted) => useFetched(() => import("./between-rounds.js"), wanted);

/** The screen that ends a race with set cards. @param {boolean} wanted */
export const useAttemptSheet = (wanted) =>
  useFetched(() => withStyles(import("../challenge/sheet.js"), "challenge/challenge.css"), wanted);
