// The list of guests, on a phone or a television.

/** @import { GuestView, PartyNotice, RacerView } from "../../protocol.js" */
import "../../messages/party.ftl.js";
import "../../messages/season.ftl.js";
import { points, signed } from "../../ui/format.js";
import { html } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { tagOf } from "../namesakes.js";

/** @typedef {RacerView & Partial<GuestView>} Racer A guest, or a bot. */

/**
 * @typedef {object} Column
 * @property {string} kind
 * @property {string} heading
 * @property {(racer: Racer) => number | undefined} figure
 * @property {(figure: number) => string} [write]
 */

/**
 * In free play, the bots are among the guests, by table and place.
 * @param {PartyNotice} party
 * @returns {Racer[]}
 */
export function racersOf({ guests, bots = [], tournament }) {
  // Whoever came too late to be dealt into a tournament has no place in it.
  if (tournament) return guests.filter(({ place }) => place);
  const last = guests.length + bots.length + 1;
  return [...guests, ...bots].sort(
    (a, b) => (a.table ?? last) - (b.table ?? last) || (a.place ?? last) - (b.place ?? last),
  );
}

/** @param {PartyNotice} party */
const isRanked = ({ tournament }) => !tournament || tournament.round > 1;

/**
 * The columns in which anyone has a figure.
 * @param {PartyNotice} party
 * @param {Racer[]} racers
 */
function columnsOf(party, racers) {
  const { tournament, tables } = party;
  const seated = tables.length > 1 && (!tournament || tournament.phase === "playing");
  const gains = tournament?.phase === "break" && tournament.round > 2;
  /** @type {(Column | false)[]} */
  const columns = [
    seated && { kind: "table", heading: t("party-column-table"), figure: ({ table }) => table },
    { kind: "reserve", heading: t("party-column-reserve"), figure: ({ reserve }) => reserve },
    gains && {
      kind: "gained",
      heading: t("party-column-last"),
      figure: ({ gained }) => gained,
      write: signed,
    },
    isRanked(party) && {
      kind: "points",
      heading: t("party-column-points"),
      figure: (racer) => racer.points,
    },
    { kind: "final", heading: t("party-column-final"), figure: ({ final }) => final },
    !tournament && {
      kind: "score",
      heading: t("party-column-score"),
      figure: (r) => r.place && r.score,
    },
  ];
  return columns
    .filter((column) => !!column)
    .filter(({ figure }) => racers.some((racer) => figure(racer) !== undefined));
}

/** @param {{party: PartyNotice, racer: Racer, columns: Column[], placed: boolean}} props */
function Row({ party, racer, columns, placed }) {
  const { tournament, you } = party;
  const { guest, name, away, place, final, qualifies } = racer;
  const leading = tournament ? qualifies || final !== undefined : place === 1;
  const marks = [guest && guest === you && "own", away && "away", leading && "leading"];
  const aside = [tagOf(party, racer), !guest && t("party-mark-bot"), away && t("party-mark-away")]
    .filter(Boolean)
    .join(" ");
  return html`
    <li class=${marks.filter(Boolean).join(" ")}>
      ${
        placed &&
        html`
          <span class="place">${racer.place}</span>
        `
      }
      <span class="who">
        <bdi>${name}</bdi>
        <span class="aside">${aside}</span>
      </span>
      ${columns.map(({ kind, heading, figure, write = points }) => {
        const value = figure(racer);
        return html`
          <span class="cell ${kind}" data-heading=${heading}>
            ${
              value !== undefined &&
              html`
                <span class="visually-hidden">${heading}</span>
                <b>${write(value)}</b>
              `
            }
          </span>
        `;
      })}
    </li>
  `;
}

/** @param {{party: PartyNotice, racers?: Racer[], blocks?: number}} props */
export function Standings({ party, racers = racersOf(party), blocks = 1 }) {
  const rows = Math.max(1, Math.ceil(racers.length / blocks));
  const columns = columnsOf(party, racers);
  const placed = isRanked(party) && racers.some(({ place }) => place);
  // Screen readers hear each figure's heading beside it instead.
  const headings = html`
    <li class="headings" aria-hidden="true">
      <span class="who" />
      ${columns.map(
        ({ kind, heading }) => html`
          <span class="cell ${kind}"><small>${heading}</small></span>
        `,
      )}
    </li>
  `;
  return html`
    <ol
      class="guest-list"
      style=${{ "--columns": blocks, "--rows": rows }}
      aria-label=${party.tournament ? t("season-standings") : t("party-guests")}
    >
      ${racers.map(
        (racer, index) => html`
          ${index % rows === 0 && headings}
          <${Row} party=${party} racer=${racer} columns=${columns} placed=${placed} />
        `,
      )}
    </ol>
  `;
}
