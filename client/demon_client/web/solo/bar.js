// The bar above a solo game, and the dialogs that it opens.

/** @import { Coach } from "../coach/coach.js" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { RuleValues, SoloView, View } from "../protocol.js" */
import "../messages/board.ftl.js";
import "../messages/solo.ftl.js";
import "../messages/page.ftl.js";
import { ownPiles } from "../board/offers.js";
import { CoachPanel, coachEntries } from "../coach/panel.js";
import { calendarPath } from "../daily/days.js";
import { go } from "../navigation.js";
import { RulesDialog } from "../rules/form.js";
import { Bar, useDialogs } from "../table/bar.js";
import { HelpDialog } from "../table/help.js";
import { Menu } from "../table/menu.js";
import { IconButton, LineForm } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { useKeys } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { SettingsDialog } from "../ui/settings-dialog.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { deal, play, restart } from "./actions.js";
import { Caption } from "./caption.js";
import { Clock } from "./clock.js";
import { DealLink } from "./deal-link.js";
import { exportRecord, importRecord } from "./records.js";

/** A phone has room for a title with such a word only in smaller type. */
const LONG_WORD = /\S{11}/;

/** @param {{session: TableSession, view: View, coach: Coach, away: boolean}} props */
export function SoloBar({ session, view, coach, away }) {
  const { open, opener, close, closing } = useDialogs();
  const { game, title, rules, phase } = view.table;
  const solo = /** @type {SoloView} */ (view.solo);
  const [playing, paused] = [phase === "playing", phase === "paused"];
  const [undo, redo] = [() => play(view, "undo"), () => play(view, "redo")];
  const startOver = playing && solo.can_undo && closing(() => restart(session));
  const fresh = closing(() => deal(session, { game, fresh: true }, view));
  const pause = (playing || paused) && (() => attempt({ type: "pause", paused: !paused }));
  const hint = () => coach.ask("hint");
  useKeys(
    {
      h: playing && (() => coach.follow()),
      z: undo,
      "mod+z": undo,
      y: redo,
      "mod+y": redo,
      "mod+shift+z": redo,
      backspace: startOver,
      n: fresh,
      p: pause,
      "?": opener("help"),
    },
    [undo, redo],
  );
  /** @type {(event: {currentTarget: HTMLInputElement}) => void} */
  const picked = closing(
    ({ currentTarget: { files } }) => files?.[0] && importRecord(session, files[0]),
  );
  /** @type {(game: string, rules: RuleValues) => void} */
  const dealUnder = closing((game, rules) => deal(session, { game, rules, fresh: true }));
  /** @type {(number: string) => void} */
  const dealNumber = closing((number) => deal(session, { game, rules, deal: number }));
  const next = solo.deal && `${BigInt(solo.deal) + 1n}`;
  const hidden = (/** @type {string} */ text) => html`<span class="visually-hidden">${text}</span>`;
  const time = () => html`<${Clock} session=${session} view=${view} away=${away} />`;
  return html`
    <${Bar}>
      <${IconButton} icon="back" label=${t("page-home")} onClick=${() => go("/")} />
      <h1 class=${LONG_WORD.test(title) ? "long" : ""}>${title}</h1>
      <div class="solo-line">
        <${Caption} view=${view} away=${away} />
        <${CoachPanel} coach=${coach} brief />
      </div>
      <button
        class="icon-button reading"
        title=${t("solo-pause-key")}
        disabled=${!pause}
        onClick=${pause || undefined}
      >
        <${Icon} name=${paused ? "play" : "pause"} />
        ${paused ? rich("solo-resume-at", { hidden, time }) : rich("solo-pause-at", { hidden, time })}
      </button>
      <${IconButton}
        icon="bulb"
        label=${t("solo-hint")}
        worded
        shortcut="H"
        disabled=${!playing}
        onClick=${hint}
      />
      <${IconButton}
        icon="undo"
        label=${t("solo-undo")}
        worded
        shortcut="Z"
        disabled=${!playing || !solo.can_undo}
        onClick=${undo}
      />
      <${IconButton}
        icon="redo"
        label=${t("solo-redo")}
        worded
        shortcut="Y"
        disabled=${!playing || !solo.can_redo}
        onClick=${redo}
      />
      <span class="wide-only">
        <${IconButton} icon="plus" label=${t("solo-new-deal")} worded shortcut="N" onClick=${fresh} />
      </span>
      <${IconButton} icon="menu" label=${t("board-menu")} worded onClick=${opener("menu")} />
    <//>
    ${
      open === "menu" &&
      html`
        <${Menu}
          onClose=${close}
          entries=${[
            solo.can_finish && [
              "check",
              t("solo-finish-game"),
              closing(() => play(view, "finish")),
            ],
            ["plus", t("solo-new-deal"), fresh],
            startOver && ["restart", t("solo-restart-deal"), startOver],
            ...(playing ? coachEntries(closing((question) => coach.ask(question))) : []),
            ["book", t("solo-options"), opener("options")],
            ["copy", t("solo-number-and-link"), opener("number")],
            ["help", t("board-how-to-play"), opener("help")],
            ["sliders", t("page-settings"), opener("settings")],
            ["calendar", t("solo-daily-deals"), () => go(calendarPath(game))],
            ["chart", t("page-statistics"), () => go("/statistics")],
            ["download", t("solo-export"), closing(() => exportRecord(session))],
          ]}
        >
          <label class="button">
            <${Icon} name="upload" />
            ${t("solo-import")}
            <input class="visually-hidden" type="file" onChange=${picked} />
          </label>
        <//>
      `
    }
    ${
      open === "number" &&
      html`
        <${Dialog} title=${t("solo-number-and-link")} onClose=${close}>
          <${DealLink} view=${view} />
          <h3 class="eyebrow">${t("solo-play-another")}</h3>
          <${LineForm}
            label=${t("solo-deal-number")}
            action=${t("solo-deal")}
            inputmode="numeric"
            onSubmit=${dealNumber}
          />
          <div class="actions">
            ${
              next &&
              html`
                <button class="button" onClick=${() => dealNumber(next)}>${t("solo-next-number")}</button>
              `
            }
            <button class="button" onClick=${closing(() => deal(session, { game, deal: "daily" }))}>
              ${t("solo-todays-deal", { game: title })}
            </button>
          </div>
        <//>
      `
    }
    ${
      open === "options" &&
      html`
        <${RulesDialog}
          title=${t("solo-options")}
          action=${t("solo-deal")}
          kind="solo"
          game=${game}
          onChoose=${dealUnder}
          onClose=${close}
        />
      `
    }
    ${
      open === "help" &&
      html`
        <${HelpDialog} table=${view.table} fans=${"r1" in ownPiles(view)} onClose=${close} />
      `
    }
    ${
      open === "settings" &&
      html`
        <${SettingsDialog} onClose=${close} />
      `
    }
  `;
}
