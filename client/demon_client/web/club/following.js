// Following a club, and asking about its seasons again whenever they change.

/** @import { ClubNotice, Refused } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { useAnswer, useObservable } from "../ui/hooks.js";
import { useEffect, useRef, useState } from "../vendor/preact.js";

/** How soon to ask again, when the server is busy or its store is down. */
const RETRY_MS = 3000;

/**
 * The club as it is now, or why it cannot be seen. One screen at a time may use this.
 * @param {string} code
 * @returns {{club?: ClubNotice, reason?: string}}
 */
export function useClub(code) {
  const { welcome } = useObservable(connection);
  const [state, setState] = useState({});
  const [tries, setTries] = useState(0);
  const latestCode = useRef(code);
  useEffect(() => {
    connection.onClubNotice = (notice) => {
      if (notice.type === "club") latestCode.current = notice.code;
      setState(notice.type === "club" ? { club: notice } : { reason: notice.reason });
    };
    return () => {
      connection.onClubNotice = undefined;
      void connection.ask({ type: "unfollow_club" });
    };
  }, []);
  // Each new socket brings a welcome, and follows nothing until it is asked to.
  useEffect(() => {
    if (!welcome) return;
    let timer = 0;
    /** @param {{refusal?: Refused}} answer */
    const answered = ({ refusal }) => {
      if (!refusal) return;
      const temporary = refusal.code === "unavailable" || refusal.code === "too_fast";
      if (temporary) timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
      setState((now) => (temporary && "club" in now ? now : { reason: refusal.reason }));
    };
    const n = connection.send({ type: "follow_club", club: latestCode.current }, answered);
    return () => {
      clearTimeout(timer);
      connection.forget(n);
    };
  }, [welcome, tries]);
  return state;
}

/**
 * @param {ClubNotice} club
 * @param {number} [season] Left out, the one that is open.
 */
export const useSeason = (club, season = club.seasons.length) =>
  useAnswer({ type: "season", club: club.code, season }, club.revision);
