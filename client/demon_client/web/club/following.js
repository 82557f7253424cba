// Following a club, and asking about its seasons again whenever they change.

/** @import { ClubNotice, Refused, Request } from "../protocol.js" */
import { connection, isTemporary } from "../net/connection.js";
import { useAnswer, useObservable } from "../ui/hooks.js";
import { RETRY_MS } from "../ui/refusal-page.js";
import { useEffect, useRef, useState } from "../vendor/preact.js";

/**
 * The club as it is now, or why it cannot be seen. One screen at a time may use this.
 * @param {string} code
 * @returns {{club?: ClubNotice, refusal?: {reason: string, code?: string}}}
 */
export function useClub(code) {
  const { welcome } = useObservable(connection);
  const [state, setState] = useState({});
  const [tries, setTries] = useState(0);
  const latestCode = useRef(code);
  useEffect(() => {
    connection.onClubNotice = (notice) => {
      if (notice.type === "club") latestCode.current = notice.code;
      setState(notice.type === "club" ? { club: notice } : { refusal: notice });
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
      const temporary = isTemporary(refusal);
      if (temporary) timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
      setState((now) => (temporary && "club" in now ? now : { refusal }));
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
 * An answer about the club's results. It is asked for again when they change, and after an outage.
 * @template {Request} R
 * @param {ClubNotice} club
 * @param {R} request
 */
export function useClubAnswer(club, request) {
  const [tries, setTries] = useState(0);
  const answer = useAnswer(request, `${club.revision} ${tries}`);
  useEffect(() => {
    if (!isTemporary(answer.refusal)) return;
    const timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  return answer;
}

/**
 * @param {ClubNotice} club
 * @param {number} [season] Left out, the one that is open.
 */
export const useSeason = (club, season = club.seasons.length) =>
  useClubAnswer(club, { type: "season", club: club.code, season });
