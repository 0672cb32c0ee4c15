// Keeping this page in step with the server.

/** @import { Reply } from "./tablekit.js" */

const SILENCE = 12_000; // The server speaks at least every 5 s.
const RETRY = 1000;
const LOST = "The connection is lost. Trying again…";

/** The revision on the screen. */
export let revision = 0;
/** How many steps lead to the game on the screen. */
export let steps = 0;

/** @type {(reply: Reply) => void} */
let draw;
/** @type {(reason: string | null) => void} */
let showLost;
/** @type {EventSource | undefined} */
let stream;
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
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE);
  };
  stream = new EventSource(`${location.pathname}/events`);
  stream.addEventListener("ping", heard);
  stream.onmessage = ({ data }) => {
    heard();
    showLost(null);
    // A new stream is right even if it is behind, as after steps that a full disk did not take.
    (first && data !== pushed ? show : receive)(JSON.parse(data));
    [first, pushed] = [false, data];
  };
  stream.onerror = async () => {
    const turnedAway = stream?.readyState === EventSource.CLOSED;
    lose(turnedAway ? await whyNot() : LOST);
  };
  heard();
}

/** @param {Reply} reply */
function show(reply) {
  [revision, steps] = [reply.revision, reply.undo];
  draw(reply);
}

function hangUp() {
  clearTimeout(timer);
  stream?.close();
}

function lose(reason = LOST) {
  hangUp();
  showLost(reason);
  timer = setTimeout(listen, RETRY);
}

/** A stream does not tell why it was refused. @returns {Promise<string | undefined>} */
function whyNot() {
  return fetch(`${location.pathname}/state`)
    .then((response) => response.json())
    .then((reply) => reply.error)
    .catch(() => undefined);
}
