// Keeping this page in step with the table.

/** @import { Reply } from "./tablekit.js" */

import { tableId, watch } from "./transport.js";

const RETRY = 1000;
const LOST = "The connection is lost. Trying again…";

/** The revision on the screen. */
export let revision = 0;
/** Loaded only for a game with seats. @type {typeof import("./seats.js") | undefined} */
export let seats;

/** @type {(reply: Reply) => void} */
let draw;
/** @type {(reason: string | null) => void} */
let showLost;
/** @type {(() => void) | undefined} */
let stop;
let timer = 0;
let pushed = "";

/** @param {typeof draw} onReply @param {typeof showLost} onLost */
export function connect(onReply, onLost) {
  [draw, showLost] = [onReply, onLost];
  // A browser allows a site six connections, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : listen()));
  addEventListener("online", listen);
  addEventListener("offline", listen);
  listen();
}

/** Show a reply, unless a later one has overtaken it. @param {Reply} reply */
export function receive(reply) {
  if (reply.revision > revision) show(reply);
}

export function listen() {
  hangUp();
  let first = true;
  /** @param {string} text */
  const hear = (text) => {
    showLost(null);
    // A new stream's first reply is shown even if its revision is lower, as it is when the server
    // was restarted and had not been able to save its last steps.
    const take = first && text !== pushed ? show : receive;
    const reply = JSON.parse(text);
    if (reply.seats) ownReply(reply).then(take, () => lose());
    else take(reply);
    [first, pushed] = [false, text];
  };
  stop = watch(tableId ?? "", hear, lose);
}

function lose(reason = LOST) {
  hangUp();
  showLost(reason);
  timer = setTimeout(listen, RETRY);
}

/** @param {Reply} reply */
async function ownReply(reply) {
  seats ??= await import("./seats.js");
  return seats.ownReply(reply);
}

/** @param {Reply} reply */
function show(reply) {
  revision = reply.revision;
  draw(reply);
}

function hangUp() {
  clearTimeout(timer);
  stop?.();
}
