// Where a tournament has got to, in words.

/** @import { PartyNotice, TournamentView } from "./protocol.js" */
import { useTicks } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { clock, counted } from "../ui/words.js";
import { html } from "../vendor/preact.js";

/** @param {TournamentView} tournament */
export const isFinal = ({ round, rounds }) => round > rounds;

/** @param {TournamentView} tournament */
export function roundName(tournament) {
  const { round, rounds, finals } = tournament;
  if (!isFinal(tournament)) return `Round ${round} of ${rounds}`;
  return finals === 1 ? "The final" : `Final, deal ${round - rounds} of ${finals}`;
}

/** @param {{party: PartyNotice}} props */
export function Victory({ party: { guests, you } }) {
  const winners = guests.filter(({ place }) => place === 1);
  const names = winners.map(({ guest, name }) => (guest === you ? "You" : name));
  return html`
    <${Icon} name="crown" />
    <bdi>${names.join(" & ")}</bdi>
    ${" won"}
  `;
}

/**
 * What everyone is waiting for. It counts down by itself.
 * @param {{party: PartyNotice, tournament: TournamentView, now: () => number}} props
 */
export function Outlook({ party, tournament: { phase, held, ends_at }, now }) {
  useTicks(250);
  const left = clock((ends_at ?? 0) - now() + 999);
  if (phase === "finished") return "The tournament is over.";
  if (phase === "playing") {
    const playing = party.tables.filter((table) => table.playing).length;
    return `${party.tables.length > 1 ? `${counted(playing, "table")} playing, ` : ""}${left} left at most`;
  }
  if (ends_at) return `Starts in ${left}`;
  return held ? "Starts when the host says" : "Starts when two guests are here";
}
