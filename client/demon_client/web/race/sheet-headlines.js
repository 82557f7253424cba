// The score sheet's heading, which says how a round or a match ended.

/** @import { View } from "../protocol.js" */
import "../messages/sheet.ftl.js";
import { clock } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { html } from "../vendor/preact.js";
import { phrase, rich, t } from "../words.js";
import { isolated, namesOf } from "./players.js";
import { standingsOf, winnersOf } from "./standings.js";

/** @param {View} view */
export function roundHeadline(view) {
  const row = view.sheet[view.sheet.length - 1];
  const rounds = view.sheet.length;
  if (view.table.adjourned) {
    const back = t("sheet-come-back", { kept: !!view.table.supervised });
    return { title: t("sheet-adjourned"), lead: `${t("sheet-after-rounds", { rounds })} ${back}` };
  }
  if (row.round !== view.round?.id)
    return { title: t("sheet-voided", { round: rounds + 1 }), lead: t("sheet-stands", { rounds }) };
  const out = standingsOf(view).find(({ team }) => team === row.out);
  const satOut = view.you && !(view.you.seat in row.figures);
  const took = t("sheet-round-took", { round: rounds, time: clock(row.duration_ms) });
  const lead = satOut ? `${took} ${t("sheet-you-sat-out")}` : took;
  if (!out)
    return { title: row.ended === "out" ? t("sheet-bot-out") : t("sheet-nobody-out"), lead };
  const title = out.own
    ? t("sheet-you-out")
    : rich("sheet-out", { team: out.name, count: out.players.length, name: isolated });
  return { title, lead };
}

/** @param {ReturnType<typeof standingsOf>} winners With the viewer's own team first. */
function whoWon([first, ...equals]) {
  const names = namesOf(first.own ? equals : [first, ...equals]);
  if (equals.length)
    return first.own
      ? t("sheet-you-share", { names: [phrase("sheet-you"), ...names] })
      : t("sheet-share", { names });
  return first.own
    ? t("sheet-you-won")
    : rich("sheet-won", { team: first.name, count: first.players.length, name: isolated });
}

/** @param {View} view */
export function matchHeadline(view) {
  const standings = standingsOf(view);
  const winners = winnersOf(view).sort((a, b) => Number(b.own) - Number(a.own));
  const [[winner], rounds] = [winners, view.sheet.length];
  if (!winner || (view.table.rated && winner.left))
    return { title: t("sheet-no-result"), lead: t("sheet-everyone-left") };
  const walkover = standings.length > 1 && standings.slice(1).every(({ left }) => left);
  const lead = [
    rounds > 0 && t("sheet-won-with", { points: winner.total, rounds }),
    view.rulings?.at(-1)?.kind === "ended" && t("sheet-ended-by-host"),
    walkover && t("sheet-walkover"),
  ];
  return {
    title: html`
      <${Icon} name="crown" />
      ${whoWon(winners)}
    `,
    lead: lead.filter(Boolean).join(" "),
  };
}
