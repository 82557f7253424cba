// Tells of a host's ruling as it is made, since it may take the cards away.

/** @import { View } from "../protocol.js" */
import { toast } from "../ui/toasts.js";
import { useEffect, useRef } from "../vendor/preact.js";

/** @param {View} view */
export function useRulingToasts({ rulings = [] }) {
  const seen = useRef(rulings.length);
  useEffect(() => {
    const latest = rulings.length > seen.current && rulings.at(-1);
    if (latest) toast(latest.text);
    seen.current = rulings.length;
  }, [rulings.length]);
}
