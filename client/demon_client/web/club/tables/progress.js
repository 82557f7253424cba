// Where a tournament has got to, in words.

/** @import { PartyNotice, TournamentView } from "../../protocol.js" */
import "../../messages/party.ftl.js";
import { clock } from "../../ui/format.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../vendor/preact.js";
import { rich, t } from "../../words.js";
import { nameOf } from "../namesakes.js";

/** @param {TournamentView} tournament */
export const isFinal = ({ round, rounds }) => round > rounds;

/** @param {TournamentView} tournament */
export function roundName(tournament) {
  const { round, rounds, finals } = tournament;
  if (!isFinal(tournament)) return t("party-round", { round, rounds });
  return finals === 1
    ? t("party-final")
    : t("party-final-deal", { deal: round - rounds, deals: finals });
}

/**
 * Where there is one line for it, the names are cut short and the verb is not.
 * @param {{winners: string[], you?: boolean, table?: number}} props `you` is not among `winners`.
 */
export function Won({ winners, you, table }) {
  const [names, count] = [winners.join(" & "), winners.length];
  /** @param {string} text */
  const bdi = (text) => html`<bdi>${text}</bdi>`;
  const sentence = table
    ? rich("party-won-at", { names, count, table, bdi })
    : you
      ? rich("party-you-won", { names, count, bdi })
      : rich("party-won", { names, count, bdi });
  return html`
    <span class="won">${sentence}</span>
  `;
}

/** @param {{party: PartyNotice}} props */
export function Victory({ party }) {
  const winners = party.guests.filter(({ place }) => place === 1);
  const others = winners.filter(({ guest }) => guest !== party.you);
  return html`
    <${Icon} name="crown" />
    <${Won} winners=${others.map((each) => nameOf(party, each))} you=${others.length < winners.length} />
  `;
}

/**
 * What everyone is waiting for. The server does the counting, since its clocks can stand still.
 * @param {{party: PartyNotice, tournament: TournamentView}} props
 */
export function WaitingFor({ party, tournament }) {
  const { phase, held, left_s, finishing, deserted, paused, uncounted } = tournament;
  const time = clock((left_s ?? 0) * 1000);
  if (uncounted) return t("party-uncounted");
  if (phase === "finished") return t("party-over");
  if (party.guests.every(({ away }) => away)) return t("party-waiting-for-guests");
  if (deserted) return t("party-waiting-for-away", { time });
  if (paused) return t("party-waiting-for-pause", { time });
  if (phase === "playing") {
    const count = party.tables.filter((table) => table.playing).length;
    if (left_s === undefined) return t("party-tables-playing", { count });
    return party.tables.length > 1
      ? t("party-tables-playing-until", { count, time })
      : t("party-playing-until", { time });
  }
  if (left_s) return t("party-starts-in", { time });
  if (held) return t("party-starts-when-told");
  return finishing.length ? t("party-starts-after-cards") : t("party-starts-with-two");
}
