// When a finger or the mouse went down, and what was on the screen then.

import { revision } from "./connection.js";

const DOUBLE_TAP = 300;

/**
 * The last press. `time` is the event's own, and `at` is when this page heard of it. `clicking` is
 * true while its click is being handled, and `sent` once that has sent a command.
 */
let press = { revision: 0, at: 0, time: 0, x: 0, y: 0, touch: false, clicking: false, sent: false };
let before = press;

addEventListener("pointerdown", notePress, true);
addEventListener("click", noteClick, true);
// A held Enter presses a button again and again, and would play turns that nobody has seen.
addEventListener("keydown", (event) => {
  const held = event.repeat && event.key === "Enter";
  if (held && !(/** @type {Element} */ (event.target).closest?.("textarea, .stepper button"))) {
    event.preventDefault();
  }
});

/**
 * When the player decided on what is now being done, and with which revision on the screen.
 * @param {boolean} once Whether a second tap on the same spot would be a slip.
 */
export function decision(once) {
  if (!press.clicking) return { at: performance.now(), revision };
  press.sent ||= once;
  return { at: press.at, revision: press.revision };
}

/** @param {PointerEvent} event */
function notePress({ timeStamp: time, clientX: x, clientY: y, pointerType }) {
  before = press;
  const touch = pointerType === "touch";
  press = { revision, at: performance.now(), time, x, y, touch, clicking: false, sent: false };
}

/**
 * The server can answer between the two halves of a double tap, and the second would then carry
 * a revision that nobody has looked at. So it is dropped, whatever now lies under the finger.
 * @param {MouseEvent} event
 */
function noteClick(event) {
  if (!event.detail) return; // It was a key.
  const near = Math.hypot(press.x - before.x, press.y - before.y) < 30;
  const soon = press.time - before.time < DOUBLE_TAP;
  if (before.sent && near && soon && (press.touch || event.detail > 1)) {
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  const clicked = press;
  clicked.clicking = true;
  setTimeout(() => {
    clicked.clicking = false;
  });
}
