// Ties a table session to the life of a screen.

/** @import { View } from "../protocol.js" */
import { TableSession } from "../net/table-session.js";
import { settings } from "../settings.js";
import { useObservable } from "../ui/hooks.js";
import { attempt } from "../ui/toasts.js";
import { useEffect, useLayoutEffect, useMemo } from "../vendor/preact.js";

/** A table session that lasts as long as the screen. It sends the player's settings to the seat. */
export function useTableSession() {
  const session = useMemo(() => new TableSession(), []);
  useLayoutEffect(() => () => session.leave(), []);
  const state = useObservable(session);
  usePreferences(state.view);
  return { session, ...state };
}

/** @param {View} [view] */
function usePreferences(view) {
  const { autoCall, autoFound } = useObservable(settings);
  useEffect(() => {
    if (!view?.you || (view.you.auto_call === autoCall && view.you.auto_found === autoFound))
      return;
    void attempt({ type: "prefer", auto_call: autoCall, auto_found: autoFound });
  }, [view?.table.code, view?.you?.seat, autoCall, autoFound]);
}
