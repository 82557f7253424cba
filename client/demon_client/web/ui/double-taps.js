// Drops the second tap of a double tap when it would do something that the first did not ask for.
//
// That is when the screen changed under the finger, or when the first tap pressed something that is
// never meant twice. Other buttons, such as Undo, repeat at any speed, and so do the cards.

const CONTROLS = "a, button, input, label, select, summary, dialog";
/** A primary button, a link that opens a tab, or a control that is marked as never meant twice. */
const ONCE = ".primary, [target], [data-once]";
/** From one tap's end to the next one's start. Systems count a double tap within about this. */
const DOUBLE_TAP_MS = 400;
/** The same after a tap on the board. Turning the stock has a slower beat, and is slow to stop. */
const BOARD_TAPS_MS = 700;
/** How far a finger's second tap strays from its first. */
const SLIP_PX = 24;

/** @typedef {{x: number, y: number, control?: Element, once: boolean, until: number}} Tap */

/** The last tap that counted. @type {Tap | undefined} */
let last;
/** The press under way, and whether it is suspect. @type {{tap: Tap, finger: boolean, stray: boolean} | undefined} */
let press;

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (target instanceof Element && !target.closest(".board"))
    return target.closest(CONTROLS) ?? undefined;
}

/** @param {PointerEvent} event */
function follows({ clientX, clientY, timeStamp }) {
  if (!last || timeStamp > last.until) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > SLIP_PX) return false;
  return last.once || controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
}

/** @param {PointerEvent} event */
function pressed(event) {
  const control = controlOf(event.target);
  const once = !!control?.matches(ONCE);
  const tap = { x: event.clientX, y: event.clientY, control, once, until: 0 };
  press = { tap, finger: event.pointerType !== "mouse", stray: !!control && follows(event) };
}

/** @param {PointerEvent} event */
function released({ timeStamp }) {
  if (!press) return;
  if (!press.stray) last = press.tap;
  // A dropped tap extends the wait only after board taps, so repeated taps on a button get through.
  if (last && !last.control) last.until = timeStamp + BOARD_TAPS_MS;
  else if (last && !press.stray) last.until = timeStamp + DOUBLE_TAP_MS;
}

/** @param {MouseEvent} event */
function drop(event) {
  // A key's click has a count of 0. The system counts a mouse's clicks, but not always a finger's.
  if (!press?.stray || event.detail === 0) return;
  press.stray = press.finger || event.detail > 1 || !last?.control;
  if (!press.stray) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardDoubleTaps() {
  addEventListener("pointerdown", pressed, true);
  addEventListener("pointerup", released, true);
  // A list of choices opens at the press, and not at the click.
  addEventListener("mousedown", drop, true);
  addEventListener("click", drop, true);
}
