// The strip above a solo game, and the dialogs that it opens.

/** @import { RuleValues, SoloView, View } from "../protocol.js" */
/** @import { Coach } from "../coach/coach.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { ownPiles } from "../board/offers.js";
import { CoachPanel, coachEntries } from "../coach/panel.js";
import { go } from "../navigation.js";
import { RulesDialog } from "../rules/form.js";
import { HelpDialog } from "../table/help.js";
import { Bar, Menu, useDialogs } from "../table/menu.js";
import { IconButton, LineForm } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { useKeys } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { attempt } from "../ui/notices.js";
import { SettingsDialog } from "../ui/preferences.js";
import { html } from "../vendor/preact.js";
import { Caption } from "./caption.js";
import { Clock } from "./clock.js";
import { deal, exportRecord, importRecord, play, restart } from "./dealing.js";
import { DealLink } from "./win.js";

/** @param {{sitting: Sitting, view: View, coach: Coach, away: boolean}} props */
export function SoloBar({ sitting, view, coach, away }) {
  const { open, opener, close, closing } = useDialogs();
  const { game, title, rules, phase } = view.table;
  const solo = /** @type {SoloView} */ (view.solo);
  const [playing, paused] = [phase === "playing", phase === "paused"];
  const [undo, redo] = [() => play(view, "undo"), () => play(view, "redo")];
  const startOver = playing && solo.can_undo && closing(() => restart(view));
  const fresh = closing(() => deal(sitting, { game, fresh: true, abandon: solo.stuck }));
  const pause = (playing || paused) && (() => attempt({ type: "pause", paused: !paused }));
  const hint = () => coach.ask("hint");
  useKeys({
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
  });
  /** @type {(event: {currentTarget: HTMLInputElement}) => void} */
  const picked = closing(
    ({ currentTarget: { files } }) => files?.[0] && importRecord(sitting, files[0]),
  );
  /** @type {(game: string, rules: RuleValues) => void} */
  const dealUnder = closing((game, rules) => deal(sitting, { game, rules, fresh: true }));
  /** @type {(number: string) => void} */
  const dealNumber = closing((number) => deal(sitting, { game, rules, deal: number }));
  const next = solo.deal && `${BigInt(solo.deal) + 1n}`;
  return html`
    <${Bar}>
      <${IconButton} icon="back" label="Home" onClick=${() => go("/")} />
      <h1>${title}</h1>
      <div class="solo-line">
        <${Caption} view=${view} />
        <${CoachPanel} coach=${coach} brief />
      </div>
      <button
        class="icon-button reading"
        title="Pause (P)"
        disabled=${!pause}
        onClick=${pause || undefined}
      >
        <${Icon} name=${paused ? "play" : "pause"} />
        <span class="unseen">${paused ? "Resume at" : "Pause at"}</span>
        <${Clock} sitting=${sitting} view=${view} away=${away} />
      </button>
      <${IconButton}
        icon="bulb"
        label="Hint"
        worded
        shortcut="H"
        disabled=${!playing}
        onClick=${hint}
      />
      <${IconButton}
        icon="undo"
        label="Undo"
        worded
        shortcut="Z"
        disabled=${!playing || !solo.can_undo}
        onClick=${undo}
      />
      <${IconButton}
        icon="redo"
        label="Redo"
        worded
        shortcut="Y"
        disabled=${!playing || !solo.can_redo}
        onClick=${redo}
      />
      <span class="wide-only">
        <${IconButton} icon="plus" label="New deal" worded shortcut="N" onClick=${fresh} />
      </span>
      <${IconButton} icon="menu" label="Menu" worded onClick=${opener("menu")} />
    <//>
    ${
      open === "menu" &&
      html`
        <${Menu}
          onClose=${close}
          entries=${[
            solo.can_finish && ["check", "Finish this game", closing(() => play(view, "finish"))],
            ["plus", "New deal", fresh],
            startOver && ["restart", "Restart this deal", startOver],
            ...(playing ? coachEntries(closing((question) => coach.ask(question))) : []),
            ["book", "Game and options", opener("options")],
            ["copy", "Deal number and link", opener("number")],
            ["help", "How to play", opener("help")],
            ["sliders", "Settings", opener("settings")],
            ["chart", "Statistics", () => go("/statistics")],
            ["download", "Export this game", closing(() => exportRecord(view))],
          ]}
        >
          <label class="button">
            <${Icon} name="upload" />
            Import a game
            <input class="unseen" type="file" onChange=${picked} />
          </label>
        <//>
      `
    }
    ${
      open === "number" &&
      html`
        <${Dialog} title="Deal number and link" onClose=${close}>
          <${DealLink} view=${view} />
          <h3 class="eyebrow">Play another</h3>
          <${LineForm}
            label="Deal number"
            action="Deal"
            inputmode="numeric"
            onSubmit=${dealNumber}
          />
          <div class="actions">
            ${
              next &&
              html`
                <button class="button" onClick=${() => dealNumber(next)}>Next number</button>
              `
            }
            <button class="button" onClick=${closing(() => deal(sitting, { game, deal: "daily" }))}>
              Today’s deal of ${title}
            </button>
          </div>
        <//>
      `
    }
    ${
      open === "options" &&
      html`
        <${RulesDialog}
          title="Game and options"
          action="Deal"
          kind="solo"
          game=${game}
          rules=${rules}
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
