/** @import { View } from "../protocol.js" */
import { Sitting } from "../net/sitting.js";
import { settings } from "../settings.js";
import { useWatched } from "../ui/hooks.js";
import { attempt } from "../ui/notices.js";
import { useEffect, useLayoutEffect, useMemo } from "../vendor/preact.js";

/** A sitting that lasts as long as the screen, with the seat kept to the player's settings. */
export function useSitting() {
  const sitting = useMemo(() => new Sitting(), []);
  useLayoutEffect(() => () => sitting.leave(), []);
  const scene = useWatched(sitting);
  usePreferences(scene.view);
  return { sitting, ...scene };
}

/** @param {View} [view] */
function usePreferences(view) {
  const { autoCall, autoFound } = useWatched(settings);
  useEffect(() => {
    if (!view?.you || (view.you.auto_call === autoCall && view.you.auto_found === autoFound))
      return;
    void attempt({ type: "prefer", auto_call: autoCall, auto_found: autoFound });
  }, [view?.table.code, view?.you?.seat, autoCall, autoFound]);
}
