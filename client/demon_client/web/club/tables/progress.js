// Where a tournament has got to, in words.

/** @import { PartyNotice, TournamentView } from "../../protocol.js" */
import { clock, counted } from "../../ui/format.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../vendor/preact.js";
import { nameOf } from "../namesakes.js";

/** @param {TournamentView} tournament */
export const isFinal = ({ round, rounds }) => round > rounds;

/** @param {TournamentView} tournament */
export function roundName(tournament) {
  const { round, rounds, finals } = tournament;
  if (!isFinal(tournament)) return `Round ${round} of ${rounds}`;
  return finals === 1 ? "The final" : `Final, deal ${round - rounds} of ${finals}`;
}

/**
 * Where there is one line for it, the names are cut short and the verb is not.
 * @param {{names: string[], where?: string}} props
 */
export function Won({ names, where = "" }) {
  return html`
    <span class="won">
      <bdi>${names.join(" & ") || "Nobody"}</bdi>
      <span>${` won${where}`}</span>
    </span>
  `;
}

/** @param {{party: PartyNotice}} props */
export function Victory({ party }) {
  const winners = party.guests.filter(({ place }) => place === 1);
  const names = winners.map((each) => (each.guest === party.you ? "You" : nameOf(party, each)));
  return html`
    <${Icon} name="crown" />
    <${Won} names=${names} />
  `;
}

/**
 * What everyone is waiting for. The server does the counting, since its clocks can stand still.
 * @param {{party: PartyNotice, tournament: TournamentView}} props
 */
export function WaitingFor({ party, tournament }) {
  const { phase, held, left_s, finishing, deserted, paused, uncounted } = tournament;
  const left = clock((left_s ?? 0) * 1000);
  if (uncounted) return "Too few played for it to count in the season.";
  if (phase === "finished") return "The tournament is over.";
  if (party.guests.every(({ away }) => away)) return "Waiting for the guests to come back";
  if (deserted) return `Waiting ${left} for players who are away`;
  if (paused) return `Waiting ${left} for a paused game`;
  if (phase === "playing") {
    const playing = party.tables.filter((table) => table.playing).length;
    const tables = `${counted(playing, "table")} playing`;
    if (left_s === undefined) return tables;
    return `${party.tables.length > 1 ? `${tables}, ` : ""}${left} left at most`;
  }
  if (left_s) return `Starts in ${left}`;
  if (held) return "Starts when the host says";
  return finishing.length ? "Starts after the cards in play" : "Starts when two guests are here";
}
